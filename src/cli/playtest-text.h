/* The results of games on standard output: as tables, or as --json or --csv asks. */
#pragma once

#include "cli/command.h"
#include "playtest/export.h"

void st_print_playtest(const StCall *call, const StPlaytest *playtest);
void st_print_comparison(const StCall *call, const StComparison *comparison);
void st_print_sweep(const StCall *call, const StSweep *sweep);
void st_print_balance(const StCall *call, const StBalance *balance);
void st_print_summary(const StCall *call, const StSummary *summary);
/* Of StKeptRun. */
void st_print_kept_runs(const StCall *call, const GPtrArray *runs);
