/* Turns a sheet's rows into sides, platoons and counters. Only plan.c calls it. */
#pragma once

#include "import/forces/plan.h"

/* Fills the plan. Hips and fakes whose rows give no place are left without one. */
void st_forces_build(StForcesPlan *plan, const StSpreadsheet *sheet, const StScenario *into,
                     const StRuleset *rules);
