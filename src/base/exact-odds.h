/* Runs a rule once for every way that its dice can fall, and adds up the chances as fractions. */
#pragma once

#include "base/dice.h"

#include <gmp.h>

typedef struct {
  int outcome;
  mpq_t chance;
} StChance;

/* Of StChance, by rising outcome. What cannot happen is left out. */
typedef GArray StOdds;

struct StWeights {
  guint n;
  mpz_t *ways;
  mpz_srcptr total;
};

StOdds *st_odds_new(void);
/* Adds the outcome, with no chance, unless it is there. Good until the next is added. */
StChance *st_odds_chance(StOdds *odds, int outcome);

/* It must depend on nothing but its dice and `data`. In a highest-of-N roll it may single out the
 * first die only, because the others are taken to be alike. */
typedef int (*StDiceRule)(StDice *dice, gconstpointer data);

StOdds *st_exact_odds(StDiceRule trial, gconstpointer data);

/* In lowest terms: "2/9", "1/1". */
char *st_chance_dup_fraction(const StChance *chance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StOdds, g_array_unref)
