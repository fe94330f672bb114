/* After each roll, all falls of the dice that agree in what later lines read are one state. So the
 * work grows with the number of those states, and not with the number of dice. */
#include "procedures/solver.h"

#include "base/limits.h"

#include <string.h>

/* A state's row starts with two columns for <again>. */
enum {
  ORIGIN,  /* the state that it was in before the repeated rolls */
  REPEATS, /* whether it would go back */
  CARRIED
};

typedef struct {
  const StPlan *plan;
  double *values;
  StStates states;
  guint stage; /* whose carried values the states hold; 0 for none */
  GHashTable *pools;
  gint64 budget;
} Solver;

static guint
hash_pool(gconstpointer data)
{
  const StPool *pool = data;

  return (guint)(pool->n * 131 + pool->faces + pool->keep * 8191) ^
         st_row_hash(pool->operands, ST_N_FACE_RULES) ^ st_row_hash(&pool->bonus, 1);
}

static gboolean
same_pool(gconstpointer a, gconstpointer b)
{
  return memcmp(a, b, sizeof(StPool)) == 0;
}

static void
load(Solver *solver, guint state)
{
  const StStage *stage = &solver->plan->stages[solver->stage];
  const double *row = st_states_row(&solver->states, state);

  for (guint i = 0; solver->stage > 0 && i < stage->n_carried; i++)
    solver->values[stage->carried[i]] = row[CARRIED + i];
}

static const StWays *
ways_of(Solver *solver, const StThrow *throw)
{
  StPool pool = st_throw_pool(throw, solver->values);
  StWays *ways = g_hash_table_lookup(solver->pools, &pool);

  if (!ways && (ways = st_pool_count(&pool, &solver->budget)))
    g_hash_table_insert(solver->pools, g_memdup2(&pool, sizeof pool), ways);
  return ways;
}

/* Finds each state's pool, and a total that all of theirs divide. */
static gboolean
count_pools(Solver *solver, guint number, const StWays **pools, mpz_t common)
{
  const StStage *stage = &solver->plan->stages[number];
  gint64 each = 1 + (stage->n_steps + 4 * stage->n_carried) / 64;

  for (guint i = 0; i < solver->states.n; i++) {
    load(solver, i);
    pools[i] = ways_of(solver, st_plan_throw(solver->plan, number));
    if (!pools[i])
      return FALSE;
    if (!mpz_divisible_p(common, pools[i]->total))
      mpz_lcm(common, common, pools[i]->total);
    solver->budget -=
        pools[i]->n * (each + (gint64)(mpz_size(solver->states.ways[i]) + mpz_size(common)) / 16);
  }
  return solver->budget >= 0;
}

static void
throw_from(Solver *solver, guint number, guint state, const StWays *pool, StStates *next)
{
  const StThrow *throw = st_plan_throw(solver->plan, number);
  const StStage *stage = &solver->plan->stages[number];
  double *values = solver->values, *row = g_newa(double, next->width);

  load(solver, state);
  row[ORIGIN] = st_states_row(&solver->states, state)[ORIGIN];
  for (guint i = 0; i < pool->n; i++) {
    values[throw->result] = pool->results[i];
    st_graph_evaluate(&solver->plan->routine->graph, stage->steps, stage->n_steps, values);
    row[REPEATS] = throw->again != ST_ZERO && values[throw->again] != 0;
    for (guint j = 0; j < stage->n_carried; j++)
      row[CARRIED + j] = values[stage->carried[j]];
    mpz_addmul(st_states_find(next, row), solver->states.ways[state], pool->ways[i]);
  }
}

static gboolean
throw_all(Solver *solver, guint number)
{
  StStates next = {.width = CARRIED + solver->plan->stages[number].n_carried};
  g_autofree const StWays **pools = g_new(const StWays *, solver->states.n);
  mpz_t common, share;

  mpz_init_set_ui(common, 1);
  mpz_init(share);

  gboolean affordable = count_pools(solver, number, pools, common);

  for (guint i = 0; affordable && i < solver->states.n; i++) {
    mpz_divexact(share, common, pools[i]->total);
    mpz_mul(solver->states.ways[i], solver->states.ways[i], share);
    throw_from(solver, number, i, pools[i], &next);
  }
  mpz_clears(common, share, NULL);
  st_states_clear(&solver->states);
  solver->states = next;
  solver->stage = number;
  return affordable;
}

/* Rolling again changes nothing, so from each origin the states that stand share all its ways.
 * Where none would ever stand, the last roll does. */
static gboolean
settle_repeats(Solver *solver)
{
  StStates *states = &solver->states, next = {.width = states->width};
  g_auto(StStates) all = {.width = 1}, standing = {.width = 1};
  mpz_t common, share;

  mpz_init_set_ui(common, 1);
  mpz_init(share);
  for (guint i = 0; i < states->n; i++) {
    const double *row = st_states_row(states, i);

    mpz_addmul_ui(st_states_find(&all, row), states->ways[i], 1);
    mpz_addmul_ui(st_states_find(&standing, row), states->ways[i], row[REPEATS] == 0);
  }
  for (guint i = 0; i < all.n && solver->budget >= 0; i++) {
    mpz_gcd(share, all.ways[i], standing.ways[i]);
    mpz_divexact(share, standing.ways[i], share);
    if (mpz_sgn(share) > 0)
      mpz_lcm(common, common, share);
    solver->budget -= (gint64)(mpz_size(common) * (1 + states->n / all.n));
  }
  for (guint i = 0; i < states->n && solver->budget >= 0; i++) {
    double *row = st_states_row(states, i);
    mpz_srcptr stands = st_states_find(&standing, row);

    if (mpz_sgn(stands) > 0 && row[REPEATS] != 0)
      continue;
    mpz_set(share, common);
    if (mpz_sgn(stands) > 0) {
      mpz_mul(share, share, st_states_find(&all, row));
      mpz_divexact(share, share, stands);
    }
    row[ORIGIN] = row[REPEATS] = 0;
    mpz_addmul(st_states_find(&next, row), states->ways[i], share);
  }
  mpz_clears(common, share, NULL);
  st_states_clear(states);
  *states = next;
  return solver->budget >= 0;
}

static gboolean
is_repeated_from(const StPlan *plan, guint number)
{
  for (guint later = number; later < plan->n_stages; later++)
    if (st_plan_throw(plan, later)->again != ST_ZERO)
      return plan->stages[later].needed && st_plan_throw(plan, later)->again_from == number - 1;
  return FALSE;
}

gboolean
st_plan_solve(const StPlan *plan, double *values, StStates *ends)
{
  g_autoptr(GHashTable) pools = g_hash_table_new_full(hash_pool, same_pool, g_free, st_ways_free);
  Solver solver = {plan, values, {.width = CARRIED}, 0, pools, ST_MAX_ODDS_WORK};
  double *row = g_newa0(double, MAX(ends->width, CARRIED));
  gboolean solved = TRUE;

  mpz_set_ui(st_states_find(&solver.states, row), 1);
  for (guint number = 1; solved && number < plan->n_stages; number++) {
    for (guint i = is_repeated_from(plan, number) ? solver.states.n : 0; i-- > 0;)
      st_states_row(&solver.states, i)[ORIGIN] = i;
    if (plan->stages[number].needed)
      solved = throw_all(&solver, number) &&
               (st_plan_throw(plan, number)->again == ST_ZERO || settle_repeats(&solver));
  }
  for (guint i = 0; solved && i < solver.states.n; i++) {
    load(&solver, i);
    for (guint j = 0; j < plan->n_wanted; j++)
      row[j] = values[plan->wanted[j]];
    mpz_addmul_ui(st_states_find(ends, row), solver.states.ways[i], 1);
  }
  st_states_clear(&solver.states);
  return solved;
}
