/* Which part of the map a widget shows. Pixels are the widget's own. */
#pragma once

#include "base/geometry.h"

typedef struct {
  StPoint size;    /* of the widget */
  StPoint extent;  /* of the map, in metres */
  StPoint centre;  /* the ground in the middle of the widget */
  double zoom;     /* pixels to the metre */
  gboolean fitted; /* it shows the whole map, and keeps doing so when either size changes */
} StViewport;

/* Call it after changing `size`, `extent` or `fitted`. */
void st_viewport_settle(StViewport *viewport);

/* Where the map's corner is, on a whole pixel so that textures stay sharp. */
StPoint st_viewport_origin(const StViewport *viewport);
StPoint st_viewport_ground_at(const StViewport *viewport, StPoint pixel);

void st_viewport_pan(StViewport *viewport, StPoint pixels);
/* The ground under `pixel` stays there. */
void st_viewport_zoom(StViewport *viewport, double factor, StPoint pixel);
/* Pans just enough to bring the ground into sight, or its middle if it is too large. */
void st_viewport_reveal(StViewport *viewport, StRect ground);
