/* A playtest's results as tables on standard output. */
#pragma once

#include "playtest/comparison.h"
#include "playtest/sweep.h"

void st_say_playtest(const StPlaytest *playtest);
void st_say_comparison(const StComparison *comparison);
void st_say_sweep(const StSweep *sweep);
