/* Goals that make no sense, or that can never be met. */
#pragma once

#include "model/scenario.h"

/* `copy` allows what only a side's copy has. */
void st_check_goals(const StScenario *scenario, gboolean copy, StProblems *problems);
