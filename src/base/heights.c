#include "base/heights.h"

#include "base/limits.h"

#include <string.h>

#define USUAL_CELLS 150

StHeights *
st_heights_new(int columns, int rows, double spacing)
{
  StHeights *heights =
      g_atomic_rc_box_alloc0(sizeof *heights + (gsize)columns * (gsize)rows * sizeof(float));

  heights->columns = columns;
  heights->rows = rows;
  heights->spacing = spacing;
  return heights;
}

static double
usual_spacing(double side)
{
  static const double round_figures[] = {1, 1.5, 2, 2.5, 3, 4, 5, 6, 8};

  for (int centimetres = 1;; centimetres *= 10)
    for (guint i = 0; i < G_N_ELEMENTS(round_figures); i++)
      if (round_figures[i] * centimetres / 100 >= 0.9 * side / USUAL_CELLS)
        return round_figures[i] * centimetres / 100;
}

static int
points_along(double side, double spacing)
{
  return (int)fmax(ceil(side / spacing - 1e-9), 1) + 1;
}

static double
spacing_for_table(double width, double height, double spacing)
{
  double side = fmax(width, height);

  spacing = round((spacing > 0 ? fmin(spacing, side) : usual_spacing(side)) * 100);
  return fmax(spacing, ceil(side * 100 / (ST_MAX_RELIEF_SIDE - 1))) / 100;
}

gboolean
st_heights_fit_table(const StHeights *heights, double width, double height)
{
  double spacing = spacing_for_table(width, height, heights->spacing);

  return spacing == heights->spacing && points_along(width, spacing) == heights->columns &&
         points_along(height, spacing) == heights->rows;
}

StHeights *
st_heights_new_for_table(double width, double height, double spacing)
{
  spacing = spacing_for_table(width, height, spacing);
  return st_heights_new(points_along(width, spacing), points_along(height, spacing), spacing);
}

StHeights *
st_heights_dup_for_table(const StHeights *heights, double width, double height)
{
  StHeights *copy = st_heights_new_for_table(width, height, heights->spacing);

  if (st_heights_fit_table(heights, width, height)) {
    memcpy(copy->metres, heights->metres, (gsize)copy->columns * (gsize)copy->rows * sizeof(float));
    return copy;
  }
  for (int row = 0; row < copy->rows; row++)
    for (int column = 0; column < copy->columns; column++)
      copy->metres[row * copy->columns + column] =
          (float)st_heights_at(heights, st_heights_point(copy, column, row));
  return copy;
}

StHeights *
st_heights_ref(const StHeights *heights)
{
  return g_atomic_rc_box_acquire((gpointer)heights);
}

void
st_heights_unref(StHeights *heights)
{
  g_atomic_rc_box_release(heights);
}

double
st_heights_at(const StHeights *heights, StPoint at)
{
  if (!heights)
    return 0;

  StPoint cell = st_heights_in_cells(heights, at);
  int column = MIN((int)cell.x, heights->columns - 2), row = MIN((int)cell.y, heights->rows - 2);
  const float *above = &heights->metres[row * heights->columns + column];
  const float *below = above + heights->columns;
  double upper = above[0] + ((double)above[1] - above[0]) * (cell.x - column);
  double lower = below[0] + ((double)below[1] - below[0]) * (cell.x - column);

  return upper + (lower - upper) * (cell.y - row);
}

double
st_heights_climb(const StHeights *heights, StPoint from, StPoint to)
{
  StPoint a = st_heights_in_cells(heights, from), b = st_heights_in_cells(heights, to);
  gboolean by_rows = fabs(b.y - a.y) > fabs(b.x - a.x);
  double start = by_rows ? a.y : a.x, end = by_rows ? b.y : b.x;
  double level = st_heights_at(heights, from), climb = 0;
  int way = end > start ? 1 : -1;

  /* Only at the grid's own lines, so that it matters little where a path is cut into legs. */
  for (int line = way > 0 ? (int)start + 1 : (int)ceil(start) - 1; (end - line) * way > 0;
       line += way) {
    double next =
        st_heights_at(heights, st_point_between(from, to, (line - start) / (end - start)));

    climb += MAX(next - level, 0);
    level = next;
  }
  return climb + fmax(st_heights_at(heights, to) - level, 0);
}

static int
index_within(double index, int n)
{
  return (int)CLAMP(index, 0, n - 1);
}

StHeightRange
st_heights_range(const StHeights *heights, StRect area)
{
  int left = index_within(floor(area.x0 / heights->spacing), heights->columns);
  int right = index_within(ceil(area.x1 / heights->spacing), heights->columns);
  int top = index_within(floor(area.y0 / heights->spacing), heights->rows);
  int bottom = index_within(ceil(area.y1 / heights->spacing), heights->rows);
  StHeightRange range = {INFINITY, -INFINITY};

  for (int row = top; row <= bottom; row++) {
    for (int column = left; column <= right; column++) {
      double metres = heights->metres[row * heights->columns + column];

      range = (StHeightRange){MIN(range.lowest, metres), MAX(range.highest, metres)};
    }
  }
  return range;
}
