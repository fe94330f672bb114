/* What a ruleset's procedures read and do. Sheets, charts and players ask this, and never which
 * mechanism is in force, so a designer's own procedures are served like the shipped ones. */
#pragma once

#include "procedures/program.h"

/* FALSE where that mechanism is off. */
gboolean st_rules_read(const StRuleset *rules, StRoutineRole role, StFactKind fact);
/* Whether direct fire is looked up on the HE effect table. */
gboolean st_fire_is_on_effect_table(const StRuleset *rules);
/* Whether fire gives suppression, and whether it can leave a unit pinned or routed. */
gboolean st_fire_suppresses(const StRuleset *rules);
gboolean st_fire_shakes(const StRuleset *rules);
/* Whether pin-factor and rout-factor say at what suppression that happens. */
gboolean st_rules_have_thresholds(const StRuleset *rules);
/* Whether that part of the game is a procedure of the rules' own. */
gboolean st_rules_replace(const StRuleset *rules, StRoutineRole role);
