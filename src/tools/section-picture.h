/* Paints the sight tool's line from the side. */
#pragma once

#include "draw/pen.h"
#include "measure/cross-section.h"

/* The pen is in points. Heights are stretched to fill the box, and `map` gives the theme. */
void st_paint_cross_section(const StPen *pen, const StCrossSection *section, const StMap *map,
                            StRect box);
