/* What it is worth to one counter to stand in a place: the shots that it has and risks from there,
 * its assignment, its leader, and the shells that may fall. */
#pragma once

#include "player/options.h"

/* Whether the move that it makes now may be followed by an attack. */
gboolean st_options_may_strike(const StOptions *options, const StTroop *mover);

enum {
  ST_EVALUATOR_OPPONENTS = 8, /* the nearest so many count, which keeps a large battle quick */
  ST_EVALUATOR_PLACES = 12
};

typedef struct {
  const StTroop *enemy;
  double distance;   /* from where the counter is now */
  double melee_gain; /* over 0 if it may be in reach of a charge that pays */
} StOpponent;

/* What the ground itself is worth to the counter. */
typedef struct {
  const float *costs; /* of its assignment, or NULL */
  float x, y, square; /* of that: where it is, and the square of its radius */
  float per_move, per_metre, on_arrival, per_cover;
  guint32 noise_seed;
} StGroundWeights;

typedef struct {
  const StSituation *situation;
  const StTroop *mover;
  double aggression, caution, exposure, view; /* weights */
  StGroundWeights ground;
  StOpponent opponents[ST_EVALUATOR_OPPONENTS];
  guint n_opponents;
} StEvaluator;

/* For places within a move of the counter. */
void st_evaluator_init(StEvaluator *evaluator, const StOptions *options, const StTroop *mover);

/* What a place at or near a waypoint is worth whoever else is about. */
static inline float
st_ground_value(const StGroundWeights *weights, guint waypoint, float x, float y, int cover)
{
  /* It is the same all through a game, so that games differ but no counter dithers. */
  int noise = (int)((waypoint * 0x9E3779B1U ^ weights->noise_seed) * 0x85EBCA6BU >> 22);
  float value = (float)noise * (0.08F / 1024) + weights->per_cover * (float)MIN(cover, 4);

  if (!weights->costs)
    return value;

  float square = (x - weights->x) * (x - weights->x) + (y - weights->y) * (y - weights->y);
  float way = weights->per_move * weights->costs[waypoint];

  if (weights->per_metre > 0)
    way += weights->per_metre * sqrtf(square);
  return value - way + (float)(square <= weights->square) * (way + weights->on_arrival);
}

/* Sets `gains[i]` to what a move to `waypoints[i]` gains over staying. They are fewer than
 * ST_EVALUATOR_PLACES. */
void st_evaluator_weigh(const StEvaluator *evaluator, const guint *waypoints, guint n,
                        float *gains);
/* What reaction fire on the way to that one of the stops may cost, beyond what it may there. */
double st_evaluator_passage(const StEvaluator *evaluator, const StRouteNodes *stops,
                            const StRouteNode *end);
