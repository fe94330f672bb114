/* The figures of computer games as rows of labels. Each replaces what the grid held. */
#pragma once

#include "lab/rule-experiment.h"

#include <gtk/gtk.h>

void st_fill_playtest_table(GtkGrid *grid, const StPlaytest *playtest);
/* Its wins, and how far set-ups and tempers move them. */
void st_fill_spread_table(GtkGrid *grid, const StPlaytest *playtest);
void st_fill_comparison_table(GtkGrid *grid, const StExperiment *experiment);
void st_fill_sweep_table(GtkGrid *grid, const StSweep *sweep);
