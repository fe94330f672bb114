/* Paints the counters of a layout, and their names. */
#pragma once

#include "draw/counter-face.h"
#include "draw/counter-layout.h"
#include "draw/lettering.h"
#include "draw/sprites.h"

/* `sprites` is NULL for vector output. */
void st_paint_counters(const StPen *pen, const StCounterLayout *layout, const StRuleset *rules,
                       StSprites *sprites);
/* Of units, where there is room. */
void st_paint_counter_names(const StPen *pen, const StCounterLayout *layout, StLabelSpace *space);
