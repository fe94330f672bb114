/* Small pictures kept for reuse on an image, where copying is many times faster than painting. */
#pragma once

#include "draw/pen.h"

/* For one thread; g_hash_table_unref() frees it. */
typedef GHashTable StSprites;
StSprites *st_sprites_new(void);

typedef struct {
  void (*paint)(const StPen *pen, gconstpointer subject, StPoint centre, double size);
  gconstpointer subject; /* all that the picture depends on, compared as bytes */
  gsize subject_size;
  double reach; /* from its centre, in sizes */
} StSprite;

/* With `sprites` it lands on whole pixels. Without, it is painted afresh, or in an SVG reused. */
void st_sprites_stamp(StSprites *sprites, const StPen *pen, const StSprite *sprite, StPoint centre,
                      double size);
