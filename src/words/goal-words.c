#include "words/goal-words.h"

#include "base/text.h"
#include "model/grid.h"

#include <glib/gi18n.h>

static char *
dup_names(const StGoal *goal, const StRuleset *rules)
{
  const StScenario *scenario = st_node_enclosing(goal, &st_scenario_element);
  GString *names = g_string_new(NULL);

  for (guint i = 0; i < goal->units.n; i++) {
    const StUnit *unit = st_scenario_unit(scenario, goal->units.items[i]);

    g_string_append(names, names->len > 0 ? ", " : "");
    g_string_append_printf(names, _("“%s”"), unit ? st_node_name(unit) : goal->units.items[i]);
  }
  for (guint i = 0; i < goal->types.n; i++) {
    const StType *type = st_ruleset_unit_type(rules, goal->types.items[i]);

    g_string_append(names, names->len > 0 ? ", " : "");
    /* Translators: a goal names a unit that the reader does not see. %s is its type. */
    g_string_append_printf(names, _("a certain unit (%s)"),
                           type ? st_rules_entry_name(type) : goal->types.items[i]);
  }
  return g_string_free(names, FALSE);
}

/* "2 units", "“Able”", "1 of “Able”, “Baker”" */
static char *
dup_units(const StGoal *goal, const StRuleset *rules)
{
  g_autofree char *names = dup_names(goal, rules);
  int count = st_goal_count(goal);

  if (st_goal_n_named(goal) == 0)
    return g_strdup_printf(goal->kind == ST_GOAL_EXIT
                               ? ngettext("%d unit", "%d units", (gulong)count)
                               : ngettext("%d enemy unit", "%d enemy units", (gulong)count),
                           count);
  /* Translators: a number, and a list of units. */
  return count == st_goal_n_named(goal) ? g_steal_pointer(&names)
                                        : g_strdup_printf(_("%d of %s"), count, names);
}

static char *
dup_hold(const StGoal *goal)
{
  const StObjective *objective = st_goal_objective(goal);
  g_autofree char *square =
      objective ? st_grid_dup_square(st_scenario_map((const StScenario *)objective->node.parent),
                                     objective->at)
                : NULL;
  g_autofree char *place = objective
                               ? g_strdup_printf(_("“%s” (%s)"), st_node_name(objective), square)
                               : g_strdup(_("an objective"));

  if (goal->from != ST_UNSET && goal->turn == ST_UNSET)
    return g_strdup_printf(_("Hold %s at the end of every turn from %d on"), place, goal->from);
  if (goal->from != ST_UNSET && goal->from < goal->turn)
    return g_strdup_printf(_("Hold %s at the end of every turn from %d to %d"), place, goal->from,
                           goal->turn);
  return goal->turn == ST_UNSET
             ? g_strdup_printf(_("Hold %s at the end of the game"), place)
             : g_strdup_printf(_("Hold %s at the end of turn %d"), place, goal->turn);
}

char *
st_goal_dup_task(const StGoal *goal, const StRuleset *rules)
{
  static const char *const exits[] = {
      N_("Exit %s by the north edge"), N_("Exit %s by the east edge"),
      N_("Exit %s by the south edge"), N_("Exit %s by the west edge")};

  if (goal->kind == ST_GOAL_HOLD)
    return dup_hold(goal);
  if (goal->kind == ST_GOAL_BREAK)
    return g_strdup_printf(_("Eliminate %d%% of the enemy’s units"), goal->percent);

  g_autofree char *units = dup_units(goal, rules);
  g_autofree char *task = g_strdup_printf(goal->kind == ST_GOAL_DESTROY ? _("Destroy %s")
                                          : goal->edge == ST_UNSET      ? _("Exit %s by any edge")
                                                                        : _(exits[goal->edge]),
                                          units);

  /* Translators: %s is a task such as “Destroy 2 enemy units”. */
  return goal->turn == ST_UNSET ? g_steal_pointer(&task)
                                : g_strdup_printf(_("%s, by the end of turn %d"), task, goal->turn);
}

char *
st_goal_dup_sentence(const StGoal *goal, const StRuleset *rules)
{
  g_autofree char *task = st_goal_dup_task(goal, rules);
  g_autofree char *sentence =
      goal->wins ? g_strdup_printf(_("%s: wins outright."), task)
                 : g_strdup_printf(ngettext("%s: %d point.", "%s: %d points.", (gulong)goal->value),
                                   task, goal->value);

  /* Translators: %s is a sentence that states a goal. */
  return goal->secret ? g_strdup_printf(_("(Secret) %s"), sentence) : g_steal_pointer(&sentence);
}

char *
st_goal_dup_progress(const StGoal *goal, StGoalProgress progress)
{
  static const char *const states[] = {[ST_GOAL_MET] = NC_("goal", "Met"),
                                       [ST_GOAL_FAILED] = NC_("goal", "Failed"),
                                       [ST_GOAL_UNKNOWN] = NC_("goal", "Perhaps met")};

  if (progress.state != ST_GOAL_OPEN)
    return g_strdup(g_dpgettext2(NULL, "goal", states[progress.state]));
  if (goal->kind == ST_GOAL_HOLD)
    return g_strdup(progress.done      ? _("Held")
                    : progress.perhaps ? _("Perhaps held")
                                       : _("Not held"));
  if (progress.needed == ST_UNSET)
    return g_strdup_printf(_("%d so far"), progress.done);
  return g_strdup_printf(progress.perhaps > 0 ? _("At least %d of %d") : _("%d of %d"),
                         progress.done, progress.needed);
}

static char *
dup_points(const StScenario *scenario, const StRuleset *rules)
{
  StVictoryRules scoring = st_scenario_scoring(scenario, rules->victory);
  GString *text = g_string_new(NULL);

  ST_EACH(const StObjective, objective, scenario, st_objective_element) {
    int points =
        (int)CLAMP((double)objective->value * scoring.per_objective_value, 0, st_count_type.max);
    g_autofree char *square = st_grid_dup_square(st_scenario_map(scenario), objective->at);

    if (points > 0)
      st_story_add(text,
                   ngettext("Holding “%s” (%s) scores %d point.",
                            "Holding “%s” (%s) scores %d points.", (gulong)points),
                   st_node_name(objective), square, points);
  }
  if (scoring.per_loss_value == 1)
    st_story_add(text, _("An eliminated enemy unit scores its value."));
  if (scoring.per_loss_value > 1)
    st_story_add(text, _("An eliminated enemy unit scores its value × %d."),
                 scoring.per_loss_value);
  /* The same words with goals and without, or they would tell that a side has a secret one. */
  st_story_add(text,
               ngettext("A lead of %d point after the last turn wins, unless a side has won "
                        "outright.",
                        "A lead of %d points after the last turn wins, unless a side has won "
                        "outright.",
                        (gulong)scoring.margin),
               scoring.margin);
  return g_string_free(text, FALSE);
}

GStrv
st_victory_dup_paragraphs(const StScenario *scenario, const StRuleset *rules)
{
  GPtrArray *paragraphs = g_ptr_array_new();

  ST_EACH(const StSide, side, scenario, st_side_element) {
    if (!st_node_child(side, &st_goal_element))
      continue;

    GString *text = g_string_new(NULL);

    /* Translators: a side. Its goals follow. */
    st_story_add(text, _("Goals for %s:"), st_node_name(side));
    ST_EACH(const StGoal, goal, side, st_goal_element) {
      g_autofree char *sentence = st_goal_dup_sentence(goal, rules);

      st_story_add(text, "%s", sentence);
    }
    g_ptr_array_add(paragraphs, g_string_free(text, FALSE));
  }
  g_ptr_array_add(paragraphs, dup_points(scenario, rules));
  g_ptr_array_add(paragraphs, NULL);
  return (GStrv)g_ptr_array_free(paragraphs, FALSE);
}

char *
st_scenario_dup_length(const StScenario *scenario)
{
  if (scenario->extra_turns == 0)
    return g_strdup_printf(ngettext("%d turn", "%d turns", (gulong)scenario->turns),
                           scenario->turns);
  return g_strdup_printf(
      _("%d to %d turns. From the end of turn %d, each further one takes %d or more on a D6."),
      scenario->turns, scenario->turns + scenario->extra_turns, scenario->turns,
      scenario->extra_turn_on);
}
