#include "print/paragraph-cache.h"

#include <string.h>

enum {
  MOST_BYTES = 256 * 1024 /* of keys; a letter's glyph takes some 40 times as much */
};

struct StParagraphCache {
  GHashTable *layouts; /* by dup_key() */
  gsize bytes;
};

StParagraphCache *
st_paragraph_cache_new(void)
{
  StParagraphCache *cache = g_new0(StParagraphCache, 1);

  cache->layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
  return cache;
}

void
st_paragraph_cache_free(StParagraphCache *cache)
{
  g_hash_table_unref(cache->layouts);
  g_free(cache);
}

static char *
dup_key(PangoLayout *layout, const StFont *font)
{
  PangoAttrList *attributes = pango_layout_get_attributes(layout);
  g_autofree char *styles = attributes ? pango_attr_list_to_string(attributes) : g_strdup("");

  return g_strdup_printf("%a %d%d%d %d %d %d%d %s|%s", font->size, font->bold, font->italic,
                         font->serif, pango_layout_get_width(layout),
                         pango_layout_get_height(layout), pango_layout_get_alignment(layout),
                         pango_layout_get_ellipsize(layout), styles, pango_layout_get_text(layout));
}

PangoLayout *
st_paragraph_cache_exchange(StParagraphCache *cache, PangoLayout *layout, const StFont *font)
{
  if (!cache)
    return layout;

  g_autofree char *key = dup_key(layout, font);
  PangoLayout *earlier = g_hash_table_lookup(cache->layouts, key);

  if (earlier) {
    g_object_unref(layout);
    return g_object_ref(earlier);
  }
  if (cache->bytes > MOST_BYTES) {
    g_hash_table_remove_all(cache->layouts);
    cache->bytes = 0;
  }
  cache->bytes += strlen(key);
  g_hash_table_insert(cache->layouts, g_steal_pointer(&key), g_object_ref(layout));
  return layout;
}
