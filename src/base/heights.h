/* The height of the ground at the points of a square grid, and so everywhere between them.
 *
 * The first point is the table's top left corner. Past the last ones the edge's heights carry on.
 * Whoever makes a grid fills it. After that it does not change, so threads may share it. */
#pragma once

#include "base/geometry.h"

/* In metres: the deepest sea and the highest peak, with room to spare. */
#define ST_LOWEST_GROUND (-12000)
#define ST_HIGHEST_GROUND 12000

typedef struct {
  int columns, rows; /* 2 to ST_MAX_RELIEF_SIDE */
  double spacing;    /* in metres */
  float metres[];    /* row by row, from the top */
} StHeights;

typedef struct {
  double lowest, highest;
} StHeightRange;

/* All at 0. */
StHeights *st_heights_new(int columns, int rows, double spacing);
/* Covers a table of that size. `spacing` is rounded to 0.01 m and widened to keep within the limit.
 * With 0 it is a round figure near a 150th of the longer side, which suits most sources. */
StHeights *st_heights_new_for_table(double width, double height, double spacing);
/* Whether it is as st_heights_new_for_table() would make it. */
gboolean st_heights_fit_table(const StHeights *heights, double width, double height);
/* A copy that covers that table and no more, and may be changed. */
StHeights *st_heights_dup_for_table(const StHeights *heights, double width, double height);
StHeights *st_heights_ref(const StHeights *heights);
void st_heights_unref(StHeights *heights);

static inline StPoint
st_heights_point(const StHeights *heights, int column, int row)
{
  return (StPoint){column * heights->spacing, row * heights->spacing};
}

/* As a column and a row, with fractions, and within the grid. What is unset becomes 0. */
static inline StPoint
st_heights_in_cells(const StHeights *heights, StPoint at)
{
  return (StPoint){at.x > 0 ? MIN(at.x / heights->spacing, heights->columns - 1) : 0,
                   at.y > 0 ? MIN(at.y / heights->spacing, heights->rows - 1) : 0};
}

/* Interpolated between the four points around it. NULL is flat ground at 0. */
double st_heights_at(const StHeights *heights, StPoint at);
/* All that one goes up on the straight way, whatever one comes down. */
double st_heights_climb(const StHeights *heights, StPoint from, StPoint to);
/* Of the points that give the ground within `area` its height. */
StHeightRange st_heights_range(const StHeights *heights, StRect area);

static inline StHeightRange
st_heights_whole_range(const StHeights *heights)
{
  return st_heights_range(heights, st_rect_grow((StRect){0}, INFINITY));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StHeights, st_heights_unref)
