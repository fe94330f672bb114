/* What the rules say of markers, in a player's words. */
#pragma once

#include "model/markers.h"
#include "model/ruleset.h"

/* The ids of the usual types and then of the rules' own. */
GPtrArray *st_ruleset_dup_marker_ids(const StRuleset *rules);
const char *st_ruleset_marker_name(const StRuleset *rules, StId type);
/* What a marker of that type does, in a few short sentences. */
char *st_marker_type_dup_effect(const StRuleset *rules, StId id);
