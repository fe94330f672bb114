/* Everything on a map at one moment. It paints all that it is given, so a side's picture is made
 * from that side's view. */
#pragma once

#include "draw/counters.h"
#include "draw/terrain-plan.h"
#include "draw/traces.h"

typedef struct {
  const StMap *map; /* of a terrain plan */
  const StRuleset *rules;
  const StCounterLayout *counters; /* leads to the position and the scenario */
  const StReplay *replay;          /* whose current step is explained, or NULL */
  StSprites *sprites;              /* NULL for vector output */
  gboolean zones;
  const StTraces *traces; /* of a run of steps, or NULL */
} StScene;

/* All that lies over the terrain. */
void st_paint_scene(const StPen *pen, const StScene *scene);

/* The whole map at the replay's step, terrain and all, in `box` of a cairo_t in any units. The box
 * has the map's proportions. `point` is the size of a point in those units. `traces`, unless NULL,
 * take the place of the one step's overlay. */
void st_paint_map(cairo_t *cr, StRect box, double point, const StReplay *replay,
                  const StTerrainPlan *plan, const StTraces *traces);
/* The same over the whole of an opaque image, and much faster. `point` is in pixels. */
void st_paint_map_image(cairo_surface_t *image, double point, const StReplay *replay,
                        const StTraces *traces);
