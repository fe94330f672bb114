/* The ground between contour lines. */
#pragma once

#include "base/heights.h"

typedef struct {
  StPath path; /* in metres on the table */
  double level;
} StContourLine;

/* Sets each point from the nearest two levels that can be reached from it without crossing a line,
 * so that a slope is even from one to the next. Where only one can, as on a summit, the ground goes
 * on by up to `beyond` metres. Where lines coincide, as the edges of two bands do, the higher
 * counts. All points become NAN if no line is near the table. */
void st_heights_from_contours(StHeights *heights, const StContourLine *lines, guint n,
                              double beyond);
/* What lies outside this has no effect. */
StRect st_heights_contour_reach(const StHeights *heights);
