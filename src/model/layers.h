/* How a map's shapes lie on each other. The painter, the rules and the editor all go by this, so
 * that what is played on is what is seen.
 *
 * A shape is exactly its points, joined by straight sides. An area is whatever an odd number of its
 * rings enclose. A line reaches half its width to each side, and is round at its bends and ends. */
#pragma once

#include "model/scenario.h"

/* From the lowest to the highest. */
typedef enum {
  ST_LAYER_HILLS,
  ST_LAYER_GROUND_COVER, /* open ground, fields, woods and the like */
  ST_LAYER_STREAMS,
  ST_LAYER_WATER,
  ST_LAYER_DITCHES,
  ST_LAYER_TRACKS,
  ST_LAYER_ROADS,
  ST_LAYER_RAILWAYS,
  ST_LAYER_BRIDGES,
  ST_LAYER_TRENCHES,
  ST_LAYER_FENCES,
  ST_LAYER_HEDGES,
  ST_LAYER_WALLS,
  ST_LAYER_BUILDINGS
} StTerrainLayer;

/* A shape's place in the pile. */
typedef struct {
  StTerrainLayer layer;
  guint order;   /* in the map */
  double height; /* in metres */
} StStacking;

static inline StTerrainLayer
st_look_layer(StLook look)
{
  static const StTerrainLayer layers[ST_N_LOOKS] = {
      [ST_LOOK_HILL] = ST_LAYER_HILLS,
      [ST_LOOK_OPEN] = ST_LAYER_GROUND_COVER,
      [ST_LOOK_FIELD] = ST_LAYER_GROUND_COVER,
      [ST_LOOK_ROUGH] = ST_LAYER_GROUND_COVER,
      [ST_LOOK_MARSH] = ST_LAYER_GROUND_COVER,
      [ST_LOOK_ORCHARD] = ST_LAYER_GROUND_COVER,
      [ST_LOOK_WOODS] = ST_LAYER_GROUND_COVER,
      [ST_LOOK_WATER] = ST_LAYER_WATER,
      [ST_LOOK_STREAM] = ST_LAYER_STREAMS,
      [ST_LOOK_DITCH] = ST_LAYER_DITCHES,
      [ST_LOOK_TRACK] = ST_LAYER_TRACKS,
      [ST_LOOK_ROAD] = ST_LAYER_ROADS,
      [ST_LOOK_RAILWAY] = ST_LAYER_RAILWAYS,
      [ST_LOOK_BRIDGE] = ST_LAYER_BRIDGES,
      [ST_LOOK_TRENCH] = ST_LAYER_TRENCHES,
      [ST_LOOK_HEDGE] = ST_LAYER_HEDGES,
      [ST_LOOK_WALL] = ST_LAYER_WALLS,
      [ST_LOOK_BUILDING] = ST_LAYER_BUILDINGS,
      [ST_LOOK_STONE_BUILDING] = ST_LAYER_BUILDINGS,
      [ST_LOOK_RUIN] = ST_LAYER_BUILDINGS,
      [ST_LOOK_FENCE] = ST_LAYER_FENCES,
  };

  return layers[look];
}

/* `terrain` may be NULL, for one that the rules lack. */
static inline StStacking
st_shape_stacking(const StShape *shape, const StTerrain *terrain, double metres_per_cm, guint order)
{
  StTerrainLayer layer = st_look_layer(terrain ? terrain->look : ST_LOOK_ROUGH);

  /* A ford or a causeway must lie over the water that it crosses, whatever it looks like. */
  if (terrain && terrain->road)
    layer = MAX(layer, ST_LAYER_TRACKS);
  return (StStacking){layer, order, st_shape_height(shape, terrain, metres_per_cm)};
}

/* Above 0 if `a` lies on `b`. Within a layer the later shape is on top, or the higher hill. */
static inline int
st_stacking_compare(const StStacking *a, const StStacking *b)
{
  if (a->layer != b->layer)
    return a->layer < b->layer ? -1 : 1;
  if (a->layer == ST_LAYER_HILLS && a->height != b->height)
    return a->height < b->height ? -1 : 1;
  return (a->order > b->order) - (a->order < b->order);
}

/* The lines that stop short at their first and last points. */
static inline gboolean
st_look_has_square_ends(StLook look)
{
  return look == ST_LOOK_BRIDGE;
}
