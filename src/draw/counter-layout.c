#include "draw/counter-layout.h"

#include "base/arrays.h"
#include "draw/counter-face.h"

enum {
  COUNTER_CM = 2,
  LEAST_POINTS = 25,
  MOST_POINTS = 96,
  MOST_STACKED = 5
};

double
st_counter_size(const StMap *map, double point)
{
  return CLAMP(COUNTER_CM * map->metres_per_cm, LEAST_POINTS * point, MOST_POINTS * point);
}

typedef struct {
  StPoint at;
  int height;
} Stack;

static gpointer
cell_key(StPoint at, double cell, int dx, int dy)
{
  return GUINT_TO_POINTER((guint)(lround(at.x / cell) + dx) * 65599U +
                          (guint)(lround(at.y / cell) + dy));
}

static Stack *
find_stack(GHashTable *stacks, StPoint at, double reach)
{
  for (int i = 0; i < 9; i++) {
    Stack *stack = g_hash_table_lookup(stacks, cell_key(at, reach, i % 3 - 1, i / 3 - 1));

    if (stack && st_distance(stack->at, at) <= reach)
      return stack;
  }
  return NULL;
}

/* Takes counters at their true places, and shifts those that lie on another. */
static void
stack_up(GArray *counters, double size, StPoint fanned)
{
  g_autoptr(GHashTable) stacks = g_hash_table_new(NULL, NULL);
  g_autofree Stack *storage = g_new(Stack, counters->len);
  double reach = size * 0.3;

  for (guint i = 0; i < counters->len; i++) {
    StPoint *centre = &g_array_index(counters, StPlaced, i).centre;
    Stack *stack = find_stack(stacks, *centre, reach);

    if (!stack) {
      storage[i] = (Stack){*centre, 0};
      g_hash_table_insert(stacks, cell_key(*centre, reach, 0, 0), &storage[i]);
    } else if (st_distance(stack->at, fanned) <= reach) {
      *centre = (StPoint){stack->at.x + ++stack->height * size * 1.2, stack->at.y};
    } else {
      stack->height = MIN(stack->height + 1, MOST_STACKED);
      *centre = (StPoint){stack->at.x - stack->height * size * 0.4,
                          stack->at.y + stack->height * size * 0.4};
    }
  }
}

/* Not under a hip, off the table, or first shown by a step. */
static gboolean
shows_at_set_up(const StCounter *counter)
{
  return counter->piece->node.parent == &counter->side->node && st_point_is_set(counter->piece->at);
}

StCounterLayout
st_counter_layout_new(const StPosition *position, double point, StPoint fanned)
{
  StCounterLayout layout = {position, st_counter_size(st_scenario_map(position->scenario), point),
                            g_array_new(FALSE, FALSE, sizeof(StPlaced)),
                            g_array_new(FALSE, FALSE, sizeof(StPlaced))};

  ST_EACH_COUNTER(counter, position) {
    if (st_counter_shows(counter))
      g_array_append_vals(layout.placed, &(StPlaced){counter, counter->at}, 1);
    if (shows_at_set_up(counter))
      g_array_append_vals(layout.set_up, &(StPlaced){counter, counter->piece->at}, 1);
  }
  stack_up(layout.placed, layout.size, fanned);
  stack_up(layout.set_up, layout.size, ST_NOWHERE);
  return layout;
}

void
st_counter_layout_clear(StCounterLayout *layout)
{
  g_clear_pointer(&layout->placed, g_array_unref);
  g_clear_pointer(&layout->set_up, g_array_unref);
}

static void
clamp_centres(GArray *counters, StRect within)
{
  for (ST_ITEMS(StPlaced, placed, counters))
    placed->centre = st_point_clamp(placed->centre, within);
}

void
st_counter_layout_keep_within(StCounterLayout *layout, StRect bounds)
{
  double room = fmin(bounds.x1 - bounds.x0, bounds.y1 - bounds.y0) / 2;
  StRect centres = st_rect_grow(bounds, -fmin(layout->size * ST_FACE_REACH, room));

  clamp_centres(layout->placed, centres);
  clamp_centres(layout->set_up, centres);
}

StRect
st_counter_layout_box(const StCounterLayout *layout, StPoint centre)
{
  return st_rect_around(centre, layout->size / 2);
}

StPoint
st_counter_layout_centre(const StCounterLayout *layout, const StCounter *counter)
{
  const StCounter *carrier = counter ? st_position_carrier(layout->position, counter) : NULL;
  const StCounter *top =
      counter ? st_position_top(layout->position, carrier ? carrier : counter) : NULL;

  for (guint i = 0; i < layout->placed->len; i++)
    if (st_counter_layout_get(layout, i)->counter == top)
      return st_counter_layout_get(layout, i)->centre;
  return top ? top->at : ST_NOWHERE;
}

const StCounter *
st_counter_layout_pick(const StCounterLayout *layout, StPoint at)
{
  for (guint i = layout->placed->len; i-- > 0;)
    if (st_rect_contains(st_counter_layout_box(layout, st_counter_layout_get(layout, i)->centre),
                         at))
      return st_counter_layout_get(layout, i)->counter;
  return NULL;
}

StRect
st_counter_layout_room(const StCounterLayout *layout, StPoint centre)
{
  return st_rect_grow(st_counter_layout_box(layout, centre), layout->size * 0.08);
}

static void
reserve(const StCounterLayout *layout, const GArray *counters, StLabelSpace *space)
{
  for (guint i = 0; i < counters->len; i++) {
    StRect box = st_counter_layout_room(layout, g_array_index(counters, StPlaced, i).centre);

    if (st_rect_overlaps(box, space->within))
      st_label_space_take_counter(space, box);
  }
}

void
st_counter_layout_hide(StCounterLayout *layout)
{
  g_array_set_size(layout->placed, 0);
  g_array_set_size(layout->set_up, 0);
}

void
st_counter_layout_reserve(const StCounterLayout *layout, StLabelSpace *space)
{
  reserve(layout, layout->placed, space);
}

void
st_counter_layout_reserve_set_up(const StCounterLayout *layout, StLabelSpace *space)
{
  reserve(layout, layout->set_up, space);
}
