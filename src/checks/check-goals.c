#include "checks/check-goals.h"

#include "base/limits.h"
#include "checks/check.h"
#include "model/goal.h"

#include <glib/gi18n.h>

#define FAIL(...) st_node_report(goal, problems, ST_ERROR, __VA_ARGS__)

static void
check_attributes(const StGoal *goal, gboolean copy, StProblems *problems)
{
  for (const StField *field = st_goal_element.fields; field->name; field++)
    if (!st_goal_takes(goal, field->name) && st_node_states(goal, field))
      FAIL(_("A goal of the kind “%s” has no use for “%s”. Remove it."),
           st_goal_element.fields->type->words[goal->kind], field->name);
  if (goal->types.n > 0 && !copy)
    FAIL("%s", _("“types” belongs only in a side’s copy. Name the units in “units”."));
}

static void
check_objective(const StScenario *scenario, const StGoal *goal, StProblems *problems)
{
  if (goal->kind != ST_GOAL_HOLD || st_goal_objective(goal))
    return;
  if (!goal->objective) {
    FAIL(_("A goal of “%s” does not say what to hold. Give it an objective."),
         st_node_name(st_goal_side(goal)));
    return;
  }

  g_autofree char *hint = st_check_dup_id_hint(goal->objective, scenario, &st_objective_element,
                                               _("Use an id from the scenario."));

  FAIL(_("<%s> has %s=\"%s\", but the scenario has no such id. %s"), "goal", "objective",
       goal->objective, hint);
}

static void
check_unit(const StScenario *scenario, const StGoal *goal, guint index, StProblems *problems)
{
  StId id = goal->units.items[index];
  const StUnit *unit = st_scenario_unit(scenario, id);
  gboolean own = st_node_enclosing(unit, &st_side_element) == st_goal_side(goal);
  g_autofree char *hint = unit ? NULL
                               : st_check_dup_id_hint(id, scenario, &st_unit_element,
                                                      _("Use an id from the scenario."));

  if (!unit)
    FAIL(_("A goal names “%s”, but the scenario has no such unit. %s"), id, hint);
  else if (st_ids_contain((StIds){goal->units.items, index}, id))
    FAIL(_("A goal names “%s” twice. Remove one."), st_node_name(unit));
  else if (goal->kind == ST_GOAL_EXIT && !own)
    FAIL(_("A side can exit only its own units, and “%s” is the enemy’s."), st_node_name(unit));
  else if (goal->kind == ST_GOAL_DESTROY && own)
    FAIL(_("A side can destroy only the enemy’s units, and “%s” is its own."), st_node_name(unit));
}

/* Of those that could count for a goal that names none. */
static int
count_candidates(const StScenario *scenario, const StGoal *goal)
{
  int n = 0;

  ST_EACH(const StSide, side, scenario, st_side_element)
    if ((side == st_goal_side(goal)) == (goal->kind == ST_GOAL_EXIT))
      ST_EACH_BELOW(node, side)
        n += node->element == &st_unit_element;
  return n;
}

static void
check_reach(const StScenario *scenario, const StGoal *goal, gboolean copy, StProblems *problems)
{
  const char *side = st_node_name(st_goal_side(goal));
  int named = st_goal_n_named(goal), last = scenario->turns + scenario->extra_turns;
  int units = named > 0 ? named : copy ? G_MAXINT : count_candidates(scenario, goal);

  if (st_goal_takes(goal, "count") && st_goal_count(goal) > units)
    st_node_report(goal, problems, ST_WARNING,
                   _("A goal of “%s” can never be met: it needs %d of %d units. Lower its count."),
                   side, st_goal_count(goal), units);
  if (goal->from != ST_UNSET && goal->turn != ST_UNSET && goal->from > goal->turn)
    FAIL(_("A goal of “%s” runs from turn %d to turn %d. Put the earlier turn first."), side,
         goal->from, goal->turn);
  else if (goal->kind == ST_GOAL_HOLD && MAX(goal->from, goal->turn) > last)
    st_node_report(goal, problems, ST_WARNING,
                   _("A goal of “%s” is for turn %d, but the game ends with turn %d. Change one "
                     "of the two."),
                   side, MAX(goal->from, goal->turn), last);
}

void
st_check_goals(const StScenario *scenario, gboolean copy, StProblems *problems)
{
  int n = 0;

  ST_EACH_GOAL(goal, scenario) {
    if (++n > ST_MAX_GOALS) {
      FAIL(_("The scenario passes the limit of %d goals."), ST_MAX_GOALS);
      return;
    }
    check_attributes(goal, copy, problems);
    check_objective(scenario, goal, problems);
    for (guint i = 0; i < goal->units.n && problems->len <= ST_MAX_PROBLEMS; i++)
      check_unit(scenario, goal, i, problems);
    check_reach(scenario, goal, copy, problems);
  }
}
