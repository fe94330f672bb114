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
  gboolean zones;                  /* and arrows, and the sides' own annotations */
  const StTraces *traces;          /* of a run of steps, or NULL */
  const StRect *covered;           /* ground that names and cards keep off, or NULL */
} StScene;

/* All that lies over the terrain. */
void st_paint_scene(const StPen *pen, const StScene *scene);

/* All that lies over the terrain at the replay's step, in `box` of a cairo_t in any units. The box
 * has the map's proportions. `point` is the size of a point in those units. `traces`, unless NULL,
 * take the place of the one step's overlay. */
void st_paint_over_map(cairo_t *cr, StRect box, double point, const StReplay *replay,
                       const StTerrainPlan *plan, const StTraces *traces);

/* The whole map as a picture by itself. */
typedef struct {
  const StReplay *replay;
  const StTerrainPlan *plan;
  const StTraces *traces; /* or NULL */
  gboolean explains_step;
  gboolean without_forces; /* no counters, and no set-up zones */
  const StRect *covered;   /* as in a scene */
} StMapPicture;

/* It fills a surface of that width, and is much faster on an image, which must be opaque. */
void st_paint_map_picture(cairo_t *cr, double width, double point, const StMapPicture *picture);
