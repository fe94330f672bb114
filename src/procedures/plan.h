/* Which terms of a routine some wanted values need, and in what order. Private to this folder. */
#pragma once

#include "procedures/routine.h"

typedef struct {
  gboolean needed; /* its roll */
  StRef *steps;
  guint n_steps;
  /* What later stages still read of this and earlier ones. For stage 0 that is all that the odds
   * depend on; the others leave those out. */
  StRef *carried;
  guint n_carried;
} StStage;

struct StPlan {
  const StRoutine *routine;
  StRef *wanted, *facts, *constants;
  guint n_wanted, n_facts, n_constants;
  StStage *stages; /* one more than there are rolls */
  guint n_stages;

  GMutex lock;
  GHashTable *odds; /* by the values that stage 0 carries */
  gsize odds_size;
};

/* With `every_roll`, even those whose result nothing reads are thrown. */
StPlan *st_plan_new(const StRoutine *routine, const StRef *wanted, guint n, gboolean every_roll);
void st_plan_free(StPlan *plan);

/* Fills `values`, which has room for every term, as far as the facts go. */
void st_plan_begin(const StPlan *plan, StFactSource facts, double *values);
/* Plays the rest. `thrown` may be NULL. Returns how many dice it took. */
guint st_plan_play(const StPlan *plan, double *values, StDice *dice, StRoll roll, GArray *thrown);

StPool st_throw_pool(const StThrow *throw, const double *values);

static inline const StThrow *
st_plan_throw(const StPlan *plan, guint stage)
{
  return &g_array_index(plan->routine->throws, StThrow, stage - 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StPlan, st_plan_free)
