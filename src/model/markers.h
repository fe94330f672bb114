/* Markers: smoke, wire and whatever else lies on the table and is no counter. */
#pragma once

#include "model/scenario.h"

/* It has `at` or `points`, unless its player has still to place it. */
typedef struct {
  StPiece piece;
  StId type;
  char *name;
  double radius; /* NAN takes its type's */
  StPath points;
  double length; /* of a line that its player lays, or NAN */
  int hidden;
  int support, cost;
} StMarker;

/* A marker that is in play. */
typedef struct {
  StId id;
  const StMarker *marker; /* borrowed from the scenario, or from the step that last placed it */
  const StSide *side;     /* NULL for nobody's */
  int turn;               /* in which it came into play; 0 at set-up */
} StPlacedMarker;

extern const StElement st_marker_element;
/* The types that have a name and a look of their own. NULL ends them. */
extern const char *const st_usual_marker_types[];

gboolean st_marker_is_placed(const StMarker *marker);
/* Whether its points are a line, as wire's are, and not the corners of an area. */
gboolean st_marker_is_line(const StMarker *marker);
/* In metres, at that scale: round `at`, or to either side of a line. */
double st_marker_radius(const StMarker *marker, double metres_per_cm);
StPoint st_marker_centre(const StMarker *marker);
StRect st_marker_bounds(const StMarker *marker, double metres_per_cm);
gboolean st_marker_covers(const StMarker *marker, double metres_per_cm, StPoint p);
/* Whether it covers the point, or comes within so many metres of it. */
gboolean st_marker_is_near(const StMarker *marker, double metres_per_cm, StPoint p, double metres);
/* Its own name, or else its type's, which is translated if it is a usual one. */
const char *st_marker_name(const StMarker *marker);
const char *st_marker_type_name(StId type);
