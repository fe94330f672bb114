#include "rules/sight.h"

#include "rules/profile.h"

typedef struct {
  const StGround *ground;
  StPoint from, to;
  double length;
  double start, end; /* the heights of the eyes; NAN until something may be in the way */
  const StProfileSpan *first, *last;
} Line;

/* Whether something of that height, on a part of the line, rises above it. A tie is clear,
 * whichever way the arithmetic errs. */
static gboolean
rises_above(Line *line, double height, double from, double to)
{
  if (isnan(line->start)) {
    line->start = st_ground_level(line->ground, line->from) + st_ground_eye_height(line->ground);
    line->end = st_ground_level(line->ground, line->to) + st_ground_eye_height(line->ground);
  }

  double lowest_at = line->end < line->start ? to : from;

  return to - from > 1e-6 &&
         height - ST_TOUCH > line->start + (line->end - line->start) * lowest_at / line->length;
}

/* Whether the ground stays as high as the span's as far as `end`, which so is on the same hill. */
static gboolean
hill_runs_to(const StProfileSpan *span, const StProfileSpan *end)
{
  for (; end != span; end += end < span ? 1 : -1)
    if (st_footing_level(end->footing) < st_footing_level(span->footing))
      return FALSE;
  return TRUE;
}

/* Whether the span's terrain goes on as far as `end`. What lies in a higher layer, and in `over` or
 * above, is no break in it: a trench in a wood is still in the wood. */
static gboolean
terrain_runs_to(const StProfileSpan *span, const StProfileSpan *end, StTerrainLayer over)
{
  const StGroundFeature *own = span->footing.top;

  for (; end != span; end += end < span ? 1 : -1) {
    const StGroundFeature *top = end->footing.top;

    if (!top || (top->terrain != own->terrain &&
                 (top->stacking.layer <= own->stacking.layer || top->stacking.layer < over)))
      return FALSE;
  }
  return TRUE;
}

/* These two give the distance at which sight is stopped, or NAN. One sees off any hill that one
 * stands on, and past a bank from close behind it. */
static double
stop_at_hill(Line *line, const StProfileSpan *span)
{
  const StGroundFeature *hill = span->footing.hill;

  if (!hill || !hill->terrain->blocks_sight || hill_runs_to(span, line->first) ||
      hill_runs_to(span, line->last))
    return NAN;

  double depth = hill->is_line ? hill->sight_depth : 0;
  double from = MAX(span->from, depth), to = MIN(span->to, line->length - depth);

  return rises_above(line, hill->stacking.height, from, to) ? from : NAN;
}

/* One sees some way into or out of an area, and past a line from close behind it. */
static double
stop_at_top(Line *line, const StProfileSpan *span)
{
  const StGroundFeature *top = span->footing.top;

  if (!top || !top->terrain->blocks_sight || top->terrain->raises_ground)
    return NAN;

  double height = st_footing_level(span->footing) + top->stacking.height;
  double depth = top->sight_depth, from = span->from, to = span->to;

  /* With both ends inside and no clearing between them, the depth counts once. */
  if (!top->is_line && line->length > depth &&
      terrain_runs_to(span, line->first, ST_LAYER_TRENCHES) &&
      terrain_runs_to(span, line->last, ST_LAYER_TRENCHES))
    return rises_above(line, height, from, to) ? MAX(from, depth) : NAN;
  if (from < depth && (top->is_line || terrain_runs_to(span, line->first, ST_LAYER_HILLS)))
    from = depth;
  if (to > line->length - depth &&
      (top->is_line || terrain_runs_to(span, line->last, ST_LAYER_HILLS)))
    to = line->length - depth;
  return rises_above(line, height, from, to) ? from : NAN;
}

static StObstacle
first_obstacle(Line *line, const StProfile *profile)
{
  for (const StProfileSpan *span = profile->spans; span < profile->spans + profile->n; span++) {
    line->first = profile->spans;
    line->last = profile->spans + profile->n - 1;

    double at_hill = stop_at_hill(line, span), at_top = stop_at_top(line, span);

    if (!isnan(at_hill) || !isnan(at_top))
      return (StObstacle){
          isnan(at_top) || at_hill < at_top ? span->footing.hill : span->footing.top,
          st_point_between(line->from, line->to, fmin(at_hill, at_top) / line->length)};
  }
  return (StObstacle){NULL, ST_NOWHERE};
}

StObstacle
st_sight_obstacle(const StGround *ground, StPoint from, StPoint to)
{
  Line line = {ground, from, to, st_distance(from, to), NAN, NAN, NULL, NULL};
  g_auto(StProfile) profile;

  st_profile_init(&profile, ground, from, to);

  StObstacle obstacle = first_obstacle(&line, &profile);

  if (obstacle.feature && st_profile_try_other_side(&profile))
    return first_obstacle(&line, &profile);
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
