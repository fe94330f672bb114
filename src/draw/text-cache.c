#include "draw/text-cache.h"

enum {
  MOST_TEXTS = 2000,
  MOST_PIXELS = 200000
};

struct StTextCache {
  GHashTable *layouts; /* by key_of() */
  GHashTable *sprites; /* by layout */
};

typedef struct {
  cairo_surface_t *image;
  double scale;   /* pixels in a point */
  StColour paper; /* of its halo */
  int left, top;
} Sprite;

static const cairo_user_data_key_t cache_key;

static void
free_sprite(gpointer data)
{
  g_clear_pointer(&((Sprite *)data)->image, cairo_surface_destroy);
  g_free(data);
}

StTextCache *
st_text_cache_new(void)
{
  StTextCache *cache = g_new(StTextCache, 1);

  cache->layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
  cache->sprites = g_hash_table_new_full(NULL, NULL, NULL, free_sprite);
  return cache;
}

void
st_text_cache_free(StTextCache *cache)
{
  g_hash_table_unref(cache->layouts);
  g_hash_table_unref(cache->sprites);
  g_free(cache);
}

void
st_text_cache_attach(StTextCache *cache, cairo_t *cr)
{
  cairo_set_user_data(cr, &cache_key, cache, NULL);
}

static char *
key_of(const char *text, const StFont *font, int width)
{
  return g_strdup_printf("%d %x %d%d%d%d %d %s", (int)(font->size * 100), font->colour, font->bold,
                         font->italic, font->serif, font->halo, width, text ? text : "");
}

PangoLayout *
st_text_cache_dup(const StPen *pen, const char *text, const StFont *font, int width)
{
  const StTextCache *cache = cairo_get_user_data(pen->cr, &cache_key);
  g_autofree char *key = cache ? key_of(text, font, width) : NULL;
  PangoLayout *layout = cache ? g_hash_table_lookup(cache->layouts, key) : NULL;

  return layout ? g_object_ref(layout) : NULL;
}

void
st_text_cache_keep(const StPen *pen, PangoLayout *layout, const StFont *font, int width)
{
  const StTextCache *cache = cairo_get_user_data(pen->cr, &cache_key);

  if (!cache)
    return;
  if (g_hash_table_size(cache->sprites) >= MOST_TEXTS) {
    g_hash_table_remove_all(cache->sprites);
    g_hash_table_remove_all(cache->layouts);
  }

  g_autofree char *key = key_of(pango_layout_get_text(layout), font, width);

  if (g_hash_table_contains(cache->layouts, key))
    return;
  g_hash_table_insert(cache->layouts, g_steal_pointer(&key), g_object_ref(layout));
  g_hash_table_insert(cache->sprites, layout, g_new0(Sprite, 1));
}

static void
paint_sprite(Sprite *sprite, PangoLayout *layout, const StFont *font, double scale)
{
  PangoRectangle ink;
  double margin = font->size * 0.15 + 1;

  pango_layout_get_pixel_extents(layout, &ink, NULL);
  g_clear_pointer(&sprite->image, cairo_surface_destroy);
  sprite->scale = scale;
  sprite->left = (int)floor((ink.x - margin) * scale);
  sprite->top = (int)floor((ink.y - margin) * scale);

  double width = ceil((ink.width + 2 * margin) * scale) + 1;
  double height = ceil((ink.height + 2 * margin) * scale) + 1;

  if (width * height > MOST_PIXELS)
    return;
  sprite->image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)width, (int)height);

  g_autoptr(cairo_t) cr = cairo_create(sprite->image);

  st_pen_set_paper(&(StPen){cr, scale}, sprite->paper);
  st_pen_layout(&(StPen){cr, scale}, (StPoint){-sprite->left, -sprite->top}, layout, font);
}

gboolean
st_text_cache_stamp(const StPen *pen, StPoint at, PangoLayout *layout, const StFont *font)
{
  const StTextCache *cache = cairo_get_user_data(pen->cr, &cache_key);
  Sprite *sprite = cache ? g_hash_table_lookup(cache->sprites, layout) : NULL;
  cairo_matrix_t matrix;

  cairo_get_matrix(pen->cr, &matrix);
  if (!sprite || matrix.xy != 0)
    return FALSE;

  double scale = matrix.xx * pen->point;

  if (fabs(scale - sprite->scale) > 1e-3 || sprite->paper != st_pen_get_paper(pen)) {
    sprite->paper = st_pen_get_paper(pen);
    paint_sprite(sprite, layout, font, scale);
  }
  if (!sprite->image)
    return FALSE;
  cairo_matrix_transform_point(&matrix, &at.x, &at.y);
  cairo_save(pen->cr);
  cairo_identity_matrix(pen->cr);
  cairo_set_source_surface(pen->cr, sprite->image, round(at.x) + sprite->left,
                           round(at.y) + sprite->top);
  cairo_paint(pen->cr);
  cairo_restore(pen->cr);
  return TRUE;
}
