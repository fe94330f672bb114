/* Everything on a map at one moment. It paints all that it is given, so a side's picture is made
 * from that side's view. */
#pragma once

#include "draw/counters.h"
#include "draw/terrain-plan.h"
#include "draw/traces.h"

/* What a picture can be without. */
typedef enum {
  ST_PART_COUNTERS = 1 << 0,
  ST_PART_GRID = 1 << 1,
  ST_PART_ZONES = 1 << 2, /* with arrows and entry points */
  ST_PART_LABELS = 1 << 3,
  ST_PART_MARKERS = 1 << 4,
  ST_PART_OBJECTIVES = 1 << 5, /* with goals */
  ST_PART_OVERLAYS = 1 << 6,
  ST_PART_SCALE = 1 << 7, /* the scale bar and the north arrow */
  ST_PARTS_OF_FORCES = ST_PART_COUNTERS | ST_PART_ZONES,
  ST_ALL_PARTS = (1 << 8) - 1
} StMapParts;

/* In the order of their bits. NULL ends them. */
extern const char *const st_map_part_names[];

typedef struct {
  const StTerrainPlan *plan;
  const StRuleset *rules;
  const StCounterLayout *counters; /* leads to the position and the scenario */
  const StReplay *replay;          /* whose current step is explained, or NULL */
  StSprites *sprites;              /* NULL for vector output */
  gboolean zones;                  /* and arrows, and the sides' own annotations */
  const StTraces *traces;          /* of a run of steps, or NULL */
  const StRect *covered;           /* ground that names and cards keep off, or NULL */
  StMapParts hidden;               /* but for the counters and the grid's lines */
} StScene;

/* All that lies over the terrain. */
void st_paint_scene(const StPen *pen, const StScene *scene);

/* All that lies over the terrain at the replay's step, in `box` of a cairo_t in any units. The box
 * has the map's proportions. `point` is the size of a point in those units. `traces`, unless NULL,
 * take the place of the one step's overlay. */
void st_paint_over_map(cairo_t *cr, StRect box, double point, const StReplay *replay,
                       const StTerrainPlan *plan, const StTraces *traces);

/* The map as a picture by itself. */
typedef struct {
  const StReplay *replay;
  const StTerrainPlan *plan;
  const StTraces *traces; /* or NULL */
  gboolean explains_step;
  StMapParts hidden;
  const StRect *covered; /* as in a scene */
  StRect crop;           /* the ground that it shows; all zero for the whole table */
} StMapPicture;

StRect st_map_picture_ground(const StMapPicture *picture);

/* It fills a surface of that width, and is much faster on an image, which must be opaque. */
void st_paint_map_picture(cairo_t *cr, double width, double point, const StMapPicture *picture);
