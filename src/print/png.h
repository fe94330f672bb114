/* Writes PNG several times faster than Cairo does, in a somewhat larger file. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* `image` is opaque. */
void st_png_append(GByteArray *out, cairo_surface_t *image);
