/* The odds of a routine: every way that it can end, and how likely each is. */
#pragma once

#include "base/exact-odds.h"
#include "procedures/routine.h"

/* It never changes, and threads may share it. */
typedef struct {
  guint n, width;
  double *values; /* `width` for each outcome */
  double *chances;
  mpz_t *ways, total;
  guint trials; /* 0 if it is exact. Otherwise it was too large, and so many seeded runs stand in */
} StOutcomes;

/* Each outcome has a value for each of the routine's effects. Requirements are not tested. The
 * answer is kept for as long as the rules last, for all facts that come to the same thing. */
StOutcomes *st_routine_outcomes(const StRoutine *routine, StFactSource facts);
/* Each outcome has the one value of that term, such as a variable's. */
StOutcomes *st_routine_outcomes_of(const StRoutine *routine, StFactSource facts, StRef term);
void st_outcomes_unref(gpointer outcomes);

static inline const double *
st_outcome_values(const StOutcomes *outcomes, guint i)
{
  return outcomes->values + (gsize)i * outcomes->width;
}

/* Adds them up under the numbers that `sort` gives them. */
StOdds *st_outcomes_dup_odds(const StOutcomes *outcomes,
                             int (*sort)(const double *values, gconstpointer data),
                             gconstpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StOutcomes, st_outcomes_unref)
