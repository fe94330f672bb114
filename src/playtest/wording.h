/* A playtest's figures as a person reads them: translated, and in the reader's locale. */
#pragma once

#include "playtest/comparison.h"

/* "51.2%", "3.40". */
char *st_measure_dup_text(StMeasure measure, double value);
/* "51.2% (48.1 to 54.3)". */
char *st_figure_dup_text(const StFigure *figure);
/* "+2.10 (+1.90 to +2.30)". A change in a share is in percentage points. */
char *st_change_dup_text(const StChange *change);
/* "A win for Germans by 9 points in turn 8". */
char *st_notable_game_dup_text(const StPlaytest *playtest, const StNotableGame *game);
