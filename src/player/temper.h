/* How a computer player weighs gain against risk. */
#pragma once

#include "model/game.h"

/* "Bold"; translated. */
const char *st_temper_name(StTemper temper);

/* One for each side, in the scenario's order. Borrowed. Sides past the end are bold. */
typedef struct {
  const StTemper *items;
  guint n;
} StTempers;

StTemper st_tempers_get(StTempers tempers, guint side);

/* What a temper comes to. None of these is a rule. Gains are in victory points. */
typedef struct {
  double caution;  /* the weight of the fire that a place is under, against 1 for a shot from it */
  double haste;    /* the share of an objective's points that a move towards it is worth */
  double secrecy;  /* what a shot must gain before a hidden unit gives itself away */
  double accuracy; /* the chance of hitting at which the guns stop ranging */
  double thrift;   /* the weight of a point kept for reaction fire */
  int reserve;     /* the most reactions that it keeps points for */
  double exposure; /* added to `caution` for a move, where the enemy can react to it */
  double passage;  /* the weight of reactions on the way that are worse than those at the end */
  double aggression; /* the weight of the attacks that a place offers */
  double cover;      /* the gain for each point of it */
  double company;    /* the gain for being in a leader's range */
  double ambition;   /* the weight of getting to an objective */
  double early;      /* the share of an objective's points that counts long before the end */
  double patience;   /* how fast the rest fades with the turns that are left */
  double jealousy;   /* the share of them that an enemy there adds to his worth in the last turn */
  double bluff;      /* what a fake's move is worth, against that of the squad that it passes for */
} StTemperWeights;

const StTemperWeights *st_temper_weights(StTemper temper);
