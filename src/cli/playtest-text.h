/* A playtest's results as tables on standard output. */
#pragma once

#include "analysis/playtest/sweep.h"
#include "analysis/playtest/trial.h"

void st_say_playtest(const StPlaytest *playtest);
void st_say_trial(const StTrial *trial);
void st_say_sweep(const StSweep *sweep);
