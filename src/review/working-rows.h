/* A step's working as rows to read: firepower, shifts, column, dice and result. A row whose figure
 * the game lacks, as a side's view lacks the enemy's, is left out. */
#pragma once

#include "review/game-index.h"

typedef struct {
  char *label;
  char *value; /* NULL for a heading over the rows that follow; it may have several lines */
} StWorkingRow;

/* Of StWorkingRow. */
GArray *st_working_rows_new(StGameIndex *index, guint step);
