#include "rules/sight.h"

/* The part of a crossing that can block. One sees some way into or out of an area, past a line
 * from close behind it, and off any hill that one stands on. */
static StCrossing
solid_part(StCrossing crossing, double length)
{
  const StGroundFeature *feature = crossing.feature;
  gboolean is_line = ST_IS(feature->shape, st_line_element);
  gboolean at_start = crossing.from <= 0, at_end = crossing.to >= 1;
  double depth = feature->terrain->raises_ground && !is_line ? 1 : feature->sight_depth / length;

  if (at_start || is_line)
    crossing.from = MAX(crossing.from, depth);
  if (at_end || is_line)
    crossing.to = MIN(crossing.to, 1 - depth);
  /* With both ends inside, the depth counts once. */
  if (at_start && at_end && !is_line && depth < 1)
    crossing.to = 1;
  return crossing;
}

StObstacle
st_sight_obstacle(const StGround *ground, StPoint from, StPoint to)
{
  g_autoptr(GArray) crossings = st_ground_dup_crossings(ground, from, to);
  double length = st_distance(from, to), start = NAN, end = NAN, nearest = INFINITY;
  StObstacle obstacle = {NULL, ST_NOWHERE};

  for (guint i = 0; i < crossings->len; i++) {
    StCrossing solid = solid_part(g_array_index(crossings, StCrossing, i), length);
    const StGroundFeature *feature = solid.feature;

    if (!feature->terrain->blocks_sight || solid.from >= solid.to || solid.from >= nearest)
      continue;
    if (isnan(start)) {
      start = st_ground_level(ground, from) + st_ground_eye_height(ground);
      end = st_ground_level(ground, to) + st_ground_eye_height(ground);
    }

    double base =
        feature->terrain->raises_ground
            ? 0
            : st_ground_level(ground, st_point_between(from, to, (solid.from + solid.to) / 2));

    if (base + feature->height > start + (end - start) * (end < start ? solid.to : solid.from)) {
      nearest = solid.from;
      obstacle = (StObstacle){feature, st_point_between(from, to, nearest)};
    }
  }
  return obstacle;
}

gboolean
st_sight_is_clear(const StGround *ground, StPoint from, StPoint to, double slack)
{
  if (!st_sight_obstacle(ground, from, to).feature)
    return TRUE;

  double share = slack / st_distance(from, to);

  for (int hand = -1; hand <= 1 && slack > 0; hand += 2) {
    StPoint aside = {(from.y - to.y) * share * hand, (to.x - from.x) * share * hand};

    if (!st_sight_obstacle(ground, (StPoint){from.x + aside.x, from.y + aside.y},
                           (StPoint){to.x + aside.x, to.y + aside.y})
             .feature)
      return TRUE;
  }
  return FALSE;
}
