#include "draw/counters.h"

#include <string.h>

enum {
  COUNTER_CM = 2,
  LEAST_POINTS = 25,
  MOST_POINTS = 96,
  MOST_STACKED = 5,
  MOST_NAMES = 120,
  MOST_SPRITES = 2000
};

typedef struct {
  StFace face;
  double pixels;
} SpriteKey;

static guint
hash_key(gconstpointer key)
{
  guint hash = 0;

  for (gsize i = 0; i < sizeof(SpriteKey); i++)
    hash = hash * 31 + ((const guchar *)key)[i];
  return hash;
}

static gboolean
keys_equal(gconstpointer a, gconstpointer b)
{
  return memcmp(a, b, sizeof(SpriteKey)) == 0;
}

StSprites *
st_sprites_new(void)
{
  return g_hash_table_new_full(hash_key, keys_equal, g_free, (GDestroyNotify)cairo_surface_destroy);
}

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

static const StPlaced *
placed_at(const StCounterLayout *layout, guint i)
{
  return &g_array_index(layout->placed, StPlaced, i);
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
    if (placed_at(layout, i)->counter == top)
      return placed_at(layout, i)->centre;
  return top ? top->at : ST_NOWHERE;
}

const StCounter *
st_counter_layout_pick(const StCounterLayout *layout, StPoint at)
{
  for (guint i = layout->placed->len; i-- > 0;)
    if (st_rect_contains(st_counter_layout_box(layout, placed_at(layout, i)->centre), at))
      return placed_at(layout, i)->counter;
  return NULL;
}

void
st_counter_layout_reserve(const StCounterLayout *layout, StLabelSpace *space)
{
  for (guint i = 0; i < layout->placed->len; i++) {
    StRect box = st_counter_layout_box(layout, placed_at(layout, i)->centre);

    if (st_rect_overlaps(box, space->within))
      st_label_space_take(space, st_rect_grow(box, layout->size * 0.08));
  }
}

static cairo_surface_t *
sprite_for(StSprites *sprites, const SpriteKey *key, int reach)
{
  cairo_surface_t *sprite = g_hash_table_lookup(sprites, key);

  if (!sprite) {
    sprite = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * reach, 2 * reach);

    g_autoptr(cairo_t) cr = cairo_create(sprite);

    st_paint_face(&(StPen){cr, 1}, &key->face, (StPoint){reach, reach}, key->pixels);
    if (g_hash_table_size(sprites) >= MOST_SPRITES)
      g_hash_table_remove_all(sprites);
    g_hash_table_insert(sprites, g_memdup2(key, sizeof *key), sprite);
  }
  return sprite;
}

/* On whole pixels, where copying is many times faster than painting. */
static void
stamp(const StPen *pen, StSprites *sprites, const StFace *face, StPoint centre, double size)
{
  cairo_matrix_t to_device;

  cairo_get_matrix(pen->cr, &to_device);
  cairo_matrix_transform_point(&to_device, &centre.x, &centre.y);

  SpriteKey key = {*face, round(size * to_device.xx)};
  int reach = (int)ceil(key.pixels * ST_FACE_REACH) + 1;

  cairo_save(pen->cr);
  cairo_identity_matrix(pen->cr);
  cairo_set_source_surface(pen->cr, sprite_for(sprites, &key, reach), round(centre.x) - reach,
                           round(centre.y) - reach);
  cairo_paint(pen->cr);
  cairo_restore(pen->cr);
}

void
st_paint_counters(const StPen *pen, const StCounterLayout *layout, const StRuleset *rules,
                  StSprites *sprites)
{
  const StPosition *position = layout->position;
  StRect visible = st_rect_grow(st_pen_visible(pen), layout->size);

  for (guint i = 0; i < position->n_counters; i++) {
    const StCounter *fallen = &position->counters[i];

    if (fallen->status == ST_ELIMINATED && fallen->hip < 0 &&
        st_rect_contains(visible, fallen->at)) {
      st_pen_cross(pen, fallen->at, layout->size * 0.16);
      st_pen_stroke_cased(pen, st_side_colours(st_side_index(fallen->side))->line, 2, 0);
    }
  }
  for (guint i = 0; i < layout->placed->len; i++) {
    const StPlaced *placed = placed_at(layout, i);

    if (!st_rect_contains(visible, placed->centre))
      continue;

    StFace face = st_face_of_counter(position, placed->counter, rules);

    if (sprites)
      stamp(pen, sprites, &face, placed->centre, layout->size);
    else
      st_paint_face(pen, &face, placed->centre, layout->size);
  }
}

void
st_paint_counter_names(const StPen *pen, const StCounterLayout *layout, StLabelSpace *space)
{
  g_autoptr(GPtrArray) named = g_ptr_array_new();

  for (guint i = layout->placed->len; i-- > 0;)
    if (placed_at(layout, i)->counter->kind == ST_COUNTER_UNIT &&
        st_rect_contains(space->within, placed_at(layout, i)->centre))
      g_ptr_array_add(named, (gpointer)placed_at(layout, i));
  /* In such a crowd, names would hide the map. */
  for (guint i = 0; i < named->len && named->len <= MOST_NAMES; i++) {
    const StPlaced *placed = named->pdata[i];

    st_pen_label(pen, space,
                 st_rect_grow(st_counter_layout_box(layout, placed->centre), layout->size * 0.08),
                 st_node_name(placed->counter->piece), &(StFont){10, ST_INK, .halo = TRUE});
  }
}
