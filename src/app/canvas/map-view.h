/* A canvas with its zoom buttons, a line of help, and the pointer's position. */
#pragma once

#include "app/canvas/canvas.h"

#define ST_TYPE_MAP_VIEW (st_map_view_get_type())
G_DECLARE_FINAL_TYPE(StMapView, st_map_view, ST, MAP_VIEW, GtkBox)

StCanvas *st_map_view_get_canvas(StMapView *self);
void st_map_view_set_hint(StMapView *self, const char *hint);
