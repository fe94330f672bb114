#include "procedures/plan.h"

#include "base/limits.h"

/* `read_until` has the last stage that reads each term, plus 1; 0 where none does. */
static void
note_read(guint *read_until, StRef ref, guint stage)
{
  read_until[ref] = MAX(read_until[ref], stage + 1);
}

static void
note_throw(guint *read_until, const StThrow *throw, guint stage)
{
  const StRef refs[] = {throw->n, throw->faces, throw->keep, throw->bonus};

  for (guint i = 0; i < G_N_ELEMENTS(refs); i++)
    note_read(read_until, refs[i], stage);
  for (StFaceRule rule = 0; rule < ST_N_FACE_RULES; rule++)
    note_read(read_until, throw->operands[rule], stage);
}

static void
add_ref(StRef **refs, guint *n, StRef ref)
{
  if ((*n & (*n - 1)) == 0)
    *refs = g_renew(StRef, *refs, MAX(*n * 2, 1));
  (*refs)[(*n)++] = ref;
}

static guint *
dup_read_until(const StPlan *plan, gboolean every_roll)
{
  const StGraph *graph = &plan->routine->graph;
  guint *read_until = g_new0(guint, graph->terms->len);
  gboolean rolls = every_roll;

  for (guint i = 0; i < plan->n_wanted; i++) {
    note_read(read_until, plan->wanted[i], plan->n_stages);
    rolls |= st_graph_term(graph, plan->wanted[i])->stage > 0;
  }
  for (guint stage = 1; rolls && stage < plan->n_stages; stage++) {
    const StThrow *throw = st_plan_throw(plan, stage);

    note_read(read_until, throw->again, stage);
    if (every_roll || throw->again != ST_ZERO)
      note_read(read_until, throw->result, stage);
  }
  for (StRef ref = graph->terms->len; ref-- > 0;) {
    const StTerm *term = st_graph_term(graph, ref);

    if (read_until[ref] == 0)
      continue;
    if (term->op == ST_OP_ROLL)
      note_throw(read_until, st_plan_throw(plan, term->stage), term->stage);
    note_read(read_until, term->a, term->stage);
    note_read(read_until, term->b, term->stage);
    note_read(read_until, term->c, term->stage);
  }
  return read_until;
}

StPlan *
st_plan_new(const StRoutine *routine, const StRef *wanted, guint n, gboolean every_roll)
{
  StPlan *plan = g_new0(StPlan, 1);

  plan->routine = routine;
  plan->wanted = g_memdup2(wanted, n * sizeof *wanted);
  plan->n_wanted = n;
  plan->n_stages = routine->throws->len + 1;
  plan->stages = g_new0(StStage, plan->n_stages);
  g_mutex_init(&plan->lock);

  g_autofree guint *read_until = dup_read_until(plan, every_roll);

  for (StRef ref = 0; ref < routine->graph.terms->len; ref++) {
    const StTerm *term = st_graph_term(&routine->graph, ref);
    StStage *own = &plan->stages[term->stage];

    if (read_until[ref] == 0)
      continue;
    if (term->op == ST_OP_CONSTANT) {
      add_ref(&plan->constants, &plan->n_constants, ref);
      continue;
    }
    if (term->op == ST_OP_FACT)
      add_ref(&plan->facts, &plan->n_facts, ref);
    else if (term->op == ST_OP_ROLL)
      own->needed = TRUE;
    else
      add_ref(&own->steps, &own->n_steps, ref);
    for (guint s = term->stage; s + 1 < read_until[ref] && (s == 0 || term->stage > 0); s++)
      add_ref(&plan->stages[s].carried, &plan->stages[s].n_carried, ref);
  }
  return plan;
}

void
st_plan_free(StPlan *plan)
{
  for (guint i = 0; i < plan->n_stages; i++) {
    g_free(plan->stages[i].steps);
    g_free(plan->stages[i].carried);
  }
  g_clear_pointer(&plan->odds, g_hash_table_unref);
  g_mutex_clear(&plan->lock);
  g_free(plan->stages);
  g_free(plan->wanted);
  g_free(plan->facts);
  g_free(plan->constants);
  g_free(plan);
}

void
st_plan_begin(const StPlan *plan, StFactSource facts, double *values)
{
  const StGraph *graph = &plan->routine->graph;

  for (guint i = 0; i < plan->n_constants; i++)
    values[plan->constants[i]] = st_graph_term(graph, plan->constants[i])->number;
  for (guint i = 0; i < plan->n_facts; i++)
    values[plan->facts[i]] = facts.read(st_graph_term(graph, plan->facts[i])->data, facts.data);
  st_graph_evaluate(graph, plan->stages[0].steps, plan->stages[0].n_steps, values);
}

static int
whole_within(double value, int least, int most)
{
  return (int)CLAMP(value + ST_HAIR, least, most);
}

StPool
st_throw_pool(const StThrow *throw, const double *values)
{
  StPool pool = {.n = whole_within(values[throw->n], 0, ST_MAX_POOL), .faces = ST_D6};

  if (pool.n == 0)
    return pool;
  pool.faces = whole_within(values[throw->faces], 1, ST_MAX_DIE);
  pool.keeps = throw->keeps;
  pool.keep = whole_within(values[throw->keep], 0, pool.n);
  pool.keeps_lowest = throw->keeps_lowest;
  pool.cap = throw->statement->cap;
  pool.bonus = values[throw->bonus];
  for (StFaceRule rule = 0; rule < ST_N_FACE_RULES; rule++) {
    pool.kinds[rule] = throw->kinds[rule];
    pool.operands[rule] = values[throw->operands[rule]];
  }
  return pool;
}

guint
st_plan_play(const StPlan *plan, double *values, StDice *dice, StRoll roll, GArray *thrown)
{
  guint n_dice = 0, rounds = 0;

  for (guint stage = 1; stage < plan->n_stages; stage++) {
    const StThrow *throw = st_plan_throw(plan, stage);

    if (!plan->stages[stage].needed)
      continue;

    StThrown fall = {.index = stage - 1, .pool = st_throw_pool(throw, values)};

    roll.line = throw->statement;
    roll.by_target = throw->who == ST_WHO_TARGET;
    roll.serial++;
    fall.result = st_pool_throw(&fall.pool, dice, &roll, &fall.faces);
    n_dice += fall.faces.n;
    if (thrown && fall.faces.n > 0)
      g_array_append_val(thrown, fall);
    else
      g_free(fall.faces.items);
    values[throw->result] = fall.result;
    st_graph_evaluate(&plan->routine->graph, plan->stages[stage].steps, plan->stages[stage].n_steps,
                      values);
    if (throw->again != ST_ZERO && values[throw->again] != 0 && !dice->ran_out &&
        n_dice + ++rounds < ST_MAX_REPEATED_DICE)
      stage = throw->again_from;
  }
  return n_dice;
}
