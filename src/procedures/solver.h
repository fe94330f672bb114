/* Exact odds, roll by roll. Private to this folder. */
#pragma once

#include "procedures/plan.h"
#include "procedures/states.h"

/* `values` is as st_plan_begin() left it. Adds a row to `ends` for each set of the plan's wanted
 * values. FALSE, with none added, if that would take more than ST_MAX_ODDS_WORK. */
gboolean st_plan_solve(const StPlan *plan, double *values, StStates *ends);
