/* A map as the rules see it: what is at a point. rules/profile.h has what a straight line crosses.
 * It borrows the map and the rules, and never changes, so threads may share it.
 *
 * At each place only the shape that is painted on top counts (model/layers.h), and the hill that it
 * stands on. So no answer depends on how the ground is cut into shapes. */
#pragma once

#include "base/heights.h"
#include "model/layers.h"
#include "model/ruleset.h"

/* In metres: things this close touch. It is a little over the precision of a map's points. */
#define ST_TOUCH 0.015

typedef struct StGround StGround;

typedef struct {
  const StShape *shape;
  const StTerrain *terrain;
  StStacking stacking; /* which has its height */
  double sight_depth;  /* in metres */
  double rise;         /* of a line, above the ground beside it */
  gboolean is_line;
} StGroundFeature;

/* All that counts at one place. On a bare hill the two are the same, and on bare ground NULL. */
typedef struct {
  const StGroundFeature *top;
  const StGroundFeature *hill; /* the highest */
  const StGroundFeature *bank; /* the topmost line that is raised or sunk, or a bridge over it */
} StFooting;

StGround *st_ground_new(const StMap *map, const StRuleset *rules);
void st_ground_free(StGround *ground);
/* For those who ask the same questions again and again, as playtests do: it keeps its latest
 * answers from now on, in 5 MB. Call it once, before threads share the ground. */
void st_ground_remember(StGround *ground);

/* A shape's edge belongs to it. */
StFooting st_ground_footing(const StGround *ground, StPoint at);
/* What is on top, or else the rules' open ground. NULL if they have none. */
const StTerrain *st_ground_terrain(const StGround *ground, StFooting footing);
/* The relief alone, or NULL if the map has none. */
const StHeights *st_ground_heights(const StGround *ground);
/* What going up the relief adds to a straight move, in metres of open ground. */
double st_ground_climbing(const StGround *ground, StPoint from, StPoint to);
/* The height of the ground there: the relief, the highest hill and a raised or sunk line. */
double st_ground_level(const StGround *ground, StPoint at);
/* How far that storey's floor is above the ground. The top floor stands in for any above it. */
double st_ground_floor_height(const StGround *ground, StPoint at, int storey);
gboolean st_ground_has_storeys(const StGround *ground);
/* 1 outside a building. */
int st_ground_storeys(const StGround *ground, StPoint at);
/* How far above the relief one stands. Lying in a sunken lane does not hand the enemy high ground.
 */
double st_ground_vantage(const StGround *ground, StPoint at, int storey);
/* How much higher one stands than another, as high ground counts it. */
double st_ground_height_over(const StGround *ground, StPoint at, int storey, StPoint other,
                             int other_storey);
/* The best cover there, in columns. */
int st_ground_cover(const StGround *ground, StPoint at);
/* In metres. */
double st_ground_eye_height(const StGround *ground);

/* Of a difference in the relief. No two places on real ground are exactly level. */
static inline double
st_rise_that_counts(double rise, double least)
{
  return fabs(rise) < least ? 0 : rise;
}

static inline double
st_footing_hill_level(StFooting footing)
{
  return footing.hill ? MAX(footing.hill->stacking.height, 0) : 0;
}

static inline double
st_footing_rise(StFooting footing)
{
  return footing.bank ? footing.bank->rise : 0;
}

static inline double
st_footing_level(StFooting footing)
{
  return st_footing_hill_level(footing) + st_footing_rise(footing);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGround, st_ground_free)
