/* The ground as pixels, painted as quickly as it can be. */
#pragma once

#include "draw/terrain.h"

typedef struct {
  const StTerrainPlan *plan;
  double scale; /* pixels in a metre */
  double point; /* metres in a point */
} StTerrainScale;

/* Paints one piece of the map on an image whose top left corner is that many pixels from the map's.
 * Any thread may call it. */
void st_paint_terrain_tile(cairo_surface_t *image, const StTerrainScale *scale, int left, int top);

/* The same for a large image whose corner is at `origin` of the map, on every core. The result does
 * not depend on how many there are. `meanwhile(data)` first runs on the calling thread. */
void st_paint_terrain_picture(cairo_surface_t *image, const StTerrainScale *scale, StPoint origin,
                              void (*meanwhile)(gpointer data), gpointer data);
