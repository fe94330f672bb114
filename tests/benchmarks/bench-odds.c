/* Each question at its largest under the shipped rules, as a whole process. */
#include "benchmarks/timing.h"
#include "io/rules-file.h"
#include "rules/setting.h"

/* A new copy of the rules has no odds kept, so this compiles them too. */
static void
solve_hundred_dice(gconstpointer id)
{
  g_autoptr(StRuleset) rules = st_ruleset_new(st_shipped_ruleset("buckets")->tree, NULL);
  const StGiven given[] = {{ST_FACT_FIREPOWER, ST_WHO_UNIT, 100, NULL},
                           {ST_FACT_FIGURES, ST_WHO_TARGET, 100, NULL}};
  StSetting setting = {rules, ST_USUAL_METRES_PER_CM, .given = given,
                       .n_given = G_N_ELEMENTS(given)};
  const StRoutine *fire = st_ruleset_routine(rules, ST_ROUTINE_FIRE);
  g_autoptr(StOutcomes) outcomes =
      id ? st_routine_outcomes_of(fire, st_setting_facts(&setting),
                                  st_routine_find_variable(fire, g_intern_string(id))->value)
         : st_setting_outcomes(&setting, fire);

  g_assert_true(outcomes->trials == 0 && outcomes->n > 100);
}

int
main(void)
{
  static const char *const questions[] = {
      "odds melee --rules morschauser-original --attacker tank --defender rifle",
      "odds scatter --distance 900",
      "odds fire --attacker battery",
      "odds rally --quality 4 --suppression 9 --status routed",
      "odds fire --rules buckets --firepower 100 --figures 100 --show figures",
      "odds command --quality 4",
      "odds sniper --concealed 40 --open 40",
  };

  for (guint i = 0; i < G_N_ELEMENTS(questions); i++)
    timing_report_cli(questions[i], questions[i]);
  timing_report("100 dice to hit, wound and save", solve_hundred_dice, "casualties.lost");
  timing_report("the same with suppression and the morale check", solve_hundred_dice, NULL);
  return 0;
}
