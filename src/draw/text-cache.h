/* Short texts, shaped and painted once, for a screen that shows the same ones frame after frame. */
#pragma once

#include "draw/lettering.h"

typedef struct StTextCache StTextCache;

StTextCache *st_text_cache_new(void);
void st_text_cache_free(StTextCache *cache);
/* Lettering on `cr`, whose units are pixels, uses the cache from now on. The cache must outlive
 * `cr`, and is for one thread. */
void st_text_cache_attach(StTextCache *cache, cairo_t *cr);

/* The rest is for lettering.c. Without a cache on the pen, nothing is found or kept. */

/* A new reference, or NULL. */
PangoLayout *st_text_cache_dup(const StPen *pen, const char *text, const StFont *font, int width);
void st_text_cache_keep(const StPen *pen, PangoLayout *layout, const StFont *font, int width);
/* Copies a kept layout to the nearest whole pixel. FALSE if it must be painted the slow way. */
gboolean st_text_cache_stamp(const StPen *pen, StPoint at, PangoLayout *layout, const StFont *font);
