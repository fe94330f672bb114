#include "base/horizon.h"

enum {
  SECTORS = 512, /* of each quarter of the view */
  BUNDLE = 8     /* steps of a sector that lie together in memory */
};

/* In metres: far more than any rounding. */
#define DOUBT 0.005

/* The grid, turned so that lines run more along than across it. Places are in cells. */
typedef struct {
  const float *metres;
  gssize along_stride, across_stride;
  int last_along, last_across;
} View;

static View
view_of(const StHeights *heights, gboolean by_rows)
{
  if (by_rows)
    return (View){heights->metres, heights->columns, 1, heights->rows - 1, heights->columns - 1};
  return (View){heights->metres, 1, heights->columns, heights->columns - 1, heights->rows - 1};
}

static StPoint
turned(StPoint p, gboolean by_rows)
{
  return by_rows ? (StPoint){p.y, p.x} : p;
}

static inline double
level_on(const View *view, int along, double across)
{
  int before = MIN((int)across, view->last_across - 1);
  const float *near = view->metres + along * view->along_stride + before * view->across_stride;

  return near[0] + (near[view->across_stride] - near[0]) * (across - before);
}

/* The first whole number past `from`, going that way. */
static int
next_whole(double from, int way)
{
  return way > 0 ? (int)from + 1 : (int)from - ((int)from == from);
}

/* How many whole numbers lie strictly between the two. */
static inline int
count_between(double a, double b)
{
  return MAX(next_whole(MAX(a, b), -1) - (int)MIN(a, b), 0);
}

static double
first_between(const StHeights *heights, StSpot from, StSpot to)
{
  StPoint a = st_heights_in_cells(heights, from.at), b = st_heights_in_cells(heights, to.at);
  gboolean by_rows = fabs(b.y - a.y) > fabs(b.x - a.x);
  View view = view_of(heights, by_rows);

  a = turned(a, by_rows);
  b = turned(b, by_rows);

  int way = b.x > a.x ? 1 : -1, first = next_whole(a.x, way), n = count_between(a.x, b.x);

  if (n == 0)
    return NAN;

  double step = 1 / fabs(b.x - a.x), start = fabs(first - a.x) * step;
  double aside = (b.y - a.y) * step, rise = (to.level - from.level) * step;
  double across = a.y + (b.y - a.y) * start, level = from.level + (to.level - from.level) * start;

  for (int i = 0; i < n; i++) {
    if (level_on(&view, first + i * way, across) > level)
      return start + i * step;
    across += aside;
    level += rise;
  }
  return NAN;
}

double
st_heights_first_above(const StHeights *heights, StSpot from, StSpot to)
{
  if (st_heights_at(heights, from.at) > from.level)
    return 0;

  double share = first_between(heights, from, to);

  return isnan(share) && st_heights_at(heights, to.at) > to.level ? 1 : share;
}

/* Bounds on the steepest rise from the eye to the ground so far, for any line in one sector. */
typedef struct {
  float least, most; /* in metres a cell */
} Skyline;

struct StHorizon {
  const StHeights *heights;
  StSpot eye;
  StPoint cell;
  Skyline *quarters[2][2]; /* by rows or not, forwards or not; see skyline_at() */
};

/* A row of targets runs through the steps in two quarters and through the sectors in the others.
 * Laid out so, neither misses the cache at every target. */
static inline Skyline *
skyline_at(Skyline *quarter, guint step, guint sector)
{
  return &quarter[(step / BUNDLE * SECTORS + sector) * BUNDLE + step % BUNDLE];
}

static inline void
widen(StHeightRange *range, double level)
{
  *range = (StHeightRange){MIN(range->lowest, level), MAX(range->highest, level)};
}

static void
survey_step(const View *view, StPoint eye, double eye_level, int along, Skyline *sectors)
{
  double distance = fabs(along - eye.x), width = 2 * distance / SECTORS, nearness = 1 / distance;
  double left = MAX(eye.y - distance, 0), at_left = level_on(view, along, left);

  for (int i = 0; i < SECTORS; i++) {
    double right = CLAMP(eye.y - distance + (i + 1) * width, 0, view->last_across);
    StHeightRange range = {at_left, at_left};

    for (int point = (int)left + 1; point < right; point++)
      widen(&range, level_on(view, along, point));
    left = right;
    at_left = level_on(view, along, right);
    widen(&range, at_left);

    float least = (float)((range.lowest - DOUBT - eye_level) * nearness);
    float most = (float)((range.highest + DOUBT - eye_level) * nearness);

    sectors[i] = (Skyline){MAX(least, sectors[i].least), MAX(most, sectors[i].most)};
  }
}

static Skyline *
survey_quarter(const StHorizon *horizon, gboolean by_rows, int way)
{
  View view = view_of(horizon->heights, by_rows);
  StPoint eye = turned(horizon->cell, by_rows);
  int n = count_between(eye.x, way > 0 ? view.last_along : 0);
  Skyline *quarter = g_new(Skyline, (gsize)(n + BUNDLE) * SECTORS), sectors[SECTORS];

  for (int i = 0; i < SECTORS; i++)
    sectors[i] = (Skyline){-INFINITY, -INFINITY};
  for (int step = 0; step < n; step++) {
    survey_step(&view, eye, horizon->eye.level, next_whole(eye.x, way) + step * way, sectors);
    for (int i = 0; i < SECTORS; i++)
      *skyline_at(quarter, step, i) = sectors[i];
  }
  return quarter;
}

StHorizon *
st_horizon_new(const StHeights *heights, StSpot eye)
{
  StHorizon *horizon = g_new(StHorizon, 1);

  *horizon = (StHorizon){heights, eye, st_heights_in_cells(heights, eye.at), {{NULL}}};
  for (int i = 0; i < 4; i++)
    horizon->quarters[i / 2][i % 2] = survey_quarter(horizon, i / 2, i % 2 ? 1 : -1);
  return horizon;
}

void
st_horizon_free(StHorizon *horizon)
{
  for (int i = 0; i < 4; i++)
    g_free(horizon->quarters[i / 2][i % 2]);
  g_free(horizon);
}

static gboolean
follow_line(const StHorizon *horizon, StPoint at, double above)
{
  StSpot target = {at, st_heights_at(horizon->heights, at) + above};

  return !isnan(first_between(horizon->heights, horizon->eye, target));
}

gboolean
st_horizon_hides(const StHorizon *horizon, StPoint at, double above)
{
  StPoint a = horizon->cell, b = st_heights_in_cells(horizon->heights, at);
  View view = view_of(horizon->heights, FALSE);
  int column = MIN((int)b.x, view.last_along - 1);
  double west = level_on(&view, column, b.y), east = level_on(&view, column + 1, b.y);
  double level = west + (east - west) * (b.x - column) + above;
  gboolean by_rows = fabs(b.y - a.y) > fabs(b.x - a.x);

  a = turned(a, by_rows);
  b = turned(b, by_rows);

  int n = count_between(a.x, b.x);

  if (n == 0)
    return FALSE;

  double nearness = 1 / fabs(b.x - a.x), rise = (level - horizon->eye.level) * nearness;
  int sector = MIN((int)(((b.y - a.y) * nearness + 1) * SECTORS / 2), SECTORS - 1);
  Skyline skyline = *skyline_at(horizon->quarters[by_rows][b.x > a.x], n - 1, sector);

  return rise < skyline.least || (rise <= skyline.most && follow_line(horizon, at, above));
}
