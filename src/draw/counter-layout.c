#include "draw/counter-layout.h"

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

StCounterLayout
st_counter_layout_new(const StPosition *position, double point, StPoint fanned)
{
  StCounterLayout layout = {position, st_counter_size(st_scenario_map(position->scenario), point),
                            g_array_new(FALSE, FALSE, sizeof(StPlaced))};
  g_autoptr(GHashTable) stacks = g_hash_table_new(NULL, NULL);
  g_autofree Stack *storage = g_new(Stack, position->n_counters);
  double reach = layout.size * 0.3;

  for (guint i = 0; i < position->n_counters; i++) {
    StPlaced placed = {&position->counters[i], position->counters[i].at};

    if (!st_counter_shows(placed.counter))
      continue;

    Stack *stack = find_stack(stacks, placed.centre, reach);

    if (!stack) {
      storage[i] = (Stack){placed.centre, 0};
      g_hash_table_insert(stacks, cell_key(placed.centre, reach, 0, 0), &storage[i]);
    } else if (st_distance(stack->at, fanned) <= reach) {
      placed.centre = (StPoint){stack->at.x + ++stack->height * layout.size * 1.2, stack->at.y};
    } else {
      stack->height = MIN(stack->height + 1, MOST_STACKED);
      placed.centre = (StPoint){stack->at.x - stack->height * layout.size * 0.4,
                                stack->at.y + stack->height * layout.size * 0.4};
    }
    g_array_append_val(layout.placed, placed);
  }
  return layout;
}

void
st_counter_layout_clear(StCounterLayout *layout)
{
  g_clear_pointer(&layout->placed, g_array_unref);
}

void
st_counter_layout_keep_within(StCounterLayout *layout, StRect bounds)
{
  double room = fmin(bounds.x1 - bounds.x0, bounds.y1 - bounds.y0) / 2;
  StRect centres = st_rect_grow(bounds, -fmin(layout->size * ST_FACE_REACH, room));

  for (guint i = 0; i < layout->placed->len; i++) {
    StPlaced *placed = &g_array_index(layout->placed, StPlaced, i);

    placed->centre = st_point_clamp(placed->centre, centres);
  }
}

StRect
st_counter_layout_box(const StCounterLayout *layout, StPoint centre)
{
  return st_rect_grow(st_rect_spanning(centre, centre), layout->size / 2);
}

StPoint
st_counter_layout_centre(const StCounterLayout *layout, const StCounter *counter)
{
  const StCounter *top = counter ? st_position_top(layout->position, counter) : NULL;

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

void
st_counter_layout_reserve(const StCounterLayout *layout, StLabelSpace *space)
{
  for (guint i = 0; i < layout->placed->len; i++) {
    StRect box = st_counter_layout_box(layout, st_counter_layout_get(layout, i)->centre);

    if (st_rect_overlaps(box, space->within))
      st_label_space_take(space, st_rect_grow(box, layout->size * 0.08));
  }
}
