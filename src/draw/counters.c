#include "draw/counters.h"

#include <string.h>

enum {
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
      st_pen_stroke_cased(pen, st_side_line_colour(fallen->side), 2, 0);
    }
  }
  for (guint i = 0; i < layout->placed->len; i++) {
    const StPlaced *placed = st_counter_layout_get(layout, i);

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
    if (st_counter_layout_get(layout, i)->counter->kind == ST_COUNTER_UNIT &&
        st_rect_contains(space->within, st_counter_layout_get(layout, i)->centre))
      g_ptr_array_add(named, (gpointer)st_counter_layout_get(layout, i));
  /* In such a crowd, names would hide the map. */
  for (guint i = 0; i < named->len && named->len <= MOST_NAMES; i++) {
    const StPlaced *placed = named->pdata[i];

    st_pen_label(pen, space, st_counter_layout_room(layout, placed->centre),
                 st_node_name(placed->counter->piece), &(StFont){10, ST_INK, .halo = TRUE});
  }
}
