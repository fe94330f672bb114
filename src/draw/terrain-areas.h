/* The look of each kind of area. Patterns are fixed to the ground, so tiles meet without seams. */
#pragma once

#include "draw/pen.h"
#include "draw/terrain-plan.h"

/* What goes under its neighbours: a building's shadow, or the bank of water. */
void st_paint_area_casing(const StPen *pen, const StFeature *area);
void st_paint_area(const StPen *pen, const StFeature *area);
/* Trees, tufts or stones, which go over the area's other pieces. */
void st_paint_area_symbols(const StPen *pen, const StFeature *area);
/* A hill's line and height, which go over whatever grows on it. On relief, the height has a plus.
 */
void st_paint_contour(const StPen *pen, const StFeature *hill, gboolean on_relief);
/* Where that height is written, or unset. */
StPoint st_contour_height_place(const StPen *pen, const StFeature *hill);
