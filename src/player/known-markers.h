/* What the markers that a side knows of mean for its plans. The map's analysis is shared among
 * sides and games, so it has none of them. */
#pragma once

#include "player/map-analysis.h"
#include "rules/battle.h"

typedef struct {
  StRoutes *routes; /* with wire, roadblocks and mines; NULL while there are none */
  guint8 *cover;    /* by waypoint, of foxholes and the like; NULL while there are none */
  gboolean screens; /* there is smoke */

  /*< private >*/
  GArray *obstacles; /* of StObstacleMarker */
  guint64 seen;
} StKnownMarkers;

typedef enum {
  ST_MARKERS_SAME,
  ST_MARKERS_CHANGED,
  ST_MARKERS_REROUTED /* every StMobility of the old routes is gone */
} StMarkersChange;

/* It starts zeroed. `battle` is the side's own view. */
StMarkersChange st_known_markers_update(StKnownMarkers *known, const StMapAnalysis *analysis,
                                        const StBattle *battle);
void st_known_markers_clear(StKnownMarkers *known);

/* Whether the straight way runs into a marker that ends a move, as mines do. */
gboolean st_known_markers_endanger(const StKnownMarkers *known, const StBattle *battle,
                                   StPoint from, StPoint to);
