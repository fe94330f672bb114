#include "io/rules-file.h"
#include "lab/rule-charts.h"
#include "lab/rule-odds.h"
#include "lab/rule-remarks.h"
#include "rules/melee.h"
#include "support/fixture.h"

#include <string.h>

#define USUAL st_shipped_ruleset("suppression")
#define assert_near(a, b) g_assert_cmpfloat_with_epsilon(a, b, 1e-9)

static StRuleset *
rules_new(const char *changes)
{
  g_autofree char *xml =
      g_strdup_printf("<rules version=\"1\" extends=\"suppression\">%s</rules>", changes);
  g_autoptr(StDocument) document = fixture_parse(xml);

  return st_ruleset_ref(document->rules);
}

static gboolean
says(const StRuleset *edited, const StRuleset *original, StRemarkKind kind, const char *text)
{
  g_autoptr(StRemarks) remarks = st_rules_remarks(edited, original);

  for (guint i = 0; i < remarks->len; i++)
    if (g_array_index(remarks, StRemark, i).kind == kind &&
        strstr(g_array_index(remarks, StRemark, i).text, text))
      return TRUE;
  return FALSE;
}

/* Firepower 2 reads E 7 6 5 3 2 on rolls of 2 to 7, and firepower 1 reads E 5 4 3 1. */
static void
test_fire(void)
{
  StRuleChartOptions options = {.at_least = ST_PINNED, .quality = 4};
  g_autoptr(StChart) chart = st_rule_chart_new(ST_RULE_CHART_FIRE, USUAL, USUAL, &options, NULL);

  g_assert_cmpstr(st_chart_series(chart, 1)->name, ==, "2");
  assert_near(st_chart_series(chart, 1)->values[0], 10 / 36.0);
  assert_near(st_chart_series(chart, 1)->values[1], 3 / 36.0);
  assert_near(st_attack_chance(USUAL, &(StAttack){.firepower = 2, .quality = 3}, ST_ROUTED),
              3 / 36.0);
  assert_near(st_attack_chance(USUAL, &(StAttack){.firepower = 2, .quality = 3}, ST_ELIMINATED),
              1 / 36.0);
}

static void
test_rout_and_rally(void)
{
  const StRuleset *to_hit = st_shipped_ruleset("morschauser");
  g_autoptr(StRuleset) sturdy = rules_new("<suppression rout-factor=\"1\" pin-factor=\"0\"/>");

  assert_near(
      st_attacks_to_rout(to_hit, &(StAttack){.firer = st_ruleset_infantry(to_hit), .quality = 4}),
      3);
  /* Any result of firepower 2 is over 1 point: 21 rolls of 36. */
  assert_near(st_attacks_to_rout(sturdy, &(StAttack){.firepower = 2, .quality = 1}), 36 / 21.0);
  /* Alone, quality 2 sheds a point on a 1 only: 5 points to be pinned, and 2 more. */
  assert_near(st_turns_to_rally(USUAL, 2, 0, 0), 7 * 6);
  g_assert_true(isinf(st_turns_to_rally(USUAL, 1, 0, 0)));
  g_assert_true(isnan(st_turns_to_rally(to_hit, 4, 4, 1)));
}

static double
attacks_under(const char *lines)
{
  g_autofree char *xml = g_strdup_printf(
      "<rules version='2' extends='suppression'><mechanisms morale='procedure'/>"
      "<procedure id='fire'><require that='firepower > 0'/><roll id='die' dice='D6'/>"
      "<change track='target.suppression' by='1'/>%s</procedure></rules>",
      lines);
  g_autoptr(StDocument) document = fixture_parse(xml);

  return st_attacks_to_rout(document->rules, &(StAttack){.firepower = 2, .quality = 4});
}

static void
test_suppression_without_end(void)
{
  g_autoptr(StDocument) document = fixture_parse(
      "<rules version='2' extends='suppression'><mechanisms morale='procedure'/></rules>");

  /* Only the E on a roll of 2 ends it. */
  assert_near(st_attacks_to_rout(document->rules, &(StAttack){.firepower = 2, .quality = 4}), 36);
  g_assert_false(says(document->rules, USUAL, ST_REMARK_ALARM, "Rifle squad"));
  assert_near(attacks_under("<inflict status='eliminated' when='die = 6'/>"), 6);
  assert_near(attacks_under("<inflict status='routed' when='target.suppression > 299'/>"), 300);
  assert_near(attacks_under("<inflict status='routed' when='target.pinned and "
                            "target.suppression > 499'/><inflict status='pinned'/>"),
              500);
  g_assert_true(isinf(attacks_under("")));
}

static void
test_scatter_and_melee(void)
{
  StRuleChartOptions options = {.distance = 900, .survivor = ST_MELEE_ATTACKER};
  g_autoptr(StChart) scatter =
      st_rule_chart_new(ST_RULE_CHART_SCATTER, USUAL, USUAL, &options, NULL);
  g_autoptr(StChart) melee = st_rule_chart_new(ST_RULE_CHART_MELEE, USUAL, USUAL, &options, NULL);

  g_assert_cmpstr(st_chart_series(scatter, 6)->name, ==, "150 m");
  assert_near(st_chart_series(scatter, 6)->values[0], 1 / 9.0);
  assert_near(st_chart_series(scatter, 3)->values[1], 2 / 9.0);
  assert_near(st_chart_series(scatter, 0)->values[2], 1);
  assert_near(st_chart_series(melee, 0)->values[0], 1 / 4.0);
  assert_near(st_chart_series(melee, 0)->values[1], 4 / 7.0);
  g_assert_null(st_rule_chart_new(ST_RULE_CHART_SCATTER, st_shipped_ruleset("morschauser"), USUAL,
                                  &options, NULL));
}

static void
test_equivalence(void)
{
  const StRuleset *revised = st_shipped_ruleset("morschauser"),
                  *original = st_shipped_ruleset("morschauser-original");
  g_autoptr(StRuleset) unused = rules_new("<leader-roll free-actions=\"3\"/>");
  g_autoptr(StRuleset) stronger = rules_new("<unit-type id=\"sniper\" melee-power=\"2\"/>");

  g_assert_true(says(revised, original, ST_REMARK_EQUIVALENCE, "two melee rules are equivalent"));
  g_assert_true(says(revised, original, ST_REMARK_EQUIVALENCE, "two rulesets are equivalent"));
  g_assert_true(says(unused, USUAL, ST_REMARK_EQUIVALENCE, "play the same"));
  g_assert_false(says(stronger, USUAL, ST_REMARK_EQUIVALENCE, ""));
  g_assert_true(says(stronger, USUAL, ST_REMARK_CHANGE, "Melee changes most"));
  g_assert_true(
      says(st_shipped_ruleset("leader-roll"), USUAL, ST_REMARK_CHANGE, "do not show in odds"));
}

static void
test_another_mechanism_is_a_difference(void)
{
  for (const char *const *choice =
           ST_WORDS("morale='procedure'", "morale='none'", "rally='none'", "spotting='none'",
                    "snipers='none'", "melee='none'", "artillery='none'", "fire='to-hit'");
       *choice; choice++) {
    g_autofree char *xml = g_strdup_printf(
        "<rules version='2' extends='suppression'><mechanisms %s/></rules>", *choice);
    g_autoptr(StDocument) document = fixture_parse(xml);

    g_test_message("%s", *choice);
    g_assert_false(says(document->rules, USUAL, ST_REMARK_EQUIVALENCE, "two rulesets"));
  }
}

static void
test_no_rally_is_said_in_words(void)
{
  g_autoptr(StDocument) document =
      fixture_parse("<rules version='2' extends='suppression'><mechanisms rally='none'/></rules>");

  g_assert_true(says(document->rules, USUAL, ST_REMARK_ALARM, "A rout may be final"));
  g_assert_true(says(document->rules, USUAL, ST_REMARK_CHANGE, "these rules a routed squad"));
  g_assert_true(says(USUAL, document->rules, ST_REMARK_CHANGE, "other rules a routed squad"));
  g_assert_false(says(document->rules, document->rules, ST_REMARK_ALARM, ""));
}

static void
test_alarms(void)
{
  static const char *const cases[][2] = {
      {"<effect-table><row roll=\"2\" cells=\"2 3 5 9 9 9 E E E\"/><row roll=\"3\" cells=\"1 2 4 5 "
       "7 9 E E E\"/></effect-table>",
       "unkillable by small arms"},
      {"<terrain id=\"woods\" cover=\"9\"/>", "eliminate it in: Woods."},
      {"<effect-table armour=\"-9\"/>", "Armour is unkillable"},
      {"<unit-type id=\"rifle\" firepower=\"0\"/>", "anything to infantry: Rifle squad."},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(StRuleset) rules = rules_new(cases[i][0]);

    g_assert_true(says(rules, USUAL, ST_REMARK_ALARM, cases[i][1]));
  }
  for (const char *const *name = st_shipped_rulesets; *name; name++)
    g_assert_false(says(st_shipped_ruleset(*name), st_shipped_ruleset(*name), ST_REMARK_ALARM, ""));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rule-odds/fire", test_fire);
  g_test_add_func("/rule-odds/rout-and-rally", test_rout_and_rally);
  g_test_add_func("/rule-odds/suppression-without-end", test_suppression_without_end);
  g_test_add_func("/rule-odds/scatter-and-melee", test_scatter_and_melee);
  g_test_add_func("/rule-odds/equivalence", test_equivalence);
  g_test_add_func("/rule-odds/another-mechanism", test_another_mechanism_is_a_difference);
  g_test_add_func("/rule-odds/no-rally", test_no_rally_is_said_in_words);
  g_test_add_func("/rule-odds/alarms", test_alarms);
  return g_test_run();
}
