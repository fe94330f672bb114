#include "base/arrays.h"
#include "checks/check.h"
#include "model/goal.h"
#include "playtest/effect-model.h"
#include "playtest/tweaks.h"
#include "support/fixture.h"

static const char raid[] =
    "<scenario version='2' turns='6'><map width='600' height='400'/>"
    "<objective id='farm' at='300,200' radius='40' value='2'/>"
    "<side id='red'><goal kind='hold' objective='farm' turn='3' value='2'/>"
    "<goal kind='destroy' count='2' value='2'/>"
    "<unit id='r1' type='rifle' at='50,200'/>"
    "<hip id='h' number='1' at='50,100'><unit id='r2' type='machine-gun'/></hip>"
    "<unit id='r3' type='rifle' arrives='3' enters='0,300'/></side>"
    "<side id='blue'><goal kind='hold' objective='farm' turn='6' value='2'/>"
    "<unit id='b1' type='rifle' at='550,200'/><unit id='b2' type='rifle' at='550,300'/>"
    "<unit id='b3' type='rifle' at='550,100'/></side></scenario>";

static void
test_each_is_valid_and_can_be_undone(void)
{
  g_autoptr(StDocument) document = fixture_parse(raid);
  StScenario *scenario = document->scenario;
  g_autoptr(GArray) choice =
      st_tweaks_dup_choice(st_scenario_side(scenario, ID("red")),
                           st_scenario_side(scenario, ID("blue")), document->rules);
  g_autoptr(StHistory) history = st_history_new(NULL, NULL);
  g_autofree char *before = fixture_dup_xml(scenario);
  guint kinds = 0;

  for (ST_ITEMS(const StTweak, tweak, choice)) {
    g_autoptr(GArray) one = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *tweak), tweak, 1);
    g_autoptr(StProblems) problems = st_problems_new();

    kinds |= 1U << tweak->kind;
    st_history_begin(history, "", NULL);
    st_edit_tweak(history, scenario, one, document->rules);
    st_history_end(history);
    st_check_scenario(scenario, document->rules, FALSE, problems);
    g_assert_cmpuint(st_problems_count(problems, ST_ERROR), ==, 0);

    g_autofree char *changed = fixture_dup_xml(scenario);

    st_history_undo(history);

    g_autofree char *undone = fixture_dup_xml(scenario);

    g_assert_cmpstr(changed, !=, before);
    g_assert_cmpstr(undone, ==, before);
  }
  g_assert_cmphex(kinds | 1U << ST_TWEAK_PLATOON | 1U << ST_TWEAK_GOAL_PERCENT, ==,
                  (1U << ST_N_TWEAKS) - 1);
}

static void
test_a_goal_of_the_last_turn_follows_it(void)
{
  g_autoptr(StDocument) document = fixture_parse(raid);
  g_autoptr(GArray) tweaks = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(StTweak)),
                                                 &(StTweak){ST_TWEAK_TURNS, .by = 1}, 1);
  g_autoptr(StNode) longer =
      &st_scenario_dup_tweaked(document->scenario, tweaks, document->rules)->node;
  const StGoal *early =
      st_node_child(st_node_find(longer, &st_side_element, ID("red")), &st_goal_element);
  const StGoal *last =
      st_node_child(st_node_find(longer, &st_side_element, ID("blue")), &st_goal_element);

  g_assert_cmpint(((StScenario *)longer)->turns, ==, 7);
  g_assert_cmpint(early->turn, ==, 3);
  g_assert_cmpint(last->turn, ==, 7);
}

/* A guess and a trial that are as sure as each other meet half way. */
static void
test_effects_are_learnt_and_add_up(void)
{
  g_autoptr(StEffectModel) model =
      st_effect_model_new((StBelief){-1, 0}, (StBelief[]){{0.2, 0.04}, {0.1, 0.04}}, 2);

  st_effect_model_learn(model, &(StRecipe){{1, 0}}, (StBelief){-0.4, 0.04});

  StBelief one = st_effect_model_predict(model, &(StRecipe){{1, 0}}, NULL);

  g_assert_cmpfloat_with_epsilon(one.mean, -0.6, 1e-9);
  g_assert_cmpfloat_with_epsilon(one.variance, 0.02, 1e-9);
  g_assert_cmpfloat_with_epsilon(st_effect_model_predict(model, &(StRecipe){{2, 1}}, NULL).mean,
                                 -0.1, 1e-9);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tweaks/each-is-valid-and-can-be-undone", test_each_is_valid_and_can_be_undone);
  g_test_add_func("/tweaks/a-goal-of-the-last-turn-follows-it",
                  test_a_goal_of_the_last_turn_follows_it);
  g_test_add_func("/tweaks/effects-are-learnt-and-add-up", test_effects_are_learnt_and_add_up);
  return g_test_run();
}
