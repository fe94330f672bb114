/* The pictures of markers. Each differs in shape as well as colour, so it reads in greyscale. */
#pragma once

#include "draw/pen.h"
#include "model/value.h"

enum {
  ST_GLYPH_RADIUS = 10
};

/* One marker of that type about the origin, within ST_GLYPH_RADIUS of the pen's units. A type that
 * a user has named gets a token whose colour, shape and letters follow from the name. */
void st_paint_marker_glyph(const StPen *pen, StId type);
StColour st_marker_colour(StId type);

/* These take a path in the pen's units, and the size of one billow, coil or stripe. */
void st_paint_smoke_cloud(const StPen *pen, StPath outline, double billow);
void st_paint_wire_coils(const StPen *pen, StPath line, double coil);
void st_paint_barrier(const StPen *pen, StPath line, double stripe);
void st_paint_mine(const StPen *pen, StPoint at, double radius);

/* Points at even steps of about `step` along a path, and never more than a few hundred. The ends of
 * an open path are among them. The caller clears it. */
StPath st_path_dup_even(StPath path, gboolean closed, double step);
