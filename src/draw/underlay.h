/* Where a tracing picture lies. It is a parallelogram, since a fit to three points may skew it. */
#pragma once

#include "draw/raster.h"
#include "model/scenario.h"

/* From the picture, whose width counts as 1, to the table. */
cairo_matrix_t st_underlay_get_matrix(const StUnderlay *underlay);
/* FALSE, changing nothing, if that mirrors or flattens it, or passes what a file may hold. */
gboolean st_underlay_set_matrix(StUnderlay *underlay, const cairo_matrix_t *matrix);

/* Clockwise from the picture's top left. */
void st_underlay_get_corners(const StUnderlay *underlay, StPoint corners[4]);

void st_paint_underlay(const StPen *pen, const StRaster *picture, const cairo_matrix_t *matrix,
                       double opacity);
