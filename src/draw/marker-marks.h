/* Markers on the map: at a point, along a line or over an area. It paints all that it is given,
 * and a hidden one has a dashed edge in its side's colour. */
#pragma once

#include "draw/label-space.h"
#include "draw/sprites.h"
#include "model/position.h"

/* `side` may be NULL. */
void st_paint_marker(const StPen *pen, const StMarker *marker, const StSide *side,
                     double metres_per_cm);
/* Smoke lies over the rest. `sprites` is NULL for vector output. */
void st_paint_markers(const StPen *pen, const StPosition *position, StSprites *sprites);
/* Those that lie on the table at the start. */
void st_paint_set_up_markers(const StPen *pen, const StScenario *scenario);
/* Of those that their look does not explain, where there is room. */
void st_paint_marker_names(const StPen *pen, const StPosition *position, StLabelSpace *space);

/* The ground that it is painted on, which is never too small to see. */
StRect st_marker_box(const StMarker *marker, double metres_per_cm, double point);
/* For a legend, a button or a cut-out: `size` across, in the pen's units. */
void st_paint_marker_icon(const StPen *pen, StId type, StPoint centre, double size);
/* Keeps later labels off the round ones. */
void st_reserve_markers(const StPen *pen, const StPosition *position, StLabelSpace *space);
