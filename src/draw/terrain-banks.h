/* The slopes beside a line that is raised or sunk. As on any map, the hachures taper downhill. */
#pragma once

#include "draw/pen.h"
#include "draw/terrain-plan.h"

/* Goes under the line's casing. `width` is the line's as it is painted. */
void st_paint_banks(const StPen *pen, const StFeature *line, double width);
