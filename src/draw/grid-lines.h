/* The lettered squares, and within them hexes or, from close up, single centimetres or inches. */
#pragma once

#include "draw/pen.h"
#include "model/scenario.h"

void st_paint_grid(const StPen *pen, const StMap *map);
