#include "model/marker-crossing.h"

#include "base/arrays.h"

/* The line, and the distances along it at which it may pass the marker's edge. */
typedef struct {
  StPoint from, way; /* `way` is one metre long */
  double length;
  GArray *cuts;
} Line;

static void
add_cut(Line *line, double metres)
{
  if (metres > 0 && metres < line->length)
    g_array_append_val(line->cuts, metres);
}

static void
cut_circle(Line *line, StPoint centre, double radius)
{
  double x = centre.x - line->from.x, y = centre.y - line->from.y;
  double along = x * line->way.x + y * line->way.y, aside = x * line->way.y - y * line->way.x;

  if (fabs(aside) >= radius)
    return;
  add_cut(line, along - sqrt(radius * radius - aside * aside));
  add_cut(line, along + sqrt(radius * radius - aside * aside));
}

/* At the two lines that run `reach` to either side of the one through `a` and `b`. */
static void
cut_band(Line *line, StPoint a, StPoint b, double reach)
{
  double x = b.x - a.x, y = b.y - a.y, slant = x * line->way.y - y * line->way.x;
  double start = x * (line->from.y - a.y) - y * (line->from.x - a.x);

  if (slant == 0)
    return;
  add_cut(line, (reach * st_distance(a, b) - start) / slant);
  add_cut(line, (-reach * st_distance(a, b) - start) / slant);
}

static int
compare_cuts(gconstpointer a, gconstpointer b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void
find_cuts(Line *line, const StMarker *marker, double radius, StRect near)
{
  StPath path = marker->points;

  for (guint i = 0; i < path.n; i++) {
    StPoint a = path.points[i], b = path.points[(i + 1) % path.n];

    if (!st_rect_overlaps(st_rect_spanning(a, b), near))
      continue;
    cut_circle(line, a, radius);
    cut_band(line, a, b, radius);
  }
  g_array_append_val(line->cuts, line->length);
  g_array_sort(line->cuts, compare_cuts);
}

/* Smoke is round, and players ask about it for every place that they think of. */
static StCrossing
cross_circle(StPoint centre, double radius, StPoint from, StPoint to, double length)
{
  double x = centre.x - from.x, y = centre.y - from.y;
  StPoint way = {(to.x - from.x) / length, (to.y - from.y) / length};
  double along = x * way.x + y * way.y, aside = x * way.y - y * way.x;
  double half = fabs(aside) < radius ? sqrt(radius * radius - aside * aside) : 0;
  double entry = along - half < 1e-6 ? 0 : along - half;
  double metres = MIN(along + half, length) - entry;

  return metres < 1e-6 ? (StCrossing){NAN, 0, 0} : (StCrossing){entry, metres, metres};
}

StCrossing
st_marker_crossing(const StMarker *marker, double metres_per_cm, StPoint from, StPoint to)
{
  StCrossing crossing = {NAN, 0, 0};
  double radius = st_marker_radius(marker, metres_per_cm), length = st_distance(from, to), done = 0;

  if (marker->points.n == 0 && length > 0)
    return cross_circle(marker->piece.at, radius, from, to, length);
  if (!st_rect_overlaps(st_marker_bounds(marker, metres_per_cm), st_rect_spanning(from, to)))
    return crossing;
  if (!(length > 0))
    return st_marker_covers(marker, metres_per_cm, from) ? (StCrossing){0} : crossing;

  g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(double));
  gboolean has_left = FALSE;

  find_cuts(&(Line){from, {(to.x - from.x) / length, (to.y - from.y) / length}, length, cuts},
            marker, radius, st_rect_grow(st_rect_spanning(from, to), radius));
  for (ST_ITEMS(const double, cut, cuts)) {
    if (*cut - done < 1e-6)
      continue;
    if (st_marker_covers(marker, metres_per_cm,
                         st_point_between(from, to, (done + *cut) / 2 / length))) {
      crossing.entry = fmin(crossing.entry, done);
      crossing.metres += *cut - done;
      crossing.first += has_left ? 0 : *cut - done;
    } else {
      has_left = crossing.metres > 0;
    }
    done = *cut;
  }
  return crossing;
}
