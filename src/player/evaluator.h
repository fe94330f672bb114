/* What it is worth to one counter to stand in a place: the shots that it has and risks from there,
 * its assignment, its leader, and the shells that may fall. */
#pragma once

#include "player/options.h"

/* Only the nearest so many of each count, which keeps a large battle quick. */
enum {
  ST_EVALUATOR_OPPONENTS = 16,
  ST_EVALUATOR_CIRCLES = 32
};

typedef struct {
  StTroop *enemy;
  double distance; /* from where the counter is now */
  double melee_gain, melee_loss;
  double best_shot; /* at it, from anywhere within a move */
} StOpponent;

/* Ground that is better or worse to be in. */
typedef struct {
  StPoint at;
  double square; /* of the radius */
  double gain;
} StCircle;

typedef struct {
  const StSituation *situation;
  StTroop *mover;
  double aggression, caution, exposure, view;    /* weights */
  double most_from_opponents, most_from_circles; /* that any place could gain */
  gboolean may_charge;
  guint64 noise_seed;
  StOpponent opponents[ST_EVALUATOR_OPPONENTS];
  StCircle circles[ST_EVALUATOR_CIRCLES];
  guint n_opponents, n_circles;
} StEvaluator;

/* For places within a move of the counter. */
void st_evaluator_init(StEvaluator *evaluator, const StOptions *options, StTroop *mover);

/* The value of staying where it is. */
double st_evaluator_value_here(const StEvaluator *evaluator);
/* The value of moving to a waypoint. It may give -INFINITY once that is sure to be under `floor`.
 */
double st_evaluator_value_at(const StEvaluator *evaluator, guint waypoint, double floor);
