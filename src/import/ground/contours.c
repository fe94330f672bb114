#include "import/ground/contours.h"

/* In cells. */
#define COINCIDENT 0.02
#define ROUNDING 10

enum {
  MARGIN = 50 /* cells round the table, since the next contour may lie off it */
};

/* Where a line crosses the way from a point to its neighbour. */
typedef struct {
  StPoint from, to; /* the stretch of the line, in cells */
  double level;
  int behind; /* the neighbour */
} Crossing;

typedef struct {
  int crossing; /* from 1, or 0 */
  float distance;
} Reach;

typedef struct {
  Reach walls[4];   /* the nearest towards each neighbour: east, south, west, north */
  Reach nearest[2]; /* of different levels, the nearer first */
  gboolean waiting;
} Point;

typedef struct {
  int columns, rows;
  Point *points;
  GArray *crossings;
} Field;

static Crossing *
crossing_of(const Field *field, Reach reach)
{
  return &g_array_index(field->crossings, Crossing, reach.crossing - 1);
}

static void
add_wall(Field *field, int index, int direction, Crossing crossing, double distance)
{
  Reach *wall = &field->points[index].walls[direction];

  if (wall->crossing == 0) {
    g_array_append_val(field->crossings, crossing);
    *wall = (Reach){(int)field->crossings->len, (float)distance};
  } else if (fabs(distance - wall->distance) < COINCIDENT
                 ? crossing.level > crossing_of(field, *wall)->level
                 : distance < wall->distance) {
    *crossing_of(field, *wall) = crossing;
    wall->distance = (float)distance;
  }
}

/* With the rows of points, or else with their columns. */
static void
cross(Field *field, Crossing crossing, gboolean rows)
{
  StPoint a = rows ? crossing.from : (StPoint){crossing.from.y, crossing.from.x};
  StPoint b = rows ? crossing.to : (StPoint){crossing.to.y, crossing.to.x};
  int n_along = rows ? field->columns : field->rows, n_across = rows ? field->rows : field->columns;
  int step = rows ? 1 : field->columns, stride = rows ? field->columns : 1;
  int end = (int)CLAMP(ceil(MAX(a.y, b.y)), 0, n_across);

  for (int y = (int)CLAMP(ceil(MIN(a.y, b.y)), 0, n_across); y < end; y++) {
    double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), part = x - floor(x);

    if (x < 0 || x >= n_along - 1)
      continue;

    int index = y * stride + (int)x * step;

    crossing.behind = index + step;
    add_wall(field, index, rows ? 0 : 1, crossing, part);
    crossing.behind = index;
    add_wall(field, index + step, rows ? 2 : 3, crossing, 1 - part);
  }
}

/* Returns whether that changed the point. */
static gboolean
offer(Field *field, int index, Reach reach)
{
  if (reach.crossing == 0)
    return FALSE;

  const Crossing *crossing = crossing_of(field, reach);
  Reach *nearest = field->points[index].nearest;
  int row = index / field->columns;
  StPoint at = {index % field->columns, row};
  int slot = nearest[0].crossing != 0 && crossing_of(field, nearest[0])->level != crossing->level;

  reach.distance = (float)st_distance(at, st_segment_nearest(crossing->from, crossing->to, at));
  if (nearest[slot].crossing != 0 && nearest[slot].distance <= reach.distance)
    return FALSE;
  nearest[slot] = reach;
  if (slot == 1 && reach.distance < nearest[0].distance) {
    nearest[1] = nearest[0];
    nearest[0] = reach;
  }
  return TRUE;
}

static void
spread(Field *field)
{
  static const int east[] = {1, 0, -1, 0}, south[] = {0, 1, 0, -1};
  int n = field->columns * field->rows, first = 0, length = 0;
  g_autofree int *queue = g_new(int, n);

  for (int i = 0; i < n; i++) {
    for (int k = 0; k < 4; k++)
      field->points[i].waiting |= offer(field, i, field->points[i].walls[k]);
    if (field->points[i].waiting)
      queue[length++] = i;
  }
  for (; length > 0; first = (first + 1) % n, length--) {
    int index = queue[first];
    Point *point = &field->points[index];

    for (int k = 0; k < 4; k++) {
      int x = index % field->columns + east[k], y = index / field->columns + south[k];
      int next = y * field->columns + x;

      if (point->walls[k].crossing != 0 || x < 0 || x >= field->columns || y < 0 ||
          y >= field->rows)
        continue;

      gboolean changed = offer(field, next, point->nearest[0]);

      changed |= offer(field, next, point->nearest[1]);
      if (changed && !field->points[next].waiting) {
        field->points[next].waiting = TRUE;
        queue[(first + length++) % n] = next;
      }
    }
    point->waiting = FALSE;
  }
}

static double
height_at(const Field *field, int index, double beyond)
{
  const Reach *nearest = field->points[index].nearest;

  if (nearest[0].crossing == 0)
    return NAN;

  const Crossing *first = crossing_of(field, nearest[0]);
  double near = nearest[0].distance, far = nearest[1].distance;

  if (nearest[1].crossing != 0)
    return first->level +
           (crossing_of(field, nearest[1])->level - first->level) * near / MAX(near + far, 1e-9);

  /* It goes up if the ground behind the line goes down. */
  for (int i = 0; i < 2; i++) {
    Reach behind = field->points[first->behind].nearest[i];
    double fall = behind.crossing != 0 ? first->level - crossing_of(field, behind)->level : 0;

    if (fall != 0)
      return first->level + copysign(beyond, fall) * near / (near + ROUNDING);
  }
  return first->level;
}

StRect
st_heights_contour_reach(const StHeights *heights)
{
  return st_rect_grow(
      st_rect_spanning((StPoint){0, 0}, st_heights_point(heights, heights->columns, heights->rows)),
      MARGIN * heights->spacing);
}

static StPoint
in_cells(const StHeights *heights, StPoint at)
{
  return (StPoint){at.x / heights->spacing + MARGIN, at.y / heights->spacing + MARGIN};
}

void
st_heights_from_contours(StHeights *heights, const StContourLine *lines, guint n, double beyond)
{
  int columns = heights->columns + 2 * MARGIN, rows = heights->rows + 2 * MARGIN;
  g_autofree Point *points = g_new0(Point, columns * rows);
  g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(Crossing));
  Field field = {columns, rows, points, crossings};

  for (guint i = 0; i < n; i++) {
    for (guint k = 1; k < lines[i].path.n; k++) {
      Crossing crossing = {in_cells(heights, lines[i].path.points[k - 1]),
                           in_cells(heights, lines[i].path.points[k]), lines[i].level, 0};

      cross(&field, crossing, TRUE);
      cross(&field, crossing, FALSE);
    }
  }
  spread(&field);
  for (int row = 0; row < heights->rows; row++)
    for (int column = 0; column < heights->columns; column++)
      heights->metres[row * heights->columns + column] =
          (float)height_at(&field, (row + MARGIN) * columns + column + MARGIN, beyond);
}
