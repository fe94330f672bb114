/* The look of each kind of area. Patterns are fixed to the ground, so tiles meet without seams. */
#pragma once

#include "draw/pen.h"
#include "draw/terrain-plan.h"

void st_paint_area(const StPen *pen, const StFeature *area);
/* A hill's line and height, which go over whatever grows on it. */
void st_paint_contour(const StPen *pen, const StFeature *hill);
void st_paint_building_shadow(const StPen *pen, const StFeature *building);
