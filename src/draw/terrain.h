/* Paints the ground: paper, terrain and grid lines. Any thread may call it with a pen of its own.
 */
#pragma once

#include "draw/terrain-looks.h"

/* How far, in points, a feature's paint may reach past its bounds, besides ST_TERRAIN_SPILL_METRES.
 */
#define ST_TERRAIN_SPILL_POINTS 20
#define ST_TERRAIN_SPILL_METRES 10

/* Paints only what the pen can see, and nothing outside the map. */
void st_paint_terrain(const StPen *pen, const StTerrainPlan *plan);

/* A sample of one terrain that fills `box`, for menus and keys. */
void st_paint_terrain_swatch(const StPen *pen, StLook look, StRect box);
/* A road that is raised, or with a `rise` below 0 sunk. */
void st_paint_bank_swatch(const StPen *pen, double rise, StRect box);
