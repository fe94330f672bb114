/* Where the reinforcements that are still to enter will come on. A side's view has only its own. */
#pragma once

#include "draw/lettering.h"
#include "model/position.h"

void st_paint_entries(const StPen *pen, const StPosition *position);
/* The turn of each, where there is room. */
void st_paint_entry_names(const StPen *pen, const StPosition *position, StLabelSpace *space);
