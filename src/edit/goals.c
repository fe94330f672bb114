#include "edit/goals.h"

#include "edit/changes.h"

StGoal *
st_edit_add_goal(StHistory *history, StSide *side)
{
  const StObjective *objective = st_node_child(side->node.parent, &st_objective_element);
  StGoal *goal = st_node_new(&st_goal_element);

  goal->kind = objective ? ST_GOAL_HOLD : ST_GOAL_BREAK;
  goal->objective = objective ? objective->id : NULL;
  goal->wins = TRUE;
  return st_edit_add(history, side, goal);
}

void
st_edit_set_goal_kind(StHistory *history, StGoal *goal, StGoalKind kind)
{
  const StObjective *objective = st_node_child(goal->node.parent->parent, &st_objective_element);
  StGoal *values = st_node_new(&st_goal_element);

  values->kind = (int)kind;
  values->value = goal->value;
  values->wins = goal->wins;
  values->secret = goal->secret;
  values->turn = st_goal_takes(values, "turn") ? goal->turn : ST_UNSET;
  values->objective = kind == ST_GOAL_HOLD && objective ? objective->id : NULL;
  st_history_change(history, goal, values);
}

void
st_edit_swap_goal_unit(StHistory *history, StGoal *goal, StId old, StId unit)
{
  StGoal *values = st_node_copy_values(goal);

  st_value_clear(&st_ids_type, &values->units);
  for (guint i = 0; i <= goal->units.n; i++) {
    StId id = i < goal->units.n ? goal->units.items[i] : NULL;

    id = id == old ? unit : id;
    if (id && !st_ids_contain(values->units, id))
      st_ids_append(&values->units, id);
  }
  if (old && values->units.n > 0 && values->count > (int)values->units.n)
    values->count = ST_UNSET;
  st_history_change(history, goal, values);
}

/* Whether the goal still has a subject afterwards. */
static gboolean
forget(StHistory *history, StGoal *goal, const StNode *node)
{
  StId id = st_node_id(node);

  if (ST_IS(node, st_objective_element))
    return goal->objective != id;
  if (ST_IS(node, st_unit_element) && st_ids_contain(goal->units, id)) {
    st_edit_swap_goal_unit(history, goal, id, NULL);
    return goal->units.n > 0;
  }
  ST_EACH_CHILD(child, node)
    if (!forget(history, goal, child))
      return FALSE;
  return TRUE;
}

void
st_edit_forget_in_goals(StHistory *history, const StNode *node)
{
  const StScenario *scenario = st_node_enclosing(node, &st_scenario_element);

  for (StGoal *goal = st_goal_first(scenario), *next; goal; goal = next) {
    next = st_goal_next(goal);
    if (!forget(history, goal, node))
      st_history_remove(history, goal);
  }
}
