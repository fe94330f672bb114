#include "base/isolines.h"

/* A cell's corners run clockwise from its top left, and side n leads from corner n to the next. */
static const int corner_columns[] = {0, 1, 1, 0}, corner_rows[] = {0, 0, 1, 1};
static const int beyond_columns[] = {0, 1, 0, -1}, beyond_rows[] = {-1, 0, 1, 0};

typedef struct {
  int column, row;
  int side; /* by which the line comes in */
} Entry;

typedef struct {
  const StHeights *heights;
  int number;
  float level;
  guint8 *entered; /* a bit for each side of each cell */
  GArray *lines;
} Tracing;

static float
corner_level(const Tracing *tracing, Entry cell, int corner)
{
  return tracing->heights->metres[(cell.row + corner_rows[corner % 4]) * tracing->heights->columns +
                                  cell.column + corner_columns[corner % 4]];
}

static gboolean
is_above(const Tracing *tracing, Entry cell, int corner)
{
  return corner_level(tracing, cell, corner) > tracing->level;
}

static void
add_crossing(const Tracing *tracing, Entry cell, int side, GArray *points)
{
  double from = corner_level(tracing, cell, side), to = corner_level(tracing, cell, side + 1);
  StPoint ends[2];

  for (int i = 0; i < 2; i++)
    ends[i] = st_heights_point(tracing->heights, cell.column + corner_columns[(side + i) % 4],
                               cell.row + corner_rows[(side + i) % 4]);

  StPoint crossing = st_point_between(ends[0], ends[1], (tracing->level - from) / (to - from));

  g_array_append_val(points, crossing);
}

static gboolean
is_on_grid(const StHeights *heights, Entry cell)
{
  return cell.column >= 0 && cell.row >= 0 && cell.column < heights->columns - 1 &&
         cell.row < heights->rows - 1;
}

static Entry
beyond(Entry cell, int side)
{
  return (Entry){cell.column + beyond_columns[side], cell.row + beyond_rows[side], (side + 2) % 4};
}

static gboolean
is_new_entry(const Tracing *tracing, Entry cell)
{
  return is_above(tracing, cell, cell.side) && !is_above(tracing, cell, cell.side + 1) &&
         !(tracing->entered[cell.row * tracing->heights->columns + cell.column] & 1 << cell.side);
}

static void
trace(Tracing *tracing, Entry cell)
{
  GArray *points = g_array_new(FALSE, FALSE, sizeof(StPoint));

  add_crossing(tracing, cell, cell.side, points);
  while (is_on_grid(tracing->heights, cell) && is_new_entry(tracing, cell)) {
    int way_out = (cell.side + 1) % 4;

    tracing->entered[cell.row * tracing->heights->columns + cell.column] |= 1 << cell.side;
    while (!is_above(tracing, cell, way_out + 1))
      way_out = (way_out + 1) % 4;
    add_crossing(tracing, cell, way_out, points);
    cell = beyond(cell, way_out);
  }

  StIsoline line = {tracing->number, {NULL, points->len}};

  line.path.points = (gpointer)g_array_free(points, FALSE);
  if (is_on_grid(tracing->heights, cell))
    line.path.points[line.path.n - 1] = line.path.points[0];
  g_array_append_val(tracing->lines, line);
}

static void
trace_if_new(Tracing *tracing, Entry cell)
{
  if (is_new_entry(tracing, cell))
    trace(tracing, cell);
}

/* First the lines that come in over an edge, so that the rest are rings. Every ring crosses the top
 * of some cell downwards. */
static void
trace_level(Tracing *tracing)
{
  const StHeights *heights = tracing->heights;

  for (int column = 0; column < heights->columns - 1; column++) {
    trace_if_new(tracing, (Entry){column, 0, 0});
    trace_if_new(tracing, (Entry){column, heights->rows - 2, 2});
  }
  for (int row = 0; row < heights->rows - 1; row++) {
    trace_if_new(tracing, (Entry){heights->columns - 2, row, 1});
    trace_if_new(tracing, (Entry){0, row, 3});
  }
  for (int row = 1; row < heights->rows - 1; row++) {
    const float *metres = &heights->metres[(gssize)row * heights->columns];

    for (int column = 0; column < heights->columns - 1; column++)
      if (metres[column] > tracing->level && metres[column + 1] <= tracing->level)
        trace_if_new(tracing, (Entry){column, row, 0});
  }
}

static void
clear_line(gpointer line)
{
  st_path_clear(&((StIsoline *)line)->path);
}

GArray *
st_isolines_new(const StHeights *heights, double interval)
{
  StHeightRange range = st_heights_whole_range(heights);
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(StIsoline));

  g_array_set_clear_func(lines, clear_line);
  for (int number = (int)ceil(range.lowest / interval); number * interval < range.highest;
       number++) {
    g_autofree guint8 *entered = g_malloc0_n((gsize)heights->columns, (gsize)heights->rows);

    trace_level(&(Tracing){heights, number, (float)(number * interval), entered, lines});
  }
  return lines;
}
