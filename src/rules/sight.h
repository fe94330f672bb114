/* Line of sight, from eye height at one point to eye height at the other. */
#pragma once

#include "rules/ground.h"

typedef struct {
  const StGroundFeature *feature; /* the first thing in the way, or NULL */
  StPoint at;                     /* where the line meets it */
} StObstacle;

/* Where one looks from, or at. */
typedef struct {
  StPoint at;
  double floor; /* in metres above the ground */
} StEye;

static inline StEye
st_eye_on_storey(const StGround *ground, StPoint at, int storey)
{
  return (StEye){at, storey > 1 ? st_ground_floor_height(ground, at, storey) : 0};
}

StObstacle st_obstacle_between(const StGround *ground, StEye from, StEye to);
/* It also counts as seen if a line up to `slack` metres to either side is clear. */
gboolean st_eyes_meet(const StGround *ground, StEye from, StEye to, double slack);

/* The same for two who stand on the ground. */
StObstacle st_sight_obstacle(const StGround *ground, StPoint from, StPoint to);
gboolean st_sight_is_clear(const StGround *ground, StPoint from, StPoint to, double slack);
