#include "base/smoothing.h"

#include "base/simplify.h"

enum {
  CURVE_STEPS = 16,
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

static StPoint
towards(StPoint from, StPoint to, double reach)
{
  double length = st_distance(from, to);

  return st_point_between(from, to, length > 2 * reach ? reach / length : 0.5);
}

StPath
st_path_dup_rounded(StPath path, gboolean closed, double reach, StRect frame)
{
  StPath round = {g_new(StPoint, (gsize)path.n * (CURVE_STEPS + 1)), 0};

  for (guint i = 0; i < path.n; i++) {
    StPoint corner = path.points[i];
    StPoint in = towards(corner, path.points[(i + path.n - 1) % path.n], reach);
    StPoint out = towards(corner, path.points[(i + 1) % path.n], reach);

    if ((!closed && (i == 0 || i == path.n - 1)) ||
        !st_rect_contains(st_rect_grow(frame, -0.005), corner) ||
        st_distance(corner, st_segment_nearest(in, out, corner)) < reach / 50) {
      round.points[round.n++] = corner;
      continue;
    }
    /* Two curves meet in the middle of a short side. */
    if (round.n > 0 && st_distance(round.points[round.n - 1], in) < 0.02)
      round.n--;

    StPoint *curve = round.points + round.n;

    for (int step = 0; step <= CURVE_STEPS; step++) {
      double t = (double)step / CURVE_STEPS;

      curve[step] = st_point_round(
          st_point_between(st_point_between(in, corner, t), st_point_between(corner, out, t), t));
    }
    round.n += st_path_simplify((StPath){curve, CURVE_STEPS + 1}, reach / 100);
  }
  if (closed && round.n > 3 && st_distance(round.points[0], round.points[round.n - 1]) < 0.02)
    round.n--;
  return round;
}
