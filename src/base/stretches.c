#include "base/stretches.h"

void
st_stretches_add_ring(GArray *stretches, StPath ring)
{
  guint most = 8 + (guint)sqrt(ring.n) / 2;

  for (guint first = 0; first < ring.n; first += most) {
    StStretch stretch = {.start = ring.points[(first > 0 ? first : ring.n) - 1],
                         .corners = {ring.points + first, MIN(most, ring.n - first)}};

    stretch.box = st_rect_union(st_path_bounds(stretch.corners),
                                st_rect_spanning(stretch.start, stretch.start));
    g_array_append_val(stretches, stretch);
  }
}

gboolean
st_stretches_contain(const StStretch *stretches, guint n, StPoint p, double touch)
{
  StRect near = st_rect_around(p, touch);
  gboolean odd = FALSE;

  for (const StStretch *stretch = stretches; stretch < stretches + n; stretch++) {
    StPoint b = stretch->start;

    if (near.y1 < stretch->box.y0 || near.y0 > stretch->box.y1 || near.x0 > stretch->box.x1)
      continue;
    for (guint i = 0; i < stretch->corners.n; i++) {
      StPoint a = stretch->corners.points[i];

      if (st_rect_overlaps(st_rect_spanning(a, b), near) &&
          st_distance(p, st_segment_nearest(a, b, p)) <= touch)
        return TRUE;
      odd ^= (a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y);
      b = a;
    }
  }
  return odd;
}
