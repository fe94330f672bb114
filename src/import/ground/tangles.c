#include "import/ground/tangles.h"

#include "base/limits.h"
#include "base/spatial-index.h"

enum {
  TOO_FEW_TO_TANGLE = 16,
  NEIGHBOURS_OF_A_SIDE = 100
};

typedef struct {
  StPoint a, b;
} Side;

typedef struct {
  const Side *sides;
  guint own;
  gsize neighbours, crossings;
} Search;

static gboolean
straddles(Side line, Side other)
{
  double dx = line.b.x - line.a.x, dy = line.b.y - line.a.y;

  return (dx * (other.a.y - line.a.y) - dy * (other.a.x - line.a.x)) *
             (dx * (other.b.y - line.a.y) - dy * (other.b.x - line.a.x)) <
         0;
}

static void
meet(guint item, gpointer data)
{
  Search *search = data;
  Side own = search->sides[search->own], other = search->sides[item];

  search->neighbours++;
  search->crossings += item > search->own && straddles(own, other) && straddles(other, own);
}

gboolean
st_paths_are_tangled(const StPath *paths, guint n)
{
  guint n_sides = 0;

  for (guint i = 0; i < n; i++)
    n_sides += MAX(paths[i].n, 1) - 1;
  if (n_sides <= TOO_FEW_TO_TANGLE)
    return FALSE;

  g_autofree Side *sides = g_new0(Side, n_sides);
  g_autofree StRect *boxes = g_new0(StRect, n_sides);

  for (guint i = 0, next = 0; i < n; i++) {
    for (guint k = 1; k < paths[i].n; k++, next++) {
      sides[next] = (Side){paths[i].points[k - 1], paths[i].points[k]};
      boxes[next] = st_rect_spanning(sides[next].a, sides[next].b);
    }
  }

  g_autoptr(StSpatialIndex) index = st_spatial_index_new(boxes, n_sides);

  for (Search search = {sides, .own = 0}; search.own < n_sides; search.own++) {
    st_spatial_index_in_rect(index, boxes[search.own], meet, &search);
    if (search.crossings > ST_MAX_IMPORT_CROSSINGS ||
        search.neighbours > (gsize)n_sides * NEIGHBOURS_OF_A_SIDE)
      return TRUE;
  }
  return FALSE;
}
