/* A rules file's own unit and weapon types would tell a side what to expect. It learns one when it
 * has one or has seen one. */
#pragma once

#include "model/ruleset.h"

/* `rules` without the house types that nothing in `known`, a side's copy, is of. Those
 * `of_game` also lose what the game might not have embedded. A new reference. */
StRuleset *st_ruleset_dup_known(StRuleset *rules, const StNode *known, gboolean of_game);
/* Whether `rules` has every type that something in `seen` is of. */
gboolean st_ruleset_knows_types_in(const StRuleset *rules, const StNode *seen);
