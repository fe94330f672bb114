/* A map's terrain, painted once for all the reduced maps of a document. A PDF stores it once. */
#pragma once

#include "draw/terrain-plan.h"

typedef struct StTerrainPrint StTerrainPrint;

/* `plan` is borrowed. Nothing is painted until it is first needed. */
StTerrainPrint *st_terrain_print_new(const StTerrainPlan *plan);
void st_terrain_print_free(StTerrainPrint *print);

/* `box` has the map's proportions. */
void st_paint_terrain_print(const StPen *pen, StTerrainPrint *print, StRect box);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StTerrainPrint, st_terrain_print_free)
