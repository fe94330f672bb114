/* Paints the ground: paper, terrain and grid lines. Any thread may call it with a pen of its own.
 */
#pragma once

#include "draw/label-space.h"
#include "draw/terrain-looks.h"

/* How far a feature's paint may reach past its bounds at the usual scale, besides some points. */
#define ST_TERRAIN_SPILL_METRES 10
/* All of that, in metres. */
double st_terrain_spill(const StMap *map, double point);

/* Paints only what the pen can see, and nothing outside the map. */
void st_paint_terrain(const StPen *pen, const StTerrainPlan *plan);
/* Keeps labels off the heights of hills and the storeys of buildings. A map of very many shapes is
 * passed over, since a frame has no time for it. */
void st_reserve_terrain_figures(const StPen *pen, const StTerrainPlan *plan, StLabelSpace *space);

/* A sample of one terrain that fills `box`, for menus and keys. `map` gives the theme, and may be
 * NULL. */
void st_paint_terrain_swatch(const StPen *pen, const StTerrain *terrain, const StMap *map,
                             StRect box);
/* A road that is raised, or with a `rise` below 0 sunk. */
void st_paint_bank_swatch(const StPen *pen, double rise, const StMap *map, StRect box);
