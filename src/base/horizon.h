/* What the bare ground hides. A line is held against the ground at its ends, and wherever it
 * crosses a column of the grid, or a row if it crosses more of those. */
#pragma once

#include "base/heights.h"

/* A point in the air. Off the grid it counts as the nearest on it. */
typedef struct {
  StPoint at;
  double level;
} StSpot;

/* The share of the way at which the ground is first above the line, or NAN if it never is. */
double st_heights_first_above(const StHeights *heights, StSpot from, StSpot to);

/* A place for each pair of an x and a y, row by row. Both lists ascend. */
typedef struct {
  const double *xs, *ys;
  guint columns, rows;
} StTargets;

/* For each target, so far above the ground, whether the ground hides it. That is always what
 * st_heights_first_above() would say, if the eye is above the ground too, but few lines have to be
 * followed. */
guint8 *st_heights_dup_hidden(const StHeights *heights, StSpot eye, StTargets targets,
                              double above);
