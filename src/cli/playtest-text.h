/* A playtest's results as tables on standard output. */
#pragma once

#include "playtest/sweep.h"
#include "playtest/trial.h"

void st_say_playtest(const StPlaytest *playtest);
void st_say_trial(const StTrial *trial);
void st_say_sweep(const StSweep *sweep);
