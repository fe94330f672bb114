/* What every map carries at its edges: the grid's letters and numbers, a scale bar, a north arrow
 * and the credit for its ground. */
#pragma once

#include "draw/lettering.h"
#include "model/scenario.h"

/* `frame` is the part of the map that is on show. */
void st_paint_furniture(const StPen *pen, const StMap *map, StRect frame);
void st_paint_some_furniture(const StPen *pen, const StMap *map, StRect frame, gboolean grid_names,
                             gboolean scale);
/* Whom the ground is owed to. It goes on last, so that nothing covers it. */
void st_paint_credit(const StPen *pen, const StMap *map, StRect frame);
