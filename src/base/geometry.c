#include "base/geometry.h"

/* A Taylor series, because the last bit of sin() differs between C libraries. */
static double
sine(int degrees)
{
  int turn = (degrees % 360 + 360) % 360;
  int half = turn % 180;
  double x = MIN(half, 180 - half) * (G_PI / 180);
  double sum = 1;

  for (int k = 23; k >= 3; k -= 2)
    sum = 1 - sum * x * x / (k * (k - 1));
  return turn < 180 ? x * sum : -x * sum;
}

StPoint
st_point_at_bearing(StPoint from, int degrees, double distance)
{
  return (StPoint){from.x + distance * sine(degrees), from.y - distance * sine(degrees + 90)};
}

StPoint
st_point_clamp(StPoint p, StRect within)
{
  return (StPoint){CLAMP(p.x, within.x0, within.x1), CLAMP(p.y, within.y0, within.y1)};
}

double
st_bearing(StPoint from, StPoint to)
{
  double degrees = atan2(to.x - from.x, from.y - to.y) * 180 / G_PI + 360;

  return degrees >= 360 ? degrees - 360 : degrees;
}

StPoint
st_segment_nearest(StPoint a, StPoint b, StPoint p)
{
  double dx = b.x - a.x, dy = b.y - a.y;
  double square = dx * dx + dy * dy;
  double t = square > 0 ? ((p.x - a.x) * dx + (p.y - a.y) * dy) / square : 0;

  return st_point_between(a, b, CLAMP(t, 0, 1));
}

StRect
st_rect_union(StRect a, StRect b)
{
  return (StRect){MIN(a.x0, b.x0), MIN(a.y0, b.y0), MAX(a.x1, b.x1), MAX(a.y1, b.y1)};
}

StRect
st_rect_intersection(StRect a, StRect b)
{
  return (StRect){MAX(a.x0, b.x0), MAX(a.y0, b.y0), MIN(a.x1, b.x1), MIN(a.y1, b.y1)};
}

StPoint
st_rect_centre(StRect r)
{
  return (StPoint){(r.x0 + r.x1) / 2, (r.y0 + r.y1) / 2};
}

StPath
st_path_new(const StPoint *points, guint n)
{
  return (StPath){g_memdup2(points, n * sizeof *points), n};
}

void
st_path_clear(StPath *path)
{
  g_free(path->points);
  *path = (StPath){0};
}

StRect
st_path_bounds(StPath path)
{
  StRect bounds = ST_EMPTY_RECT;

  for (guint i = 0; i < path.n; i++) {
    StPoint p = path.points[i];

    bounds = (StRect){MIN(bounds.x0, p.x), MIN(bounds.y0, p.y), MAX(bounds.x1, p.x),
                      MAX(bounds.y1, p.y)};
  }
  return bounds;
}

double
st_path_length_from(StPoint start, StPath path)
{
  double length = 0;

  for (guint i = 0; i < path.n; i++)
    length += st_distance(i > 0 ? path.points[i - 1] : start, path.points[i]);
  return length;
}

double
st_path_distance(StPath path, gboolean closed, StPoint p)
{
  double nearest = INFINITY;

  for (guint i = 0; i < path.n; i++) {
    guint last = closed ? 0 : i;
    StPoint next = path.points[i + 1 < path.n ? i + 1 : last];

    nearest = fmin(nearest, st_distance(p, st_segment_nearest(path.points[i], next, p)));
  }
  return nearest;
}

gboolean
st_ring_contains(StPath ring, StPoint p)
{
  gboolean inside = FALSE;

  for (guint i = 0, j = ring.n - 1; i < ring.n; j = i++) {
    StPoint a = ring.points[i], b = ring.points[j];

    if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y))
      inside = !inside;
  }
  return inside;
}

double
st_ring_area(StPath ring)
{
  double twice = 0;

  for (guint i = 0, j = ring.n - 1; i < ring.n; j = i++)
    twice += ring.points[j].x * ring.points[i].y - ring.points[i].x * ring.points[j].y;
  return twice / 2;
}

guint
st_ring_longest_side(StPath ring)
{
  guint longest = 0;
  double most = 0;

  for (guint i = 0; i < ring.n; i++) {
    double length = st_distance(ring.points[i], ring.points[(i + 1) % ring.n]);

    if (length > most) {
      most = length;
      longest = i;
    }
  }
  return longest;
}
