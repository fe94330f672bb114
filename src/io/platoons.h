/* The ready-made platoons of data/forces/platoons.xml. */
#pragma once

#include "model/ruleset.h"
#include "model/scenario.h"

/* A scenario whose sides are headings and whose formations are the platoons. Its names are
 * untranslated. It is never freed. */
const StScenario *st_ready_platoons(void);
/* NULL if there is none with that id. */
const StGroup *st_ready_platoon(StId id);
/* Whether the rules have every type of unit and weapon in it. */
gboolean st_ready_platoon_suits(const StGroup *platoon, const StRuleset *rules);
