/* Everything on a map at one moment. It paints all that it is given, so a side's picture is made
 * from that side's view. */
#pragma once

#include "draw/counters.h"
#include "draw/terrain-plan.h"
#include "model/replay.h"

typedef struct {
  const StRuleset *rules;
  const StCounterLayout *counters; /* leads to the position and the scenario */
  const StReplay *replay;          /* whose current step is explained, or NULL */
  StSprites *sprites;              /* NULL for vector output */
  gboolean zones;
} StScene;

/* All that lies over the terrain. */
void st_paint_scene(const StPen *pen, const StScene *scene);

/* The whole map at the replay's step, terrain and all, in `box` of a cairo_t in any units. The box
 * has the map's proportions. `point` is the size of a point in those units. */
void st_paint_map(cairo_t *cr, StRect box, double point, const StReplay *replay);
/* The same from a plan of that map, which saves making one for each of many pictures. */
void st_paint_planned_map(cairo_t *cr, StRect box, double point, const StReplay *replay,
                          const StTerrainPlan *plan);
