/* Plane geometry in metres: x east, y south, bearings clockwise from north.
 * All but st_bearing() use only IEEE basic operations, so they agree on every machine. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct {
  double x, y;
} StPoint;

typedef struct {
  double x0, y0, x1, y1;
} StRect;

/* A line or a ring. Whoever holds the struct owns the points unless it says otherwise. */
typedef struct {
  StPoint *points;
  guint n;
} StPath;

#define ST_NOWHERE ((StPoint){NAN, NAN})
#define ST_EMPTY_RECT ((StRect){INFINITY, INFINITY, -INFINITY, -INFINITY})

static inline gboolean
st_point_is_set(StPoint p)
{
  return !isnan(p.x);
}

static inline gboolean
st_point_equal(StPoint a, StPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline double
st_distance(StPoint a, StPoint b)
{
  return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* It takes no root, so at the very edge it may differ from st_distance() by rounding. */
static inline gboolean
st_point_within(StPoint a, StPoint b, double reach)
{
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= reach * reach;
}

static inline StPoint
st_point_between(StPoint a, StPoint b, double t)
{
  return (StPoint){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t};
}

static inline gboolean
st_rect_overlaps(StRect a, StRect b)
{
  return a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1;
}

static inline gboolean
st_rect_contains(StRect r, StPoint p)
{
  return p.x >= r.x0 && p.x <= r.x1 && p.y >= r.y0 && p.y <= r.y1;
}

static inline StRect
st_rect_spanning(StPoint a, StPoint b)
{
  return (StRect){MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
}

static inline StRect
st_rect_grow(StRect r, double by)
{
  return (StRect){r.x0 - by, r.y0 - by, r.x1 + by, r.y1 + by};
}

static inline StRect
st_rect_around(StPoint centre, double reach)
{
  return st_rect_grow(st_rect_spanning(centre, centre), reach);
}

/* As round(), which is a call, but it never gives -0. */
static inline double
st_round(double x)
{
  return fabs(x) < 0x1p52 ? (double)(gint64)(x + copysign(0.49999999999999994, x)) : x;
}

/* To 0.01 m, the precision that the rules work at. */
static inline StPoint
st_point_round(StPoint p)
{
  return (StPoint){st_round(p.x * 100) / 100, st_round(p.y * 100) / 100};
}

StPoint st_point_at_bearing(StPoint from, int degrees, double distance);
StPoint st_point_clamp(StPoint p, StRect within);
/* In [0, 360). For display only. */
double st_bearing(StPoint from, StPoint to);
StPoint st_segment_nearest(StPoint a, StPoint b, StPoint p);

StRect st_rect_union(StRect a, StRect b);
StRect st_rect_intersection(StRect a, StRect b);
StPoint st_rect_centre(StRect r);

StPath st_path_new(const StPoint *points, guint n);
void st_path_clear(StPath *path);
StRect st_path_bounds(StPath path);
/* The length of the walk from `start` through every point. */
double st_path_length_from(StPoint start, StPath path);
double st_path_distance(StPath path, gboolean closed, StPoint p);
/* By the even-odd rule, so a ring may cross itself. */
gboolean st_ring_contains(StPath ring, StPoint p);
/* The index of the point that starts it. */
guint st_ring_longest_side(StPath ring);
/* Positive when the ring runs clockwise on the map. */
double st_ring_area(StPath ring);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StPath, st_path_clear)
