#include "base/smoothing.h"

#include "base/simplify.h"

enum {
  PASSES = 2,
  TREMOR_GRAINS = 16
};

static void
even_out(StPath path, double reach)
{
  StPoint before = path.points[0];

  for (guint i = 1; i + 1 < path.n; i++) {
    StPoint here = path.points[i], after = path.points[i + 1];

    if (st_distance(before, here) < reach && st_distance(here, after) < reach)
      path.points[i] = st_point_between(here, st_point_between(before, after, 0.5), 0.5);
    before = here;
  }
}

guint
st_path_smooth(StPath path, double grain)
{
  if (path.n < 3)
    return path.n;
  for (int pass = 0; pass < PASSES; pass++)
    even_out(path, TREMOR_GRAINS * grain);

  guint kept = st_path_simplify(path, grain);

  for (guint i = 0; i < kept; i++)
    path.points[i] = st_point_round(path.points[i]);
  return kept;
}
