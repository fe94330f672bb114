/* A map as the rules see it: what is at a point, and what a straight line crosses. It borrows the
 * map and the rules, and never changes, so threads may share it.
 *
 * Areas of ground cover, such as fields and woods, lie on each other in the map's order and only
 * the top one counts. Everything else counts together. */
#pragma once

#include "model/ruleset.h"
#include "model/scenario.h"

typedef struct StGround StGround;

typedef struct {
  const StShape *shape;
  const StTerrain *terrain;
  double height, sight_depth; /* in metres */
} StGroundFeature;

/* A stretch of a line that lies in a feature, as shares of its length. */
typedef struct {
  double from, to;
  const StGroundFeature *feature;
} StCrossing;

StGround *st_ground_new(const StMap *map, const StRuleset *rules);
void st_ground_free(StGround *ground);

/* The height of the highest hill there, or 0. */
double st_ground_level(const StGround *ground, StPoint at);
/* The best cover there, in columns. */
int st_ground_cover(const StGround *ground, StPoint at);
/* In metres. */
double st_ground_eye_height(const StGround *ground);
/* What lies where the map has nothing, or NULL. */
const StTerrain *st_ground_bare(const StGround *ground);

/* An array of StCrossing, in no order. */
GArray *st_ground_dup_crossings(const StGround *ground, StPoint from, StPoint to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGround, st_ground_free)
