/* The look of each kind of line. All casings of a layer go under all its cores, so that roads and
 * streams join cleanly. */
#pragma once

#include "draw/pen.h"
#include "draw/terrain-plan.h"

void st_paint_line_banks(const StPen *pen, const StFeature *line);
void st_paint_line_casing(const StPen *pen, const StFeature *line);
void st_paint_line_core(const StPen *pen, const StFeature *line);
