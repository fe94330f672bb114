/* What every map carries at its edges: the grid's letters and numbers, a scale bar, a north arrow
 * and the credit for its ground. */
#pragma once

#include "draw/lettering.h"
#include "model/scenario.h"

/* For the whole map. It takes its room in `space`, which may be NULL. */
void st_paint_furniture(const StPen *pen, const StMap *map, StLabelSpace *space);
/* `frame` is the part of the map that is on show. */
void st_paint_some_furniture(const StPen *pen, const StMap *map, StRect frame, gboolean grid_names,
                             gboolean scale, StLabelSpace *space);
/* Takes the room that the bar has when the whole map is on show. */
void st_reserve_scale_bar(const StMap *map, double point, StLabelSpace *space);
/* Whom the ground is owed to. It goes on last, so that nothing covers it. */
void st_paint_credit(const StPen *pen, const StMap *map, StRect frame);
