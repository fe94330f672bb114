#include "rules/sight.h"

#include "rules/profile.h"

/* In metres. A line must clear a bank by this, so one that is as high as the eye hides a man. */
#define GRASS 0.25
/* One who is in a sunken lane stands at least this far back from its lip. */
#define SETBACK 2

typedef struct {
  const StGround *ground;
  StEye from, to;
  double length;
  double start, end; /* the heights of the eyes; NAN until something may be in the way */
  const StProfileSpan *first, *last;
} Line;

static double
eye_level(const StGround *ground, StEye eye)
{
  return st_ground_level(ground, eye.at) + eye.floor + st_ground_eye_height(ground);
}

static double
level_at(Line *line, double along)
{
  if (isnan(line->start)) {
    line->start = eye_level(line->ground, line->from);
    line->end = eye_level(line->ground, line->to);
  }
  return line->start + (line->end - line->start) * along / line->length;
}

/* Whether something of that height, on a part of the line, rises above it. A tie is clear,
 * whichever way the arithmetic errs. */
static gboolean
rises_above(Line *line, double height, double from, double to)
{
  return to - from > 1e-6 && height - ST_TOUCH > fmin(level_at(line, from), level_at(line, to));
}

/* Whether the ground stays as high as the span's as far as `end`, which so is on the same hill. */
static gboolean
hill_runs_to(const StProfileSpan *span, const StProfileSpan *end)
{
  for (; end != span; end += end < span ? 1 : -1)
    if (st_footing_hill_level(end->footing) < st_footing_hill_level(span->footing))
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

/* These give the distance at which sight is stopped, or NAN. One sees off any hill that one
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

  return rises_above(line, hill->stacking.height + fmin(st_footing_rise(span->footing), 0), from,
                     to)
             ? from
             : NAN;
}

static gboolean
bank_runs_to(const StProfileSpan *span, const StProfileSpan *end)
{
  for (; end != span; end += end < span ? 1 : -1)
    if (st_footing_rise(end->footing) < st_footing_rise(span->footing))
      return FALSE;
  return TRUE;
}

/* One sees off a bank that one stands on, and past one that bears a hedge as past the hedge. */
static double
stop_at_bank(Line *line, const StProfileSpan *span)
{
  if (st_footing_rise(span->footing) <= 0 || bank_runs_to(span, line->first) ||
      bank_runs_to(span, line->last))
    return NAN;

  double depth = span->footing.bank->sight_depth;
  double from = MAX(span->from, depth), to = MIN(span->to, line->length - depth);

  return rises_above(line, st_footing_level(span->footing) + GRASS, from, to) ? from : NAN;
}

/* Of a sunken lane that the line starts or ends in. `own` is the span at that end. */
static double
stop_at_lip(Line *line, const StProfileSpan *own)
{
  gboolean forwards = own == line->first;
  const StProfileSpan *lip = own, *end = forwards ? line->last : line->first;
  double rise = st_footing_rise(own->footing);

  if (rise >= 0)
    return NAN;
  while (lip != end && st_footing_rise(lip->footing) <= rise)
    lip += forwards ? 1 : -1;

  double along = forwards ? MAX(lip->from, SETBACK) : MIN(lip->to, line->length - SETBACK);

  return st_footing_rise(lip->footing) > rise && line->length > SETBACK &&
                 st_footing_hill_level(own->footing) + st_footing_rise(lip->footing) + GRASS >
                     level_at(line, along)
             ? along
             : NAN;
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

/* The nearest thing in the way so far. */
typedef struct {
  const StGroundFeature *feature;
  double along;
} Stop;

static void
offer(Stop *stop, const StGroundFeature *feature, double along)
{
  if (along < stop->along)
    *stop = (Stop){feature, along};
}

static StObstacle
first_obstacle(Line *line, const StProfile *profile)
{
  Stop stop = {NULL, INFINITY};

  if (profile->n == 0)
    return (StObstacle){NULL, ST_NOWHERE};
  line->first = profile->spans;
  line->last = profile->spans + profile->n - 1;
  for (const StProfileSpan *span = line->first; span <= line->last && !stop.feature; span++) {
    offer(&stop, span->footing.top, stop_at_top(line, span));
    offer(&stop, span->footing.hill, stop_at_hill(line, span));
    offer(&stop, span->footing.bank, stop_at_bank(line, span));
  }
  offer(&stop, line->first->footing.bank, stop_at_lip(line, line->first));
  offer(&stop, line->last->footing.bank, stop_at_lip(line, line->last));
  return (StObstacle){stop.feature, stop.feature ? st_point_between(line->from.at, line->to.at,
                                                                    stop.along / line->length)
                                                 : ST_NOWHERE};
}

StObstacle
st_obstacle_between(const StGround *ground, StEye from, StEye to)
{
  Line line = {ground, from, to, st_distance(from.at, to.at), NAN, NAN, NULL, NULL};
  g_auto(StProfile) profile;

  st_profile_init(&profile, ground, from.at, to.at);

  StObstacle obstacle = first_obstacle(&line, &profile);

  if (obstacle.feature && st_profile_try_other_side(&profile))
    return first_obstacle(&line, &profile);
  return obstacle;
}

gboolean
st_eyes_meet(const StGround *ground, StEye from, StEye to, double slack)
{
  if (!st_obstacle_between(ground, from, to).feature)
    return TRUE;

  double share = slack / st_distance(from.at, to.at);

  for (int hand = -1; hand <= 1 && slack > 0; hand += 2) {
    StPoint aside = {(from.at.y - to.at.y) * share * hand, (to.at.x - from.at.x) * share * hand};

    if (!st_obstacle_between(ground,
                             (StEye){{from.at.x + aside.x, from.at.y + aside.y}, from.floor},
                             (StEye){{to.at.x + aside.x, to.at.y + aside.y}, to.floor})
             .feature)
      return TRUE;
  }
  return FALSE;
}

StObstacle
st_sight_obstacle(const StGround *ground, StPoint from, StPoint to)
{
  return st_obstacle_between(ground, (StEye){from, 0}, (StEye){to, 0});
}

gboolean
st_sight_is_clear(const StGround *ground, StPoint from, StPoint to, double slack)
{
  return st_eyes_meet(ground, (StEye){from, 0}, (StEye){to, 0}, slack);
}
