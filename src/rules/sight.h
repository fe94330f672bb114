/* Line of sight, from eye height at one point to eye height at the other. */
#pragma once

#include "base/horizon.h"
#include "rules/ground.h"

typedef struct {
  const StGroundFeature *feature; /* the first thing in the way, or NULL */
  StPoint at;                     /* where the line meets it */
} StObstacle;

/* Stands for the relief in an obstacle. It has neither shape nor terrain. */
extern const StGroundFeature st_rising_ground;

/* Of one that has a feature. */
const char *st_obstacle_name(StObstacle obstacle);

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

/* Its height, with that of the ground. */
double st_eye_level(const StGround *ground, StEye eye);
StObstacle st_obstacle_between(const StGround *ground, StEye from, StEye to);
/* It also counts as seen if a line up to `slack` metres to either side is clear. */
gboolean st_eyes_meet(const StGround *ground, StEye from, StEye to, double slack);

/* The same for two who stand on the ground. */
StObstacle st_sight_obstacle(const StGround *ground, StPoint from, StPoint to);
gboolean st_sight_is_clear(const StGround *ground, StPoint from, StPoint to, double slack);

/* For many lines from one eye to the ground. It answers as st_eyes_meet() does without slack. */
typedef struct StViewpoint StViewpoint;

/* It borrows the ground and the targets' lists. */
StViewpoint *st_viewpoint_new(const StGround *ground, StEye eye, StTargets targets);
void st_viewpoint_free(StViewpoint *viewpoint);
/* Gives each target of that row a 1 if it is seen, or else a 0. */
void st_viewpoint_look(const StViewpoint *viewpoint, guint row, guint8 *seen);
