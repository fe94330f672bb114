/* The terrain as images, painted on worker threads and kept until the terrain or the zoom
 * changes. What is out of date stays on show until its replacement is ready. */
#pragma once

#include "draw/terrain-plan.h"

#include <gtk/gtk.h>

typedef struct StTileCache StTileCache;

/* `widget` is redrawn when a tile arrives. */
StTileCache *st_tile_cache_new(GtkWidget *widget);
void st_tile_cache_free(StTileCache *cache);

/* Adds a reference to the plan. Only tiles that `damage`, in metres, touches are painted again. */
void st_tile_cache_set_plan(StTileCache *cache, StTerrainPlan *plan, StRect damage);
const StTerrainPlan *st_tile_cache_get_plan(const StTileCache *cache);

/* `origin` is where the map's corner is in the widget, and `zoom` is its pixels to the metre. */
void st_tile_cache_paint(StTileCache *cache, cairo_t *cr, StPoint origin, double zoom);
/* After the first painting: waits at most that long for the tiles that it lacked. */
void st_tile_cache_await(StTileCache *cache, gint64 microseconds);
