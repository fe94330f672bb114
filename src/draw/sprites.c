#include "draw/sprites.h"

#include "draw/svg-brush.h"

#include <string.h>

enum {
  MOST_SPRITES = 2000,
  LARGEST_SUBJECT = 128
};

typedef struct {
  double pixels;
  gsize size;
  guint32 subject[LARGEST_SUBJECT / 4];
} Key;

static guint
hash_key(gconstpointer data)
{
  const Key *key = data;
  guint hash = (guint)key->pixels;

  for (gsize i = 0; i * 4 < key->size; i++)
    hash = hash * 31 + key->subject[i];
  return hash;
}

static gboolean
keys_equal(gconstpointer a, gconstpointer b)
{
  return memcmp(a, b, offsetof(Key, subject) + ((const Key *)a)->size) == 0;
}

StSprites *
st_sprites_new(void)
{
  return g_hash_table_new_full(hash_key, keys_equal, g_free, (GDestroyNotify)cairo_surface_destroy);
}

static cairo_surface_t *
surface_for(StSprites *sprites, const StSprite *sprite, double pixels, int reach)
{
  Key key = {.pixels = pixels, .size = sprite->subject_size};

  g_assert(key.size <= sizeof key.subject);
  memcpy(key.subject, sprite->subject, key.size);

  cairo_surface_t *surface = g_hash_table_lookup(sprites, &key);

  if (!surface) {
    surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * reach, 2 * reach);

    g_autoptr(cairo_t) cr = cairo_create(surface);

    sprite->paint(&(StPen){cr, 1}, sprite->subject, (StPoint){reach, reach}, pixels);
    if (g_hash_table_size(sprites) >= MOST_SPRITES)
      g_hash_table_remove_all(sprites);
    g_hash_table_insert(sprites, g_memdup2(&key, sizeof key), surface);
  }
  return surface;
}

void
st_sprites_stamp(StSprites *sprites, const StPen *pen, const StSprite *sprite, StPoint centre,
                 double size)
{
  cairo_matrix_t to_device;

  if (st_svg_brush_of(pen->cr)) {
    st_svg_brush_stamp(st_svg_brush_of(pen->cr), sprite, centre, size);
    return;
  }
  if (!sprites) {
    sprite->paint(pen, sprite->subject, centre, size);
    return;
  }
  cairo_get_matrix(pen->cr, &to_device);
  cairo_matrix_transform_point(&to_device, &centre.x, &centre.y);

  double pixels = round(size * to_device.xx);
  int reach = (int)ceil(pixels * sprite->reach) + 1;

  cairo_save(pen->cr);
  cairo_identity_matrix(pen->cr);
  cairo_set_source_surface(pen->cr, surface_for(sprites, sprite, pixels, reach),
                           round(centre.x) - reach, round(centre.y) - reach);
  cairo_paint(pen->cr);
  cairo_restore(pen->cr);
}
