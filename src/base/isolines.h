/* The contour lines of a grid of heights, by marching squares. */
#pragma once

#include "base/heights.h"

typedef struct {
  int number;  /* its height, in intervals */
  StPath path; /* with the higher ground on its right; a ring ends on its first point */
} StIsoline;

/* Of StIsoline: one for each stretch of each multiple of `interval`, from the lowest. Ground that
 * is exactly so high counts as below it. */
GArray *st_isolines_new(const StHeights *heights, double interval);
