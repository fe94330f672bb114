#include "base/horizon.h"

enum {
  SECTORS = 512 /* of each quarter of the view */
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

/* Bounds on the steepest rise from the eye to the ground so far, for any line in each sector of a
 * quarter. In metres a cell. */
typedef struct {
  double least[SECTORS], most[SECTORS];
} Skyline;

/* Takes in one more line of the grid. */
static void
survey_step(const View *view, StPoint eye, double eye_level, int along, Skyline *skyline)
{
  double distance = fabs(along - eye.x), width = 2 * distance / SECTORS, nearness = 1 / distance;
  double left = eye.y - distance, edges[SECTORS + 1], lowest[SECTORS], highest[SECTORS];

  for (int i = 0; i <= SECTORS; i++)
    edges[i] = level_on(view, along, CLAMP(left + i * width, 0, view->last_across));
  for (int i = 0; i < SECTORS; i++) {
    lowest[i] = MIN(edges[i], edges[i + 1]);
    highest[i] = MAX(edges[i], edges[i + 1]);
  }

  const float *line = view->metres + along * view->along_stride;
  int last = (int)MIN(eye.y + distance, view->last_across);

  for (int point = (int)ceil(MAX(left, 0)); point <= last; point++) {
    int i = MIN((int)((point - left) * nearness * SECTORS / 2), SECTORS - 1);
    double level = line[point * view->across_stride];

    lowest[i] = MIN(lowest[i], level);
    highest[i] = MAX(highest[i], level);
  }
  for (int i = 0; i < SECTORS; i++) {
    skyline->least[i] = MAX(skyline->least[i], (lowest[i] - DOUBT - eye_level) * nearness);
    skyline->most[i] = MAX(skyline->most[i], (highest[i] + DOUBT - eye_level) * nearness);
  }
}

/* The targets' places one way, in cells. */
typedef struct {
  double *cells;
  int n, stride; /* in the list of all targets */
} Axis;

typedef struct {
  const StHeights *heights;
  StSpot eye;
  StTargets targets;
  double above;
  Axis axes[2]; /* x, then y */
  guint8 *hidden;
} Sweep;

static gboolean
follow_line(const Sweep *sweep, int index)
{
  StPoint at = {sweep->targets.xs[index % sweep->axes[0].n],
                sweep->targets.ys[index / sweep->axes[0].n]};
  StSpot target = {at, st_heights_at(sweep->heights, at) + sweep->above};

  return !isnan(first_between(sweep->heights, sweep->eye, target));
}

/* Those of the nth row or column of targets that are in the quarter. Diagonals go by columns. */
static void
judge_rank(const Sweep *sweep, gboolean by_rows, StPoint eye, int nth, const Skyline *skyline)
{
  View view = view_of(sweep->heights, by_rows);
  Axis alongs = sweep->axes[by_rows], across = sweep->axes[!by_rows];
  double along = alongs.cells[nth], distance = fabs(along - eye.x), nearness = 1 / distance;
  double reach = by_rows ? nextafter(distance, 0) : distance;
  double lift = sweep->above - sweep->eye.level;
  int before = MIN((int)along, view.last_along - 1);
  guint8 *hidden = sweep->hidden;

  for (int i = 0; i < across.n && across.cells[i] - eye.y <= reach; i++) {
    double aside = across.cells[i] - eye.y;

    if (aside < -reach)
      continue;

    double near = level_on(&view, before, across.cells[i]);
    double far = level_on(&view, before + 1, across.cells[i]);
    double rise = (near + (far - near) * (along - before) + lift) * nearness;
    int sector = MIN((int)((aside * nearness + 1) * SECTORS / 2), SECTORS - 1);
    int index = nth * alongs.stride + i * across.stride;

    hidden[index] = rise < skyline->least[sector] ||
                    (rise <= skyline->most[sector] && follow_line(sweep, index));
  }
}

/* Outwards from the eye, so that only the latest skyline is needed. */
static void
sweep_quarter(const Sweep *sweep, gboolean by_rows, int way)
{
  View view = view_of(sweep->heights, by_rows);
  StPoint eye = turned(st_heights_in_cells(sweep->heights, sweep->eye.at), by_rows);
  Axis alongs = sweep->axes[by_rows];
  Skyline skyline;
  int surveyed = 0;

  for (int i = 0; i < SECTORS; i++)
    skyline.least[i] = skyline.most[i] = -INFINITY;
  for (int nth = way > 0 ? 0 : alongs.n - 1; nth >= 0 && nth < alongs.n; nth += way) {
    int steps = (alongs.cells[nth] - eye.x) * way > 0 ? count_between(eye.x, alongs.cells[nth]) : 0;

    for (; surveyed < steps; surveyed++)
      survey_step(&view, eye, sweep->eye.level, next_whole(eye.x, way) + surveyed * way, &skyline);
    if (steps > 0)
      judge_rank(sweep, by_rows, eye, nth, &skyline);
  }
}

guint8 *
st_heights_dup_hidden(const StHeights *heights, StSpot eye, StTargets targets, double above)
{
  g_autofree double *xs = g_new(double, targets.columns), *ys = g_new(double, targets.rows);
  Sweep sweep = {heights,
                 eye,
                 targets,
                 above,
                 {{xs, (int)targets.columns, 1}, {ys, (int)targets.rows, (int)targets.columns}},
                 g_malloc0((gsize)targets.columns * targets.rows)};

  for (guint i = 0; i < targets.columns; i++)
    xs[i] = st_heights_in_cells(heights, (StPoint){targets.xs[i], 0}).x;
  for (guint i = 0; i < targets.rows; i++)
    ys[i] = st_heights_in_cells(heights, (StPoint){0, targets.ys[i]}).y;
  for (int i = 0; i < 4; i++)
    sweep_quarter(&sweep, i / 2, i % 2 ? 1 : -1);
  return sweep.hidden;
}
