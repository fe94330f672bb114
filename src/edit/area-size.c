#include "edit/area-size.h"

#define LEAST_METRES 0.1
#define MOST_METRES 100000

/* The area's own axes, and its box in them. */
typedef struct {
  StPoint way; /* a unit vector */
  StRect box;
} Frame;

static StPoint
into_frame(StPoint way, StPoint p)
{
  return (StPoint){p.x * way.x + p.y * way.y, p.y * way.x - p.x * way.y};
}

static Frame
frame_of(StPath ring)
{
  Frame frame = {{1, 0}, {0, 0, 0, 0}};

  if (ring.n < 2)
    return frame;

  guint side = ring.n == 4 ? 0 : st_ring_longest_side(ring);
  StPoint a = ring.points[side], b = ring.points[(side + 1) % ring.n];
  double length = st_distance(a, b);

  if (length > 0)
    frame.way = (StPoint){(b.x - a.x) / length, (b.y - a.y) / length};
  frame.box = ST_EMPTY_RECT;
  for (guint i = 0; i < ring.n; i++)
    frame.box = st_rect_union(frame.box, st_rect_around(into_frame(frame.way, ring.points[i]), 0));
  return frame;
}

StPoint
st_area_size(const StShape *area)
{
  StRect box = frame_of(area->points).box;

  return (StPoint){box.x1 - box.x0, box.y1 - box.y0};
}

static void
stretch(StHistory *history, StShape *shape, Frame frame, StPoint by)
{
  StShape *values = st_node_copy_values(shape);
  StPoint middle = st_rect_centre(frame.box), back = {frame.way.x, -frame.way.y};

  for (guint i = 0; i < values->points.n; i++) {
    StPoint p = into_frame(frame.way, values->points.points[i]);

    p = into_frame(
        back, (StPoint){middle.x + (p.x - middle.x) * by.x, middle.y + (p.y - middle.y) * by.y});
    values->points.points[i] =
        st_point_round(st_point_clamp(p, st_rect_grow((StRect){0}, st_metres_type.max)));
  }
  st_history_change(history, shape, values);
}

void
st_edit_resize_area(StHistory *history, StShape *area, StPoint size)
{
  Frame frame = frame_of(area->points);
  StPoint was = st_area_size(area);

  if (MIN(was.x, was.y) < 0.01)
    return;

  StPoint by = {size.x / was.x, size.y / was.y};

  stretch(history, area, frame, by);
  ST_EACH(StShape, hole, area, st_hole_element)
    stretch(history, hole, frame, by);
}

gboolean
st_size_parse_typed(const char *text, StLengthUnit usual, double metres_per_cm, StPoint *size)
{
  g_auto(GStrv) parts = g_regex_split_simple("[×xX*]", text, 0, 0);
  guint n = g_strv_length(parts);
  StLength along, across;

  if (n < 1 || n > 2 || !st_length_parse_typed(parts[n - 1], usual, &across) ||
      !st_length_parse_typed(parts[0], across.unit, &along) ||
      !st_length_parse_typed(parts[n - 1], along.unit, &across))
    return FALSE;
  *size =
      (StPoint){st_length_metres(along, metres_per_cm), st_length_metres(across, metres_per_cm)};
  return MIN(size->x, size->y) >= LEAST_METRES && MAX(size->x, size->y) <= MOST_METRES;
}
