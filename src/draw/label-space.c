#include "draw/label-space.h"

#include "base/arrays.h"

enum {
  N_WAYS = 8,
  LEADER_RINGS = 4
};

/* Of a box: as much as may be covered. */
#define SLIGHT 0.02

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

/* The nth place to try: all round the anchor, and then round again further out. */
static StRect
box_beside(StRect anchor, StPoint size, guint n)
{
  static const StPoint ways[N_WAYS] = {{0, 1}, {1, 0},  {0, -1}, {-1, 0},
                                       {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
  StPoint centre = st_rect_centre(anchor), way = ways[n % N_WAYS];
  guint ring = n / N_WAYS;
  double gap = ring * size.y * 0.7;
  double x = centre.x + way.x * ((anchor.x1 - anchor.x0 + size.x) / 2 + gap) - size.x / 2;
  double y = centre.y + way.y * ((anchor.y1 - anchor.y0 + size.y) / 2 + gap) - size.y / 2;

  return (StRect){x, y, x + size.x, y + size.y};
}

gboolean
st_label_space_place(StLabelSpace *space, StRect anchor, StPoint size, int rings, gboolean insist,
                     StRect *box)
{
  double least = INFINITY;

  for (guint i = 0; i < (guint)rings * N_WAYS && least > SLIGHT; i++) {
    StRect candidate = box_beside(anchor, size, i);
    double crowd = crowding(space, candidate);

    if (crowd < least && (insist || !misleads(space, anchor, st_rect_centre(candidate)))) {
      least = crowd;
      *box = candidate;
    }
  }
  if (isinf(least) || (least > SLIGHT && !insist))
    return FALSE;
  st_label_space_take(space, *box);
  g_array_append_val(space->labels, *box);
  return TRUE;
}

static gboolean
touches_any(const GArray *boxes, StRect box)
{
  for (ST_ITEMS(const StRect, other, boxes))
    if (shared_area(box, *other) > 0)
      return TRUE;
  return FALSE;
}

/* From the edge of the name to that of its owner. FALSE if it would cross something. */
static gboolean
find_leader(const GArray *obstacles, StRect anchor, StRect name, StPoint leader[2])
{
  enum {
    SAMPLES = 8
  };
  StRect body = st_rect_grow(anchor, -0.12 * fmin(anchor.x1 - anchor.x0, anchor.y1 - anchor.y0));

  leader[0] =
      st_point_clamp(st_rect_centre(anchor), st_rect_grow(name, -0.1 * (name.y1 - name.y0)));
  leader[1] = st_point_clamp(leader[0], body);
  for (int i = 1; i < SAMPLES; i++)
    for (ST_ITEMS(const StRect, other, obstacles))
      if (st_rect_contains(*other, st_point_between(leader[0], leader[1], (double)i / SAMPLES)))
        return FALSE;
  return TRUE;
}

gboolean
st_label_space_place_name(StLabelSpace *space, StRect anchor, const GArray *rivals, StPoint size,
                          StRect *box, StPoint leader[2])
{
  StRect reach = st_rect_grow(anchor, size.x + LEADER_RINGS * size.y);
  g_auto(StLabelSpace) near = st_label_space_new(space->within);
  guint n_tries = N_WAYS * LEADER_RINGS, i;

  for (ST_ITEMS(const StRect, taken, space->taken))
    if (st_rect_overlaps(*taken, reach))
      st_label_space_take(&near, *taken);
  /* A stack counts as one. */
  for (ST_ITEMS(const StRect, rival, rivals))
    if (st_rect_overlaps(*rival, reach) && !st_rect_contains(anchor, st_rect_centre(*rival)))
      g_array_append_val(near.counters, *rival);
  for (i = 0; i < N_WAYS / 2; i++) {
    *box = box_beside(anchor, size, i);
    if (crowding(&near, *box) <= SLIGHT &&
        !touches_any(near.counters, st_rect_grow(*box, size.y / 2)))
      break;
  }
  leader[0] = leader[1] = ST_NOWHERE;
  if (i == N_WAYS / 2) {
    for (i = N_WAYS; i < n_tries; i++) {
      *box = box_beside(anchor, size, i);
      if (crowding(&near, *box) <= SLIGHT && find_leader(near.counters, anchor, *box, leader))
        break;
    }
    if (i == n_tries)
      return FALSE;
    st_label_space_take(space, st_rect_grow(st_rect_spanning(leader[0], leader[1]), size.y / 10));
  }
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
