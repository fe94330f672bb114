/* How much fire fell where, as a wash that darkens with it. */
#pragma once

#include "draw/pen.h"

typedef struct StHeatMap StHeatMap;

StHeatMap *st_heat_map_new(StRect ground);
void st_heat_map_free(StHeatMap *heat);

/* Counts one attack. Those off the ground are left out. */
void st_heat_map_add(StHeatMap *heat, StPoint at);
/* Call it once, after the last attack. */
void st_heat_map_finish(StHeatMap *heat);

/* From 0 to 1, which is the hottest place. */
double st_heat_map_at(const StHeatMap *heat, StPoint at);
void st_paint_heat_map(const StPen *pen, const StHeatMap *heat);
