/* Results as JSON and CSV, the same in any locale. docs/playtests.md lists the keys and columns. */
#pragma once

#include "playtest/balance.h"
#include "playtest/summary.h"
#include "playtest/sweep.h"

char *st_playtest_dup_json(const StPlaytest *playtest);
char *st_comparison_dup_json(const StComparison *comparison);
char *st_sweep_dup_json(const StSweep *sweep);
char *st_balance_dup_json(const StBalance *balance);
char *st_summary_dup_json(const StSummary *summary);
/* Of StKeptRun. */
char *st_kept_runs_dup_json(const GPtrArray *runs);

GBytes *st_playtest_dup_csv(const StPlaytest *playtest);
GBytes *st_comparison_dup_csv(const StComparison *comparison);
GBytes *st_sweep_dup_csv(const StSweep *sweep);
GBytes *st_balance_dup_csv(const StBalance *balance);
GBytes *st_summary_dup_csv(const StSummary *summary);
