/* Paints a map's relief: hill shading, contours and their heights. */
#pragma once

#include "draw/terrain-plan.h"

/* It does nothing for a flat map. The heights keep off the plan's roads, water and buildings. */
void st_paint_relief(const StPen *pen, const StTerrainPlan *plan);
/* Two contours, for a key. */
void st_paint_contour_swatch(const StPen *pen, const StMap *map, StRect box);
