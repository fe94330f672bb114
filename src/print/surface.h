/* Cairo surfaces that write to memory, so that a file is only touched once its content is whole.
 * They carry no date, so the same input gives the same bytes. */
#pragma once

#include "draw/pen.h"

/* Sizes are in points. `out` must outlive the surface. */
cairo_surface_t *st_pdf_surface_new(GByteArray *out, double width, double height,
                                    const char *title);

/* Finishes the surface, writing an image surface as PNG, and takes what is in `out`. */
GBytes *st_surface_finish(cairo_t *cr, GByteArray *out, GError **error);
