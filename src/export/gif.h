/* An animated GIF, through giflib. A frame stores only what differs from the one before. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct StGif StGif;

/* Every image is opaque, and of one size. The 255 colours are chosen from `samples`, which are
 * pixels in Cairo's RGB24. */
StGif *st_gif_new(int width, int height, const GArray *samples);
void st_gif_add_frame(StGif *gif, cairo_surface_t *image, double seconds);
/* No frame may follow. */
GBytes *st_gif_finish(StGif *gif);
void st_gif_free(StGif *gif);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGif, st_gif_free)
