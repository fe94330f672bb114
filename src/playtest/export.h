/* Results as JSON and CSV, the same in any locale. docs/playtests.md lists the keys and columns. */
#pragma once

#include "playtest/sweep.h"
#include "playtest/trial.h"

char *st_playtest_dup_json(const StPlaytest *playtest);
char *st_trial_dup_json(const StTrial *trial);
char *st_sweep_dup_json(const StSweep *sweep);

GBytes *st_playtest_dup_csv(const StPlaytest *playtest);
GBytes *st_trial_dup_csv(const StTrial *trial);
GBytes *st_sweep_dup_csv(const StSweep *sweep);
