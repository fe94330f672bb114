/* What it is worth to one counter to stand in a place: the shots that it has and risks from there,
 * its assignment, its leader, and the shells that may fall. */
#pragma once

#include "player/options.h"

/* Only the nearest so many of each count, which keeps a large battle quick. */
enum {
  ST_STANCE_RIVALS = 16,
  ST_STANCE_CIRCLES = 32
};

typedef struct {
  StTroop *enemy;
  double distance; /* from where the counter is now */
  double melee_gain, melee_loss;
  double best_shot; /* at it, from anywhere within a move */
} StRival;

/* Ground that is better or worse to be in. */
typedef struct {
  StPoint at;
  double square; /* of the radius */
  double gain;
} StCircle;

typedef struct {
  const StSituation *situation;
  StTroop *mover;
  double aggression, caution, exposure, view; /* weights */
  double most_from_rivals, most_from_circles; /* that any place could gain */
  gboolean may_charge;
  guint64 noise_seed;
  StRival rivals[ST_STANCE_RIVALS];
  StCircle circles[ST_STANCE_CIRCLES];
  guint n_rivals, n_circles;
} StStance;

/* For places within a move of the counter. */
void st_stance_init(StStance *stance, const StOptions *options, StTroop *mover);

/* The value of staying where it is. */
double st_stance_value_here(const StStance *stance);
/* The value of moving to a waypoint. It may give -INFINITY once that is sure to be under `floor`.
 */
double st_stance_value_at(const StStance *stance, guint waypoint, double floor);
