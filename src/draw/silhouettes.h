/* Pictures of troops, to stand on counters in place of military symbols. */
#pragma once

#include "draw/raster.h"
#include "model/rules.h"

/* In a frame as for st_paint_symbol(). A plain symbol has no silhouette, and gets the symbol. */
void st_paint_silhouette(const StPen *pen, StSymbol symbol, StRect frame, StColour ink);

/* A unit's own picture, decoded once and kept until the program ends, so that equal pictures are
 * one pointer. NULL if it is no picture, or there are too many. Any thread may call it. */
const StRaster *st_counter_picture(GRefString *base64);
/* As large as fits in `box`. */
void st_paint_counter_picture(const StPen *pen, const StRaster *picture, StRect box);
