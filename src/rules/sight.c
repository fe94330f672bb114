#include "rules/sight.h"

#include "rules/ground-private.h"
#include "rules/profile.h"

#include <glib/gi18n.h>

/* In metres. A line must clear a bank by this, so one that is as high as the eye hides a man. */
#define GRASS 0.25
/* One who is in a sunken lane stands at least this far back from its lip. */
#define SETBACK 2

const StGroundFeature st_rising_ground = {0};

typedef struct {
  const StGround *ground;
  StEye from, to;
  double length;
  double start, end; /* the heights of the eyes; NAN until something may be in the way */
  const StProfileSpan *first, *last;
} Line;

double
st_eye_level(const StGround *ground, StEye eye)
{
  return st_ground_level(ground, eye.at) + eye.floor + st_ground_eye_height(ground);
}

static double
level_at(Line *line, double along)
{
  if (isnan(line->start)) {
    line->start = st_eye_level(line->ground, line->from);
    line->end = st_eye_level(line->ground, line->to);
  }
  return line->start + (line->end - line->start) * along / line->length;
}

static StPoint
point_at(const Line *line, double along)
{
  return st_point_between(line->from.at, line->to.at, along / line->length);
}

/* Where something that stands so high on the relief, on a part of the line, stops it; or NAN. A tie
 * is clear, whichever way the arithmetic errs. */
static double
stop_at_height(Line *line, double height, double from, double to)
{
  if (!(to - from > 1e-6))
    return NAN;

  double first = level_at(line, from), last = level_at(line, to), top = height - ST_TOUCH;

  if (!line->ground->heights)
    return top > fmin(first, last) ? from : NAN;
  return from + (to - from) * st_heights_first_above(line->ground->heights,
                                                     (StSpot){point_at(line, from), first - top},
                                                     (StSpot){point_at(line, to), last - top});
}

/* As far above the bare relief as the eye is above its own ground, and a hair more. */
static StSpot
spot_over_relief(const StGround *ground, StEye eye)
{
  return (StSpot){eye.at, st_heights_at(ground->heights, eye.at) + eye.floor + ground->eye_height +
                              ST_TOUCH};
}

/* Raises it by the hill or bank that it stands on, and says whether there is one. */
static gboolean
lift(const StGround *ground, StSpot *spot)
{
  double rise = ground->has_rises ? st_ground_vantage(ground, spot->at, 1) : 0;

  spot->level += rise;
  return rise > 0;
}

/* The share of the way at which the relief stops the line, or NAN. */
static double
stop_at_relief(const StGround *ground, StEye from, StEye to)
{
  if (!ground->heights)
    return NAN;

  StSpot a = spot_over_relief(ground, from), b = spot_over_relief(ground, to);
  double share = st_heights_first_above(ground->heights, a, b);

  if (isnan(share) || lift(ground, &a) + lift(ground, &b) == 0)
    return share;
  return st_heights_first_above(ground->heights, a, b);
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

/* The hill's edge hides nothing from one who is on it, but the relief beneath still does. So both
 * ends count as on the hill. */
static double
stop_on_own_hill(const Line *line, const StProfileSpan *span)
{
  const StGround *ground = line->ground;
  double height = span->footing.hill->stacking.height;
  Line on_top = *line;

  on_top.start =
      fmax(st_eye_level(ground, line->from), spot_over_relief(ground, line->from).level + height);
  on_top.end =
      fmax(st_eye_level(ground, line->to), spot_over_relief(ground, line->to).level + height);
  return stop_at_height(&on_top, height, span->from, span->to);
}

/* These give the distance at which sight is stopped, or NAN. One sees off any hill that one
 * stands on, and past a bank from close behind it. */
static double
stop_at_hill(Line *line, const StProfileSpan *span)
{
  const StGroundFeature *hill = span->footing.hill;

  if (!hill || !hill->terrain->blocks_sight)
    return NAN;
  if (hill_runs_to(span, line->first) || hill_runs_to(span, line->last))
    return line->ground->heights ? stop_on_own_hill(line, span) : NAN;

  double depth = hill->is_line ? hill->sight_depth : 0;
  double from = MAX(span->from, depth), to = MIN(span->to, line->length - depth);

  return stop_at_height(line, hill->stacking.height + fmin(st_footing_rise(span->footing), 0), from,
                        to);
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

  return stop_at_height(line, st_footing_level(span->footing) + GRASS, from, to);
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
                 st_heights_at(line->ground->heights, point_at(line, along)) +
                         st_footing_hill_level(own->footing) + st_footing_rise(lip->footing) +
                         GRASS >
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
      terrain_runs_to(span, line->last, ST_LAYER_TRENCHES)) {
    double along = stop_at_height(line, height, from, to);

    return isnan(along) ? NAN : MAX(along, depth);
  }
  if (from < depth && (top->is_line || terrain_runs_to(span, line->first, ST_LAYER_HILLS)))
    from = depth;
  if (to > line->length - depth &&
      (top->is_line || terrain_runs_to(span, line->last, ST_LAYER_HILLS)))
    to = line->length - depth;
  return stop_at_height(line, height, from, to);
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
  return (StObstacle){stop.feature, stop.feature ? point_at(line, stop.along) : ST_NOWHERE};
}

static StObstacle
terrain_between(const StGround *ground, StEye from, StEye to)
{
  Line line = {ground, from, to, st_distance(from.at, to.at), NAN, NAN, NULL, NULL};
  g_auto(StProfile) profile;

  st_profile_init(&profile, ground, from.at, to.at);

  StObstacle obstacle = first_obstacle(&line, &profile);

  if (obstacle.feature && st_profile_try_other_side(&profile))
    return first_obstacle(&line, &profile);
  return obstacle;
}

StObstacle
st_obstacle_between(const StGround *ground, StEye from, StEye to)
{
  StObstacle terrain = terrain_between(ground, from, to);
  double share = stop_at_relief(ground, from, to);
  StPoint at = st_point_between(from.at, to.at, share);

  if (isnan(share) || st_distance(from.at, terrain.at) < st_distance(from.at, at))
    return terrain;
  return (StObstacle){&st_rising_ground, at};
}

const char *
st_obstacle_name(StObstacle obstacle)
{
  return obstacle.feature == &st_rising_ground ? _("Rising ground")
                                               : st_rules_entry_name(obstacle.feature->terrain);
}

/* The relief is the quicker to ask. */
static gboolean
is_clear(const StGround *ground, StEye from, StEye to)
{
  return isnan(stop_at_relief(ground, from, to)) && !terrain_between(ground, from, to).feature;
}

static gboolean
is_nearly_clear(const StGround *ground, StEye from, StEye to, double slack)
{
  if (is_clear(ground, from, to))
    return TRUE;

  double share = slack / st_distance(from.at, to.at);

  for (int hand = -1; hand <= 1 && slack > 0; hand += 2) {
    StPoint aside = {(from.at.y - to.at.y) * share * hand, (to.at.x - from.at.x) * share * hand};

    if (is_clear(ground, (StEye){{from.at.x + aside.x, from.at.y + aside.y}, from.floor},
                 (StEye){{to.at.x + aside.x, to.at.y + aside.y}, to.floor}))
      return TRUE;
  }
  return FALSE;
}

gboolean
st_eyes_meet(const StGround *ground, StEye from, StEye to, double slack)
{
  guint64 key = st_key_with_point(st_key_with_point(0, from.at), to.at);
  gboolean meet;

  if (from.floor != 0 || to.floor != 0 || slack != 0)
    key = st_key_with_number(st_key_with_point(key, (StPoint){from.floor, to.floor}), slack);
  if (!st_memo_find(&ground->sights, key, &meet, sizeof meet)) {
    meet = is_nearly_clear(ground, from, to, slack);
    st_memo_keep(&ground->sights, key, &meet, sizeof meet);
  }
  return meet;
}

StObstacle
st_sight_obstacle(const StGround *ground, StPoint from, StPoint to)
{
  return st_obstacle_between(ground, (StEye){from, 0}, (StEye){to, 0});
}

gboolean
st_sight_is_clear(const StGround *ground, StPoint from, StPoint to, double slack)
{
  return is_nearly_clear(ground, (StEye){from, 0}, (StEye){to, 0}, slack);
}

struct StViewpoint {
  const StGround *ground;
  StEye eye;
  StTargets targets;
  guint8 *hidden; /* by the relief, but for hills and banks under the targets; NULL without one */
};

StViewpoint *
st_viewpoint_new(const StGround *ground, StEye eye, StTargets targets)
{
  StViewpoint viewpoint = {ground, eye, targets, NULL};
  StSpot spot = spot_over_relief(ground, eye);

  lift(ground, &spot);
  if (ground->heights)
    viewpoint.hidden =
        st_heights_dup_hidden(ground->heights, spot, targets, ground->eye_height + ST_TOUCH);
  return g_memdup2(&viewpoint, sizeof viewpoint);
}

void
st_viewpoint_free(StViewpoint *viewpoint)
{
  g_free(viewpoint->hidden);
  g_free(viewpoint);
}

void
st_viewpoint_look(const StViewpoint *viewpoint, guint row, guint8 *seen)
{
  const StGround *ground = viewpoint->ground;
  StTargets targets = viewpoint->targets;

  for (guint i = 0; i < targets.columns; i++)
    seen[i] = !viewpoint->hidden || !viewpoint->hidden[(gsize)row * targets.columns + i];
  for (guint i = 0; ground->features->len > 0 && i < targets.columns; i++) {
    StEye target = {{targets.xs[i], targets.ys[row]}, 0};

    if (seen[i])
      seen[i] = !terrain_between(ground, viewpoint->eye, target).feature;
    else if (ground->has_rises && st_ground_vantage(ground, target.at, 1) > 0)
      seen[i] = (guint8)is_clear(ground, viewpoint->eye, target);
  }
}
