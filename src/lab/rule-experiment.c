#include "lab/rule-experiment.h"

#include "base/arrays.h"
#include "checks/check.h"
#include "io/document-file.h"
#include "playtest/free-setup.h"
#include "playtest/kept-runs.h"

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

static gboolean
is_sound(const StExperimentPlan *plan, GError **error)
{
  if (!plan->scenario)
    return TRUE;
  if (!can_play(plan->scenario, plan->rules, error))
    return FALSE;
  switch (plan->kind) {
  case ST_EXPERIMENT_COMPARISON:
    return can_play(plan->scenario, plan->other, error);
  case ST_EXPERIMENT_RIVAL:
    return st_scenarios_are_comparable(plan->scenario, plan->rival, error) &&
           can_play(plan->rival, plan->rules, error);
  case ST_EXPERIMENT_BALANCE:
    if (plan->settings.games < ST_LEAST_BALANCE_GAMES)
      g_set_error(error, ST_RULE_NUMBER_ERROR, 0,
                  _("It takes at least %d games to look for a change."), ST_LEAST_BALANCE_GAMES);
    return plan->settings.games >= ST_LEAST_BALANCE_GAMES;
  default:
    return TRUE;
  }
}

static StScenario *
dup_to_play(const StExperimentPlan *plan, const StScenario *scenario)
{
  StScenario *copy = scenario ? st_node_copy(scenario) : NULL;

  ST_EACH(StSide, side, plan->afresh ? copy : NULL, st_side_element)
    st_side_free_setup(side);
  return copy;
}

StExperiment *
st_experiment_new(const StExperimentPlan *plan, GError **error)
{
  StTempers tempers = plan->settings.tempers;
  StSweep *sweep = NULL;

  if (!is_sound(plan, error))
    return NULL;

  g_autoptr(StNode) scenario = (StNode *)dup_to_play(plan, plan->scenario);

  if (plan->kind == ST_EXPERIMENT_SWEEP) {
    sweep = st_sweep_new((StScenario *)scenario, plan->rules, plan->number, plan->values, error);
    if (!sweep)
      return NULL;
  }

  StExperiment *experiment = g_atomic_rc_box_new0(StExperiment);

  experiment->kind = plan->kind;
  experiment->scenario = (StScenario *)g_steal_pointer(&scenario);
  experiment->original = plan->scenario && plan->afresh ? st_node_copy(plan->scenario) : NULL;
  experiment->rival = plan->kind == ST_EXPERIMENT_RIVAL ? dup_to_play(plan, plan->rival) : NULL;
  experiment->rules = plan->scenario ? st_ruleset_ref(plan->rules) : NULL;
  experiment->other = plan->kind == ST_EXPERIMENT_COMPARISON ? st_ruleset_ref(plan->other) : NULL;
  experiment->label = g_strdup(plan->label);
  experiment->sources = g_strdupv((char **)plan->sources);
  experiment->settings = plan->settings;
  experiment->settings.tempers.items = g_memdup2(tempers.items, tempers.n * sizeof(StTemper));
  experiment->playtests = g_ptr_array_new();
  experiment->names = g_ptr_array_new_with_free_func(g_free);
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
  g_clear_pointer(&experiment->balance, st_balance_free);
  g_clear_pointer(&experiment->summary, st_summary_free);
  g_clear_pointer(&experiment->other, st_ruleset_unref);
  g_clear_pointer(&experiment->rules, st_ruleset_unref);
  st_node_free(experiment->scenario);
  st_node_free(experiment->original);
  st_node_free(experiment->rival);
  g_ptr_array_unref(experiment->playtests);
  g_ptr_array_unref(experiment->names);
  g_strfreev(experiment->sources);
  g_free(experiment->label);
  g_free((gpointer)experiment->settings.tempers.items);
}

void
st_experiment_unref(StExperiment *experiment)
{
  g_atomic_rc_box_release_full(experiment, clear_experiment);
}

const StScenario *
st_experiment_original(const StExperiment *experiment)
{
  return experiment->original ? experiment->original : experiment->scenario;
}

static gboolean
add_game(StSummary *summary, const char *path, GError **error)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) game = st_document_open(path, problems);
  g_autofree char *name = g_filename_display_basename(path);

  if (game)
    st_check_document(game, problems);

  const StProblem *problem = st_problems_first_error(problems);

  if (problem || !game || !game->game || st_document_view(game))
    g_set_error_literal(error, ST_COMPARISON_ERROR, 0,
                        problem ? problem->message : _("This is not the umpire’s copy of a game."));
  else if (st_summary_add(summary, game, error))
    return TRUE;
  g_prefix_error(error, "%s: ", name);
  return FALSE;
}

static gboolean
sum_up(StExperiment *experiment, StProgress *progress, GError **error)
{
  experiment->summary = st_summary_new();
  for (char **path = experiment->sources; *path; path++)
    if (!st_progress_report(progress, 0, error) || !add_game(experiment->summary, *path, error))
      return FALSE;
  return st_summary_finish(experiment->summary, &experiment->settings, progress, error);
}

static gboolean
gather(StExperiment *experiment, StProgress *progress, GError **error)
{
  const StPlaytestSettings *settings = &experiment->settings;
  StSubject subject = {experiment->scenario, experiment->rules};
  StSubject other = {experiment->rival ? experiment->rival : subject.scenario,
                     experiment->other ? experiment->other : subject.rules};
  char **ids = experiment->sources;

  switch (experiment->kind) {
  case ST_EXPERIMENT_SWEEP:
    return st_sweep_run(experiment->sweep, subject.scenario, settings, progress, error);
  case ST_EXPERIMENT_SUMMARY:
    return sum_up(experiment, progress, error);
  case ST_EXPERIMENT_BALANCE:
    experiment->balance = st_balance_find(subject, settings, progress, error);
    break;
  case ST_EXPERIMENT_PLAYTEST:
    experiment->playtest =
        st_playtest_run(subject.scenario, subject.rules, settings, progress, error);
    break;
  case ST_EXPERIMENT_KEPT:
    if (ids[1])
      experiment->comparison = st_kept_runs_compare(ids[0], ids[1], error);
    else
      experiment->playtest = st_kept_run_load(ids[0], error);
    break;
  default:
    experiment->comparison = st_comparison_run(other, subject, settings, progress, error);
  }
  return experiment->comparison || experiment->playtest || experiment->balance;
}

static void
list(StExperiment *experiment, StPlaytest *playtest, const char *name)
{
  g_ptr_array_add(experiment->playtests, playtest);
  g_ptr_array_add(experiment->names, g_strdup(name ? name : st_playtest_name(playtest)));
}

static void
list_compared(StExperiment *experiment, const StComparison *comparison)
{
  const char *first = st_playtest_name(comparison->first);
  const char *second = st_playtest_name(comparison->second);

  if (experiment->kind == ST_EXPERIMENT_KEPT) {
    first = _("The earlier run");
    second = _("The later run");
  } else if (experiment->rival) {
    first = _("The other scenario");
    second = _("This scenario");
  } else if (g_str_equal(first, second)) {
    first = _("The other rules");
    second = _("These rules");
  }
  list(experiment, comparison->first, first);
  list(experiment, comparison->second, second);
}

static void
list_proposed(StExperiment *experiment, const StBalance *balance)
{
  list(experiment, balance->before, _("As it stands"));
  for (ST_POINTERS(const StProposal, proposal, balance->proposals)) {
    g_autofree char *name = g_strdup_printf(_("Change %u"), experiment->playtests->len);

    list(experiment, proposal->playtest, name);
  }
  if (balance->nearest)
    list(experiment, balance->nearest->playtest, _("The nearest"));
}

gboolean
st_experiment_play(StExperiment *experiment, StProgress *progress, GError **error)
{
  if (!gather(experiment, progress, error))
    return FALSE;
  for (guint i = 0; experiment->sweep && i < experiment->sweep->n_points; i++)
    list(experiment, experiment->sweep->points[i].playtest, experiment->sweep->points[i].value);
  if (st_experiment_comparison(experiment))
    list_compared(experiment, st_experiment_comparison(experiment));
  else if (experiment->balance)
    list_proposed(experiment, experiment->balance);
  else if (!experiment->sweep)
    list(experiment, experiment->summary ? experiment->summary->people : experiment->playtest,
         NULL);
  return TRUE;
}

gboolean
st_experiment_keep(const StExperiment *experiment, GError **error)
{
  for (guint i = 0; experiment->scenario && i < experiment->playtests->len; i++) {
    g_autofree char *id = st_kept_run_add(experiment->playtests->pdata[i], error);

    if (!id)
      return FALSE;
  }
  return TRUE;
}

guint
st_experiment_count(const StExperiment *experiment)
{
  return experiment->playtests->len;
}

const StPlaytest *
st_experiment_playtest(const StExperiment *experiment, guint index)
{
  return experiment->playtests->pdata[index];
}

const char *
st_experiment_name(const StExperiment *experiment, guint index)
{
  return experiment->names->pdata[index];
}

const StComparison *
st_experiment_comparison(const StExperiment *experiment)
{
  return experiment->summary ? experiment->summary->comparison : experiment->comparison;
}

GBytes *
st_experiment_dup_json(const StExperiment *experiment)
{
  g_autofree char *json = experiment->sweep        ? st_sweep_dup_json(experiment->sweep)
                          : experiment->balance    ? st_balance_dup_json(experiment->balance)
                          : experiment->summary    ? st_summary_dup_json(experiment->summary)
                          : experiment->comparison ? st_comparison_dup_json(experiment->comparison)
                                                   : st_playtest_dup_json(experiment->playtest);
  char *line = g_strconcat(g_strchomp(json), "\n", NULL);

  return g_bytes_new_take(line, strlen(line));
}

GBytes *
st_experiment_dup_csv(const StExperiment *experiment)
{
  return experiment->sweep        ? st_sweep_dup_csv(experiment->sweep)
         : experiment->balance    ? st_balance_dup_csv(experiment->balance)
         : experiment->summary    ? st_summary_dup_csv(experiment->summary)
         : experiment->comparison ? st_comparison_dup_csv(experiment->comparison)
                                  : st_playtest_dup_csv(experiment->playtest);
}
