#include "base/stretches.h"

void
st_stretches_add_ring(GArray *stretches, StPath ring)
{
  guint most = 16 + (guint)sqrt(ring.n) / 2;

  for (guint first = 0; first < ring.n; first += most) {
    StStretch stretch = {.start = ring.points[(first > 0 ? first : ring.n) - 1],
                         .corners = {ring.points + first, MIN(most, ring.n - first)},
                         .ends_ring = first + most >= ring.n};

    stretch.box = st_rect_union(st_path_bounds(stretch.corners),
                                st_rect_spanning(stretch.start, stretch.start));
    g_array_append_val(stretches, stretch);
  }
}

static gboolean
crosses_oddly_east_of(const StStretch *stretch, StPoint p)
{
  gboolean odd = FALSE;
  StPoint b = stretch->start;

  if (p.y < stretch->box.y0 || p.y > stretch->box.y1)
    return FALSE;
  for (guint i = 0; i < stretch->corners.n; i++) {
    StPoint a = stretch->corners.points[i];

    odd ^= (a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y);
    b = a;
  }
  return odd;
}

gboolean
st_stretches_contain(const GArray *stretches, StPoint p)
{
  gboolean inside = FALSE, is_hole = FALSE;

  for (guint i = 0; i < stretches->len; i++) {
    const StStretch *stretch = &g_array_index(stretches, StStretch, i);

    inside ^= crosses_oddly_east_of(stretch, p);
    if (!stretch->ends_ring)
      continue;
    if (inside == is_hole)
      return FALSE;
    inside = FALSE;
    is_hole = TRUE;
  }
  return is_hole;
}
