#include "io/rules-file.h"
#include "lab/rule-editor.h"
#include "lab/rule-equivalence.h"
#include "lab/rule-experiment.h"
#include "lab/rules-document.h"
#include "lab/sweep-choices.h"
#include "playtest/rule-numbers.h"
#include "support/fixture.h"

#include <string.h>

#define USUAL st_shipped_ruleset("suppression")

static StExperiment *
play(StExperimentPlan plan)
{
  g_autoptr(StDocument) mill = fixture_example("mill.scenario.xml");
  g_autoptr(GError) error = NULL;

  plan.scenario = mill->scenario;
  plan.settings.games = 8;

  StExperiment *experiment = st_experiment_new(&plan, &error);

  g_assert_no_error(error);
  g_assert_true(st_experiment_play(experiment, NULL, NULL));
  return experiment;
}

static void
test_playtest(void)
{
  g_autoptr(StExperiment) experiment =
      play((StExperimentPlan){ST_EXPERIMENT_PLAYTEST, .rules = USUAL});
  g_autoptr(StChart) balance = st_experiment_balance_chart_new(experiment);
  g_autoptr(StChart) losses = st_playtest_losses_chart_new(experiment->playtest);
  double shares = 0, lost = 0;

  for (guint i = 0; i < balance->series->len; i++) {
    const StSeries *series = st_chart_series(balance, i);

    shares += series->values[0];
    g_assert_cmpfloat(series->low[0], <, series->high[0]);
  }
  for (guint i = 0; i < losses->categories->len; i++)
    lost += st_chart_series(losses, 1)->values[i];
  g_assert_cmpfloat_with_epsilon(shares, 1, 1e-9);
  g_assert_cmpfloat_with_epsilon(
      lost, st_playtest_figure(experiment->playtest, ST_MEASURE_LOSSES, 1)->estimate.mean, 1e-9);
}

/* With all else equal, the side that a comparison favours must be the one that is named. */
static void
test_the_change_in_wins_comes_first(void)
{
  g_autoptr(StExperiment) experiment =
      play((StExperimentPlan){ST_EXPERIMENT_COMPARISON, .rules = USUAL, .other = USUAL});
  StComparison *comparison = experiment->comparison;

  for (StChange *change = comparison->changes; change < comparison->changes + comparison->n_changes;
       change++) {
    if (change->measure == ST_MEASURE_WINS) {
      *change =
          (StChange){ST_MEASURE_WINS, change->side, {.mean = change->side ? 0.2 : -0.2}, TRUE};
      comparison->n_clear++;
    }
  }

  g_autofree char *verdict = st_experiment_dup_verdict(experiment);

  g_assert_true(g_str_has_prefix(verdict, "Wins for Germans rise from "));
  g_assert_nonnull(strstr(verdict, ". 2 of "));
}

static void
test_no_difference_is_said(void)
{
  g_autoptr(StExperiment) comparison =
      play((StExperimentPlan){ST_EXPERIMENT_COMPARISON, .rules = USUAL, .other = USUAL});
  g_autoptr(StExperiment) sweep = play((StExperimentPlan){
      ST_EXPERIMENT_SWEEP, .rules = USUAL, .number = "unit-type/howitzer/value", .values = "1..3"});
  g_autofree char *of_comparison = st_experiment_dup_verdict(comparison);
  g_autofree char *of_sweep = st_experiment_dup_verdict(sweep);

  g_assert_nonnull(strstr(of_comparison, "no difference to be seen"));
  g_assert_cmpstr(st_experiment_name(comparison, 1), ==, "These rules");
  g_assert_nonnull(strstr(of_sweep, "no clear change"));
  g_assert_cmpuint(st_experiment_count(sweep), ==, 3);
}

static void
test_refusals(void)
{
  g_autoptr(StDocument) mill = fixture_example("mill.scenario.xml");
  g_autoptr(StDocument) no_rifles =
      fixture_parse("<rules version=\"1\" title=\"Bare\" extends=\"suppression\"><unit-type "
                    "id=\"rifle\" removed=\"true\"/></rules>");
  g_autoptr(GError) error = NULL;

  g_assert_null(st_experiment_new(&(StExperimentPlan){ST_EXPERIMENT_COMPARISON, mill->scenario,
                                                      USUAL, .other = no_rifles->rules},
                                  &error));
  g_assert_true(g_str_has_prefix(error->message, "The scenario cannot be played under “Bare”."));
  g_assert_null(st_experiment_new(&(StExperimentPlan){ST_EXPERIMENT_SWEEP, mill->scenario, USUAL,
                                                      .number = "melee/reach", .values = "far"},
                                  NULL));
}

static void
test_sweep_choices(void)
{
  g_autoptr(GArray) choices = st_sweep_choices_dup(USUAL);
  g_autoptr(GHashTable) by_label = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < choices->len; i++) {
    StSweepChoice *choice = &g_array_index(choices, StSweepChoice, i);

    g_assert_true(g_hash_table_insert(by_label, choice->label, choice->values));
    g_assert_null(strstr(choice->label, "(null)"));
    g_assert_false(g_str_has_prefix(choice->name, "hex-accuracy/"));
  }
  g_assert_cmpstr(g_hash_table_lookup(by_label, "Impact area: size across"), ==,
                  "6cm, 12cm, 18cm, 24cm");
  g_assert_cmpstr(g_hash_table_lookup(by_label, "Rifle squad: Firepower"), ==, "0..4");

  g_autoptr(GArray) under_dice = st_sweep_choices_dup(st_shipped_ruleset("command-dice"));
  const char *activations = NULL;

  for (guint i = 0; i < under_dice->len; i++)
    if (g_str_equal(g_array_index(under_dice, StSweepChoice, i).name,
                    "command-dice/fake-activation"))
      activations = g_array_index(under_dice, StSweepChoice, i).values;
  g_assert_cmpstr(activations, ==, "3..6");
}

static void
test_rules_of_a_scenario(void)
{
  g_autoptr(StDocument) mill = fixture_example("mill.scenario.xml");
  g_autoptr(StDocument) game =
      st_document_new_game(mill->scenario, st_shipped_ruleset("morschauser"));
  g_autoptr(StRuleEditor) editor = st_rule_editor_new(st_rules_document_new_like(game));
  const StDocument *document = st_rule_editor_get_document(editor);

  g_assert_cmpstr(st_rule_editor_get_extends(editor), ==, "morschauser");
  g_assert_null(st_document_root(document)->first);
  g_assert_cmpint(st_rules_equivalence(document->rules, game->rules, ST_TOPIC_REST), ==,
                  ST_IDENTICAL);
}

static int
rifle_faces_at(const char *name, const char *value)
{
  g_autoptr(StRuleset) varied =
      st_ruleset_dup_varied(st_shipped_ruleset("morschauser"), name, value, NULL);

  return st_ruleset_unit_type(varied, ID("rifle"))->melee_power;
}

static gboolean
offers(const char *ruleset, const char *name)
{
  g_autoptr(GArray) choices = st_sweep_choices_dup(st_shipped_ruleset(ruleset));

  for (guint i = 0; i < choices->len; i++)
    if (g_str_equal(g_array_index(choices, StSweepChoice, i).name, name))
      return TRUE;
  return FALSE;
}

static void
test_sweeping_melee_power(void)
{
  const char *original = "unit-type/rifle/melee-power",
             *revised = "unit-type/rifle/revised-melee-power";

  g_assert_cmpint(rifle_faces_at(revised, "3"), ==, 4);
  g_assert_cmpint(rifle_faces_at(original, "3"), ==, 3);
  g_assert_true(offers("morschauser", revised) && !offers("morschauser", original));
  g_assert_true(offers("morschauser-original", original) &&
                !offers("morschauser-original", revised));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rule-experiment/playtest", test_playtest);
  g_test_add_func("/rule-experiment/no-difference", test_no_difference_is_said);
  g_test_add_func("/rule-experiment/refusals", test_refusals);
  g_test_add_func("/rule-experiment/sweep-choices", test_sweep_choices);
  g_test_add_func("/rule-experiment/rules-of-a-scenario", test_rules_of_a_scenario);
  g_test_add_func("/rule-experiment/change-in-wins", test_the_change_in_wins_comes_first);
  g_test_add_func("/rule-experiment/melee-power", test_sweeping_melee_power);
  return g_test_run();
}
