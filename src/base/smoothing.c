#include "base/smoothing.h"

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

/* Douglas and Peucker's method. */
static void
mark_needed(StPath path, guint first, guint last, double tolerance, gboolean *needed)
{
  guint farthest = first;
  double most = tolerance;

  for (guint i = first + 1; i < last; i++) {
    double off = st_distance(
        path.points[i], st_segment_nearest(path.points[first], path.points[last], path.points[i]));

    if (off > most) {
      most = off;
      farthest = i;
    }
  }
  if (farthest != first) {
    needed[farthest] = TRUE;
    mark_needed(path, first, farthest, tolerance, needed);
    mark_needed(path, farthest, last, tolerance, needed);
  }
}

guint
st_path_smooth(StPath path, double grain)
{
  if (path.n < 3)
    return path.n;

  g_autofree gboolean *needed = g_new0(gboolean, path.n);
  guint kept = 0;

  for (int pass = 0; pass < PASSES; pass++)
    even_out(path, TREMOR_GRAINS * grain);
  needed[0] = needed[path.n - 1] = TRUE;
  mark_needed(path, 0, path.n - 1, grain, needed);
  for (guint i = 0; i < path.n; i++)
    if (needed[i])
      path.points[kept++] = st_point_round(path.points[i]);
  return kept;
}
