#include "procedures/routine.h"

#include "base/arrays.h"
#include "procedures/plan.h"

const StLine *
st_routine_effect_table_line(const StRoutine *routine)
{
  for (ST_ITEMS(const StLine, line, routine->lines))
    if (line->table && !ST_IS(line->table->node.parent, st_rules_element) &&
        g_str_equal(line->table->id, st_effect_table_element.name))
      return line;
  return NULL;
}

gboolean
st_routine_rolls_for_unit(const StRoutine *routine)
{
  for (ST_ITEMS(const StEffect, effect, routine->effects))
    if ((effect->who != ST_WHO_TARGET || effect->statement) &&
        st_graph_term(&routine->graph, effect->value)->stage > 0)
      return TRUE;
  return FALSE;
}

void
st_routine_change_counter(const StRoutine *routine, const double *values, StWho who,
                          StCounter *state)
{
  for (guint i = 0; i < routine->effects->len; i++) {
    const StFact *fact = g_array_index(routine->effects, StEffect, i).fact;

    if (!fact || fact->who != who)
      continue;
    if (fact->kind == ST_FACT_STATUS)
      state->status = (StStatus)values[i];
    else if (fact->kind == ST_FACT_SUPPRESSION)
      state->suppression = (int)values[i];
    else if (fact->kind == ST_FACT_FIGURES && state->figures != ST_UNSET)
      state->figures = (int)values[i];
  }
}

const StFact *
st_routine_find_fact(const StRoutine *routine, StFactKind kind)
{
  for (ST_POINTERS(const StFact, fact, routine->facts))
    if (fact->kind == kind)
      return fact;
  return NULL;
}

int
st_routine_find_effect(const StRoutine *routine, StWho who, StFactKind kind, gconstpointer about)
{
  for (guint i = 0; i < routine->effects->len; i++) {
    const StEffect *effect = &g_array_index(routine->effects, StEffect, i);

    if (effect->who == who &&
        (effect->fact ? effect->fact->kind == kind && effect->fact->about == about
                      : effect->kind == ST_EFFECT_REVEAL && kind == ST_FACT_HIDDEN))
      return (int)i;
  }
  return -1;
}

const StVariable *
st_routine_find_variable(const StRoutine *routine, StId id)
{
  for (ST_ITEMS(const StVariable, variable, routine->variables))
    if (variable->id == id)
      return variable;
  return NULL;
}

gboolean
st_routine_applies(const StRoutine *routine, StFactSource facts)
{
  if (routine->applies <= ST_ONE)
    return routine->applies == ST_ONE;

  double *values = g_newa(double, routine->graph.terms->len);

  st_plan_begin(routine->for_checks, facts, values);
  return values[routine->applies] != 0;
}

const StStatement *
st_routine_unmet(const StRoutine *routine, StFactSource facts)
{
  double *values = g_newa(double, routine->graph.terms->len);

  st_plan_begin(routine->for_checks, facts, values);
  for (ST_ITEMS(const StLine, line, routine->lines))
    if (ST_IS(line->statement, st_require_statement) && values[line->applies] != 0 &&
        values[line->value] == 0)
      return line->statement;
  return NULL;
}

static void
clear_thrown(gpointer thrown)
{
  g_free(((StThrown *)thrown)->faces.items);
}

StRun
st_routine_run(const StRoutine *routine, StFactSource facts, StDice *dice, StRoll roll)
{
  StRun run = {g_new0(double, routine->graph.terms->len),
               g_array_new(FALSE, FALSE, sizeof(StThrown))};

  g_array_set_clear_func(run.thrown, clear_thrown);
  st_plan_begin(routine->whole, facts, run.values);
  st_plan_play(routine->whole, run.values, dice, roll, run.thrown);
  return run;
}

void
st_run_clear(StRun *run)
{
  g_clear_pointer(&run->values, g_free);
  g_clear_pointer(&run->thrown, g_array_unref);
}
