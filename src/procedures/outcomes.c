#include "procedures/outcomes.h"

#include "procedures/solver.h"

#include <math.h>

enum {
  MOST_TRIALS = 20000,
  WORK_OF_ESTIMATE = 4000000, /* dice and terms */
  MOST_KEPT = 2000000         /* numbers in one routine's kept odds */
};

static guint
estimate(const StPlan *plan, double *values, StStates *ends)
{
  StSeededDice seeded = st_seeded_dice(1);
  double *row = g_newa0(double, ends->width);
  guint trials = 0;

  for (guint work = 0; trials < MOST_TRIALS && (work < WORK_OF_ESTIMATE || trials % 100 != 0);
       trials++) {
    work += st_plan_play(plan, values, &seeded.dice, (StRoll){0}, NULL) +
            plan->routine->graph.terms->len / 4;
    for (guint i = 0; i < plan->n_wanted; i++)
      row[i] = values[plan->wanted[i]];

    mpz_ptr ways = st_states_find(ends, row);

    mpz_add_ui(ways, ways, 1);
  }
  return trials;
}

/* Both may be far beyond a double. */
static double
ratio_of(mpz_srcptr ways, mpz_srcptr total)
{
  long above, below;
  double ratio = mpz_get_d_2exp(&above, ways) / mpz_get_d_2exp(&below, total);

  return ldexp(ratio, (int)(above - below));
}

static StOutcomes *
outcomes_new(const StPlan *plan, double *values)
{
  StOutcomes *outcomes = g_atomic_rc_box_new0(StOutcomes);
  StStates ends = {.width = MAX(plan->n_wanted, 1)};

  if (!st_plan_solve(plan, values, &ends))
    outcomes->trials = estimate(plan, values, &ends);
  outcomes->n = ends.n;
  outcomes->width = ends.width;
  outcomes->values = ends.values;
  outcomes->ways = ends.ways;
  outcomes->chances = g_new(double, ends.n);
  g_free(ends.slots);
  mpz_init(outcomes->total);
  for (guint i = 0; i < ends.n; i++)
    mpz_add(outcomes->total, outcomes->total, ends.ways[i]);
  for (guint i = 0; i < ends.n; i++)
    outcomes->chances[i] = ratio_of(ends.ways[i], outcomes->total);
  return outcomes;
}

static void
outcomes_clear(gpointer data)
{
  StOutcomes *outcomes = data;

  st_states_clear(
      &(StStates){.n = outcomes->n, .values = outcomes->values, .ways = outcomes->ways});
  mpz_clear(outcomes->total);
  g_free(outcomes->chances);
}

void
st_outcomes_unref(gpointer outcomes)
{
  g_atomic_rc_box_release_full(outcomes, outcomes_clear);
}

/* A key is a row of doubles that starts with how many more there are. */
static guint
hash_key(gconstpointer key)
{
  return st_row_hash(key, (guint) * (const double *)key + 1);
}

static gboolean
same_key(gconstpointer first, gconstpointer second)
{
  const double *a = first, *b = second;

  for (guint i = 1; i <= (guint)a[0]; i++)
    if (a[i] != b[i] && !(isnan(a[i]) && isnan(b[i])))
      return FALSE;
  return TRUE;
}

static void
keep(StPlan *plan, const double *key, StOutcomes *outcomes)
{
  gsize length = (gsize)key[0] + 1;

  g_mutex_lock(&plan->lock);
  if (!plan->odds)
    plan->odds = g_hash_table_new_full(hash_key, same_key, g_free, st_outcomes_unref);
  if (plan->odds_size > MOST_KEPT) {
    g_hash_table_remove_all(plan->odds);
    plan->odds_size = 0;
  }
  plan->odds_size += length + outcomes->n * (outcomes->width + 4 + mpz_size(outcomes->total));
  g_hash_table_insert(plan->odds, g_memdup2(key, length * sizeof *key),
                      g_atomic_rc_box_acquire(outcomes));
  g_mutex_unlock(&plan->lock);
}

StOutcomes *
st_routine_outcomes(const StRoutine *routine, StFactSource facts)
{
  StPlan *plan = routine->for_odds;
  const StStage *start = plan->stages;
  double *values = g_newa(double, routine->graph.terms->len);
  double *key = g_newa(double, start->n_carried + 1);

  st_plan_begin(plan, facts, values);
  key[0] = start->n_carried;
  for (guint i = 0; i < start->n_carried; i++)
    key[i + 1] = values[start->carried[i]];
  g_mutex_lock(&plan->lock);

  StOutcomes *outcomes = plan->odds ? g_hash_table_lookup(plan->odds, key) : NULL;

  if (outcomes)
    g_atomic_rc_box_acquire(outcomes);
  g_mutex_unlock(&plan->lock);
  if (!outcomes) {
    outcomes = outcomes_new(plan, values);
    keep(plan, key, outcomes);
  }
  return outcomes;
}

StOutcomes *
st_routine_outcomes_of(const StRoutine *routine, StFactSource facts, StRef term)
{
  g_autoptr(StPlan) plan = st_plan_new(routine, &term, 1, FALSE);
  double *values = g_newa(double, routine->graph.terms->len);

  st_plan_begin(plan, facts, values);
  return outcomes_new(plan, values);
}

StOdds *
st_outcomes_dup_odds(const StOutcomes *outcomes,
                     int (*sort)(const double *values, gconstpointer data), gconstpointer data)
{
  StOdds *odds = st_odds_new();

  for (guint i = 0; i < outcomes->n; i++) {
    mpz_ptr ways =
        mpq_numref(st_odds_chance(odds, sort(st_outcome_values(outcomes, i), data))->chance);

    mpz_add(ways, ways, outcomes->ways[i]);
  }
  for (guint i = 0; i < odds->len; i++) {
    mpq_set_den(g_array_index(odds, StChance, i).chance, outcomes->total);
    mpq_canonicalize(g_array_index(odds, StChance, i).chance);
  }
  return odds;
}
