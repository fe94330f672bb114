/* Errors in what a scenario leaves to its players, and in how its reinforcements come on. */
#pragma once

#include "model/scenario.h"

void st_check_zones(const StSide *side, StProblems *problems);
