/* Shows a finished image in a widget without copying it. GTK's software renderer would convert a
 * texture pixel by pixel, and Cairo would copy an image that is an ordinary source. */
#pragma once

#include <gtk/gtk.h>

/* Takes the image, which must never change again. It has `density` pixels to the widget's unit. */
void st_snapshot_take_image(GtkSnapshot *snapshot, cairo_surface_t *image, int density);
