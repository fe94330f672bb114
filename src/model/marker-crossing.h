/* Where a straight line runs through a marker. */
#pragma once

#include "model/markers.h"

/* In metres along the line. */
typedef struct {
  double entry;  /* where it is first inside: 0 if it starts there, NAN if it never is */
  double metres; /* inside in all */
  double first;  /* of those, in the first stretch */
} StCrossing;

StCrossing st_marker_crossing(const StMarker *marker, double metres_per_cm, StPoint from,
                              StPoint to);
