/* What a building has besides its fill. */
#pragma once

#include "draw/pen.h"
#include "draw/terrain-plan.h"

/* It grows with the storeys. A ruin casts none. */
void st_paint_building_shadow(const StPen *pen, const StFeature *building);
/* With the number of storeys, if there are several and there is room. */
void st_paint_roof(const StPen *pen, const StFeature *building);
/* Strokes the current path, which is a ruin's outline. */
void st_paint_broken_walls(const StPen *pen, StColour colour);
