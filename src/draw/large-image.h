/* An image of millions of pixels. Where the system has huge pages it uses them, since a fault for
 * every 4 kB takes longer than painting those pixels. */
#pragma once

#include <cairo.h>

/* For the formats with four bytes a pixel. It starts as zeros, like any of Cairo's. */
cairo_surface_t *st_large_image_new(cairo_format_t format, int width, int height);
