#include "lab/rule-experiment.h"

#include "checks/check.h"
#include "playtest/export.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
can_play(const StScenario *scenario, const StRuleset *rules, GError **error)
{
  g_autoptr(StProblems) problems = st_problems_new();

  st_check_rules(rules, problems);
  if (st_problems_count(problems, ST_ERROR) == 0)
    st_check_scenario(scenario, rules, FALSE, problems);

  const StProblem *problem = st_problems_first_error(problems);

  if (problem)
    g_set_error(error, ST_RULE_NUMBER_ERROR, 0, _("The scenario cannot be played under “%s”. %s"),
                st_ruleset_title(rules), problem->message);
  return problem == NULL;
}

StExperiment *
st_experiment_new(const StExperimentPlan *plan, GError **error)
{
  gboolean comparison = plan->kind == ST_EXPERIMENT_COMPARISON;
  StTempers tempers = plan->settings.tempers;
  StSweep *sweep = NULL;

  if (!can_play(plan->scenario, plan->rules, error) ||
      (comparison && !can_play(plan->scenario, plan->other, error)))
    return NULL;
  if (plan->kind == ST_EXPERIMENT_SWEEP) {
    sweep = st_sweep_new(plan->scenario, plan->rules, plan->number, plan->values, error);
    if (!sweep)
      return NULL;
  }

  StExperiment *experiment = g_atomic_rc_box_new0(StExperiment);

  experiment->scenario = st_node_copy(plan->scenario);
  experiment->rules = st_ruleset_ref(plan->rules);
  experiment->other = comparison ? st_ruleset_ref(plan->other) : NULL;
  experiment->label = g_strdup(plan->label);
  experiment->settings = plan->settings;
  experiment->settings.tempers.items = g_memdup2(tempers.items, tempers.n * sizeof(StTemper));
  experiment->sweep = sweep;
  return experiment;
}

StExperiment *
st_experiment_ref(StExperiment *experiment)
{
  return g_atomic_rc_box_acquire(experiment);
}

static void
clear_experiment(gpointer data)
{
  StExperiment *experiment = data;

  g_clear_pointer(&experiment->playtest, st_playtest_free);
  g_clear_pointer(&experiment->comparison, st_comparison_free);
  g_clear_pointer(&experiment->sweep, st_sweep_free);
  g_clear_pointer(&experiment->other, st_ruleset_unref);
  st_ruleset_unref(experiment->rules);
  st_node_free(experiment->scenario);
  g_free(experiment->label);
  g_free((gpointer)experiment->settings.tempers.items);
}

void
st_experiment_unref(StExperiment *experiment)
{
  g_atomic_rc_box_release_full(experiment, clear_experiment);
}

gboolean
st_experiment_play(StExperiment *experiment, StProgress *progress, GError **error)
{
  const StPlaytestSettings *settings = &experiment->settings;

  if (experiment->sweep)
    return st_sweep_run(experiment->sweep, experiment->scenario, settings, progress, error);
  if (experiment->other)
    experiment->comparison = st_comparison_run(experiment->scenario, experiment->other,
                                               experiment->rules, settings, progress, error);
  else
    experiment->playtest =
        st_playtest_run(experiment->scenario, experiment->rules, settings, progress, error);
  return experiment->comparison || experiment->playtest;
}

guint
st_experiment_count(const StExperiment *experiment)
{
  if (experiment->sweep)
    return experiment->sweep->n_points;
  return experiment->comparison ? 2 : 1;
}

const StPlaytest *
st_experiment_playtest(const StExperiment *experiment, guint index)
{
  if (experiment->sweep)
    return experiment->sweep->points[index].playtest;
  if (experiment->comparison)
    return index == 0 ? experiment->comparison->first : experiment->comparison->second;
  return experiment->playtest;
}

const char *
st_experiment_name(const StExperiment *experiment, guint index)
{
  if (experiment->sweep)
    return experiment->sweep->points[index].value;
  if (experiment->other &&
      g_str_equal(st_ruleset_title(experiment->other), st_ruleset_title(experiment->rules)))
    return index == 0 ? _("The other rules") : _("These rules");
  return st_ruleset_title(st_experiment_playtest(experiment, index)->rules);
}

GBytes *
st_experiment_dup_json(const StExperiment *experiment)
{
  g_autofree char *json = experiment->sweep        ? st_sweep_dup_json(experiment->sweep)
                          : experiment->comparison ? st_comparison_dup_json(experiment->comparison)
                                                   : st_playtest_dup_json(experiment->playtest);
  char *line = g_strconcat(g_strchomp(json), "\n", NULL);

  return g_bytes_new_take(line, strlen(line));
}

GBytes *
st_experiment_dup_csv(const StExperiment *experiment)
{
  if (experiment->sweep)
    return st_sweep_dup_csv(experiment->sweep);
  return experiment->comparison ? st_comparison_dup_csv(experiment->comparison)
                                : st_playtest_dup_csv(experiment->playtest);
}
