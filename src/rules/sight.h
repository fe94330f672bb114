/* Line of sight, from eye height at one point to eye height at the other. */
#pragma once

#include "rules/ground.h"

typedef struct {
  const StGroundFeature *feature; /* the first thing in the way, or NULL */
  StPoint at;                     /* where the line meets it */
} StObstacle;

StObstacle st_sight_obstacle(const StGround *ground, StPoint from, StPoint to);

/* It also counts as seen if a line up to `slack` metres to either side is clear. */
gboolean st_sight_is_clear(const StGround *ground, StPoint from, StPoint to, double slack);
