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

/* The skyline all round one eye. It takes as long to make as a few thousand lines, and then settles
 * nearly every line without following it. It borrows the heights. */
typedef struct StHorizon StHorizon;

StHorizon *st_horizon_new(const StHeights *heights, StSpot eye);
void st_horizon_free(StHorizon *horizon);
/* Of a target so far above the ground at `at`. Always what st_heights_first_above() would say, if
 * the eye is above the ground too. */
gboolean st_horizon_hides(const StHorizon *horizon, StPoint at, double above);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StHorizon, st_horizon_free)
