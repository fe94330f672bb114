#include "draw/label-space.h"

StLabelSpace
st_label_space_new(StRect within)
{
  return (StLabelSpace){within, g_array_new(FALSE, FALSE, sizeof(StRect)),
                        g_array_new(FALSE, FALSE, sizeof(StRect)),
                        g_array_new(FALSE, FALSE, sizeof(StRect))};
}

StLabelSpace
st_label_space_copy(const StLabelSpace *space)
{
  return (StLabelSpace){space->within, g_array_copy(space->taken), g_array_copy(space->counters),
                        g_array_copy(space->labels)};
}

void
st_label_space_clear(StLabelSpace *space)
{
  g_clear_pointer(&space->taken, g_array_unref);
  g_clear_pointer(&space->counters, g_array_unref);
  g_clear_pointer(&space->labels, g_array_unref);
}

void
st_label_space_take(StLabelSpace *space, StRect box)
{
  g_array_append_val(space->taken, box);
}

void
st_label_space_take_counter(StLabelSpace *space, StRect box)
{
  st_label_space_take(space, box);
  g_array_append_val(space->counters, box);
}

/* Whether a label at `at` would be read as another counter's. A stack counts as one. */
static gboolean
misleads(const StLabelSpace *space, StRect anchor, StPoint at)
{
  double own = st_distance(at, st_rect_centre(anchor));
  gboolean is_counter = FALSE, nearer = FALSE;

  for (guint i = 0; i < space->counters->len; i++) {
    StRect box = g_array_index(space->counters, StRect, i);

    is_counter |= box.x0 == anchor.x0 && box.y0 == anchor.y0 && box.x1 == anchor.x1;
    nearer |= !st_rect_contains(anchor, st_rect_centre(box)) &&
              st_distance(at, st_rect_centre(box)) < own;
  }
  return is_counter && nearer;
}

static double
shared_area(StRect a, StRect b)
{
  StRect both = st_rect_intersection(a, b);

  return both.x1 > both.x0 && both.y1 > both.y0 ? (both.x1 - both.x0) * (both.y1 - both.y0) : 0;
}

/* The share of the box that is covered, with what sticks out of the space counted double. */
static double
crowding(const StLabelSpace *space, StRect box)
{
  double area = shared_area(box, box);
  double covered = 2 * (area - shared_area(box, space->within));

  for (guint i = 0; i < space->taken->len; i++)
    covered += shared_area(box, g_array_index(space->taken, StRect, i));
  return area > 0 ? covered / area : 0;
}

gboolean
st_label_space_place(StLabelSpace *space, StRect anchor, StPoint size, int rings, gboolean insist,
                     StRect *box)
{
  static const StPoint ways[] = {{0, 1}, {1, 0},  {0, -1}, {-1, 0},
                                 {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
  const double slight = 0.02;
  StPoint centre = st_rect_centre(anchor);
  double least = INFINITY;

  for (guint i = 0; i < (guint)rings * G_N_ELEMENTS(ways) && least > slight; i++) {
    StPoint way = ways[i % G_N_ELEMENTS(ways)];
    guint ring = i / G_N_ELEMENTS(ways);
    double gap = ring * size.y * 0.7;
    double x = centre.x + way.x * ((anchor.x1 - anchor.x0 + size.x) / 2 + gap) - size.x / 2;
    double y = centre.y + way.y * ((anchor.y1 - anchor.y0 + size.y) / 2 + gap) - size.y / 2;
    StRect candidate = {x, y, x + size.x, y + size.y};
    double crowd = crowding(space, candidate);

    if (crowd < least && (insist || !misleads(space, anchor, st_rect_centre(candidate)))) {
      least = crowd;
      *box = candidate;
    }
  }
  if (isinf(least) || (least > slight && !insist))
    return FALSE;
  st_label_space_take(space, *box);
  g_array_append_val(space->labels, *box);
  return TRUE;
}

StRect
st_label_space_dodge(const StLabelSpace *space, StRect box, StRect within)
{
  const int most_steps = 5;
  /* In shares of the box that is covered: a step is worth taking only if it frees more. */
  const double cost_of_step = 0.004;
  double step = (box.y1 - box.y0) / 2, least = INFINITY;
  StRect reach = st_rect_grow(box, most_steps * step), best = box;
  g_auto(StLabelSpace) near = st_label_space_new(within);

  for (guint i = 0; i < space->taken->len; i++)
    if (st_rect_overlaps(g_array_index(space->taken, StRect, i), reach))
      st_label_space_take(&near, g_array_index(space->taken, StRect, i));
  for (int down = -most_steps; down <= most_steps; down++) {
    for (int right = -most_steps; right <= most_steps; right++) {
      StRect moved = {box.x0 + right * step, box.y0 + down * step, box.x1 + right * step,
                      box.y1 + down * step};
      double cost = cost_of_step * hypot(right, down);

      cost += cost < least ? crowding(&near, moved) : 0;
      if (cost < least) {
        least = cost;
        best = moved;
      }
    }
  }
  return best;
}
