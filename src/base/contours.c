#include "base/contours.h"

enum {
  HALVINGS = 4
};

StPointGrid
st_point_grid(StRect bounds, double spacing)
{
  return (StPointGrid){bounds, (int)fmax(ceil((bounds.x1 - bounds.x0) / spacing), 1) + 1,
                       (int)fmax(ceil((bounds.y1 - bounds.y0) / spacing), 1) + 1};
}

StPoint
st_point_grid_at(const StPointGrid *grid, int index)
{
  StRect b = grid->bounds;
  int column = index % grid->columns, row = index / grid->columns;

  return (StPoint){b.x0 + (b.x1 - b.x0) * column / (grid->columns - 1),
                   b.y0 + (b.y1 - b.y0) * row / (grid->rows - 1)};
}

static int
nearest_of(double share, int n)
{
  return (int)fmin(fmax(round(share * (n - 1)), 0), n - 1);
}

int
st_point_grid_nearest(const StPointGrid *grid, StPoint at)
{
  StRect b = grid->bounds;

  return nearest_of((at.y - b.y0) / (b.y1 - b.y0), grid->rows) * grid->columns +
         nearest_of((at.x - b.x0) / (b.x1 - b.x0), grid->columns);
}

typedef struct {
  const StPointGrid *grid;
  StRegion region;
  gpointer data;
  guint8 *inside;
  guint8 *traced; /* a bit for each of the four ways out of a point */
} Tracing;

/* The next point to the east, south, west or north; -1 past the grid, and from there. */
static int
step(const StPointGrid *grid, int index, int way)
{
  int column = index % grid->columns + (way == 0) - (way == 2);
  int row = index / grid->columns + (way == 1) - (way == 3);

  return index < 0 || column < 0 || row < 0 || column >= grid->columns || row >= grid->rows
             ? -1
             : row * grid->columns + column;
}

static gboolean
is_inside(const Tracing *tracing, int index)
{
  return index >= 0 && tracing->inside[index];
}

static StPoint
find_edge(const Tracing *tracing, int index, int way)
{
  int beyond = step(tracing->grid, index, way);
  StPoint in = st_point_grid_at(tracing->grid, index);
  StPoint out = beyond >= 0 ? st_point_grid_at(tracing->grid, beyond) : in;

  for (int i = 0; i < HALVINGS && beyond >= 0; i++) {
    StPoint middle = st_point_between(in, out, 0.5);

    *(tracing->region(tracing->data, middle, -1) ? &in : &out) = middle;
  }
  return in;
}

/* Walks clockwise along the edge that lies that way from the point. */
static StPath
trace(Tracing *tracing, int index, int way)
{
  GArray *ring = g_array_new(FALSE, FALSE, sizeof(StPoint));

  while (!(tracing->traced[index] & 1 << way)) {
    StPoint edge = find_edge(tracing, index, way);
    int ahead = step(tracing->grid, index, (way + 1) % 4), across = step(tracing->grid, ahead, way);

    tracing->traced[index] |= 1 << way;
    g_array_append_val(ring, edge);
    if (!is_inside(tracing, ahead)) {
      way = (way + 1) % 4;
    } else if (!is_inside(tracing, across)) {
      index = ahead;
    } else {
      index = across;
      way = (way + 3) % 4;
    }
  }

  guint n = ring->len;

  return (StPath){(gpointer)g_array_free(ring, FALSE), n};
}

GArray *
st_contours_new(const StPointGrid *grid, StRegion region, gpointer data)
{
  int n = grid->columns * grid->rows;
  g_autofree guint8 *inside = g_new0(guint8, n), *traced = g_new0(guint8, n);
  Tracing tracing = {grid, region, data, inside, traced};
  GArray *rings = g_array_new(FALSE, FALSE, sizeof(StPath));

  g_array_set_clear_func(rings, (GDestroyNotify)st_path_clear);
  for (int i = 0; i < n; i++)
    inside[i] = region(data, st_point_grid_at(grid, i), i) != FALSE;
  for (int i = 0; i < n; i++) {
    for (int way = 0; inside[i] && way < 4; way++) {
      if (!is_inside(&tracing, step(grid, i, way)) && !(traced[i] & 1 << way)) {
        StPath ring = trace(&tracing, i, way);

        g_array_append_val(rings, ring);
      }
    }
  }
  return rings;
}
