#include "referee/verdict.h"
#include "rules/action.h"
#include "words/goal-words.h"

static const char *
side_name(const StCase *c, StId side)
{
  return st_node_name(st_scenario_side(c->battle->scenario, side));
}

static void
compare_points(StVerdict *verdict, const StCase *c, const StStep *right)
{
  ST_EACH(const StScore, score, c->order, st_score_element) {
    const StScore *due = st_node_find(right, &st_score_element, score->side);

    if (st_node_find(c->order, &st_score_element, score->side) != score)
      st_verdict_add(verdict, ST_RULE_VICTORY, _("There should be only one score for %s."),
                     side_name(c, score->side));
    else if (score->points != due->points)
      st_verdict_add(verdict, ST_RULE_VICTORY, _("The score for %s should be %d, not %d."),
                     side_name(c, score->side), due->points, score->points);
  }
}

static void
compare_holder(StVerdict *verdict, const StCase *c, const StStep *right,
               const StObjective *objective)
{
  StId holder = NULL;

  ST_EACH(const StScore, due, right, st_score_element)
    if (st_ids_contain(due->objectives, objective->id))
      holder = due->side;
  ST_EACH(const StScore, score, c->order, st_score_element) {
    if (st_ids_contain(score->objectives, objective->id) == (score->side == holder))
      continue;
    if (holder)
      /* Translators: an objective and a side. */
      st_verdict_add(verdict, ST_RULE_VICTORY, _("“%s” should be held by %s."),
                     st_node_name(objective), side_name(c, holder));
    else
      st_verdict_add(verdict, ST_RULE_VICTORY, _("“%s” should be held by nobody."),
                     st_node_name(objective));
    return;
  }
}

static void
compare_goal(StVerdict *verdict, const StCase *c, const StStep *right, const StGoal *goal)
{
  const StSide *side = st_goal_side(goal);
  const StScore *played = st_node_find(c->order, &st_score_element, side->id);
  const StScore *due = st_node_find(right, &st_score_element, side->id);
  gboolean met = due && st_ints_contain(due->goals, st_goal_number(goal));

  if (!played || st_ints_contain(played->goals, st_goal_number(goal)) == met)
    return;

  g_autofree char *task = st_goal_dup_task(goal, c->battle->rules);

  st_verdict_add(verdict, ST_RULE_VICTORY,
                 met ? _("This goal of %s should count as met: %s.")
                     : _("This goal of %s should not count as met: %s."),
                 st_node_name(side), task);
}

void
st_verdict_compare_scores(StVerdict *verdict, const StCase *c, const StStep *right)
{
  gboolean lists_objectives = FALSE, lists_goals = FALSE;

  compare_points(verdict, c, right);
  /* A typed game may give the points alone. */
  ST_EACH(const StScore, score, c->order, st_score_element) {
    lists_objectives |= score->objectives.n > 0;
    lists_goals |= score->goals.n > 0;
  }
  if (lists_goals)
    ST_EACH_GOAL(goal, c->battle->scenario)
      compare_goal(verdict, c, right, goal);
  if (lists_objectives)
    ST_EACH(const StObjective, objective, c->battle->scenario, st_objective_element)
      compare_holder(verdict, c, right, objective);
}
