/* Images to paint whole frames on. Handing GTK one finished image is several times quicker than
 * having it record each stroke and play it back. */
#pragma once

#include <gtk/gtk.h>

/* Zeroed, it is ready. GTK holds the last frame while the next is painted, so there are two. */
typedef struct {
  cairo_surface_t *images[2];
  guint turn;
} StFrameBuffers;

/* A context in the widget's units, on an image of its size that still holds an old frame. */
cairo_t *st_frame_buffers_begin(StFrameBuffers *buffers, GtkWidget *widget);
void st_frame_buffers_show(StFrameBuffers *buffers, GtkWidget *widget, GtkSnapshot *snapshot);
void st_frame_buffers_clear(StFrameBuffers *buffers);
