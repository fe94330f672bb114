/* One side's dice and damage, beside what fair dice would give. It can be read at any step. */
#pragma once

#include "base/dice.h"
#include "model/value.h"
#include "review/distribution.h"
#include "review/fairness.h"

/* Nine normal results in ten lie within this many deviations of their mean. */
#define ST_TAIL_DEVIATIONS 1.6448536269514722

typedef struct {
  guint step;    /* of its latest attack */
  int damage;    /* by that attack */
  double due;    /* on average */
  guint attacks; /* these count all attacks so far */
  double actual, expected;
  double low, high; /* nine games in ten with the same attacks lie between them */
  double rank;      /* the share of such games that do less, and half of those that do the same */
} StDamageTally;

/* Of the dice of one size. */
typedef struct {
  guint n, counts[ST_MOST_FACE_GROUPS]; /* by face, or group of faces, from 0 */
  guint n_pairs, totals[2 * ST_D6 + 1]; /* of attacks on 2D6 */
  double mean, pair_mean;               /* NAN without any */
  double fairness; /* the chance that fair dice fall as unevenly; NAN with too few to tell */
} StDiceTally;

typedef struct {
  GArray *damage_tallies; /* of StDamageTally, one for each attack */
  StInts sizes;           /* of its dice, rising */

  /*< private >*/
  GArray *dice, *unrated;
  StDistribution distribution;
  double variance;
} StLuck;

StLuck *st_luck_new(void);
void st_luck_free(StLuck *luck);

/* Steps come in order. `total` is that of the 2D6 which this die completes, or 0. */
void st_luck_add_die(StLuck *luck, guint step, int faces, int face, int total);
/* With empty `odds` the attack is only counted as unrated. */
void st_luck_add_attack(StLuck *luck, guint step, int damage, const StDistribution *odds);

/* Up to and including that step. */
StDamageTally st_luck_damage_at(const StLuck *luck, guint step);
StDiceTally st_luck_dice_at(const StLuck *luck, int faces, guint step);
guint st_luck_unrated_at(const StLuck *luck, guint step);

/* The side's attacks up to that step which lay farthest from their average, the farthest first.
 * Fills in at most `most`, and returns how many. */
guint st_luck_find_swings(const StLuck *luck, guint step, StDamageTally *swings, guint most);

/* Fair dice give a result of that chance from `*low` to `*high` times in `n`, in nine games of ten.
 */
void st_usual_counts(guint n, double chance, double *low, double *high);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StLuck, st_luck_free)
