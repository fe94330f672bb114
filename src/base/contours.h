/* The outline of a region that is known only by asking whether a point is in it. */
#pragma once

#include "base/geometry.h"

/* Evenly spaced points, row by row. The outer ones lie on its bounds. */
typedef struct {
  StRect bounds;
  int columns, rows;
} StPointGrid;

/* Its points are at most `spacing` apart. */
StPointGrid st_point_grid(StRect bounds, double spacing);
StPoint st_point_grid_at(const StPointGrid *grid, int index);
int st_point_grid_nearest(const StPointGrid *grid, StPoint at);

/* `index` is that of a point of the grid, or -1 for one between two. */
typedef gboolean (*StRegion)(gpointer data, StPoint at, int index);

/* Of StPath: rings, by the even-odd rule. Their corners are in the region, and within a sixteenth
 * of a cell of its edge. What lies wholly between the grid's points is missed. */
GArray *st_contours_new(const StPointGrid *grid, StRegion region, gpointer data);
