/* What it is worth to one counter to stand in a place: the shots that it has and risks from there,
 * its assignment, its leader, and the shells that may fall. */
#pragma once

#include "player/options.h"

/* Whether the move that it makes now may be followed by an attack. */
gboolean st_options_may_strike(const StOptions *options, const StTroop *mover);

/* Only the nearest so many of each count, which keeps a large battle quick. */
enum {
  ST_EVALUATOR_OPPONENTS = 16,
  ST_EVALUATOR_CIRCLES = 32
};

typedef struct {
  StTroop *enemy;
  double distance; /* from where the counter is now */
  double reach;    /* beyond which neither has a shot at the other, even after his move */
  double melee_gain, melee_loss;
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
  double aggression, caution, exposure, view, per_cover; /* weights */
  double most_from_opponents, most_from_circles;         /* that any place could gain */
  gboolean may_charge;
  guint close; /* a bit for each opponent who may come to a melee */
  const atomic_uchar *sights[ST_EVALUATOR_OPPONENTS];
  guint64 noise_seed;
  StOpponent opponents[ST_EVALUATOR_OPPONENTS];
  StCircle circles[ST_EVALUATOR_CIRCLES];
  guint n_opponents, n_circles;
} StEvaluator;

/* For places within a move of the counter. */
void st_evaluator_init(StEvaluator *evaluator, const StOptions *options, StTroop *mover);

/* Sets `most_from_opponents`, which is infinite until then. It pays before a search. */
void st_evaluator_set_bounds(StEvaluator *evaluator);

/* The value of staying where it is. */
double st_evaluator_value_here(const StEvaluator *evaluator);
/* What a waypoint is worth whoever else is about. It is quick. */
double st_evaluator_ground_at(const StEvaluator *evaluator, guint waypoint);
/* The value of moving to a waypoint, given that. It may give -INFINITY once it is sure to be under
 * `floor`. */
double st_evaluator_value_at(const StEvaluator *evaluator, guint waypoint, double ground,
                             double floor);
/* What reaction fire on the way to that one of the stops may cost, beyond what it may there. */
double st_evaluator_passage(const StEvaluator *evaluator, const StRouteNodes *stops,
                            const StRouteNode *end);
