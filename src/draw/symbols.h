/* Military symbols in the style of APP-6. */
#pragma once

#include "draw/pen.h"
#include "model/rules.h"

/* The frame and what is in it. `frame` is about half as wide again as it is high. */
void st_paint_symbol(const StPen *pen, StSymbol symbol, StRect frame, StColour ink);
