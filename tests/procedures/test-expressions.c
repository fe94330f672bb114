#include "support/asking.h"

#define DECLARED                                                                                   \
  "<constant id='limit' value='2.5'/><trait id='veteran'/><trait id='short' length='true'/>"       \
  "<track id='shock' start='1' most='6'/><status id='shaken' when='unit.shock over 3'/>"           \
  "<unit-type id='sniper' traits='veteran short=20cm'/>"

static void
test_values(void)
{
  static const char *const cases[][3] = {
      {"1 + 2 * 3 - 4 / 8", "", "6.5"},
      {"-(2 − 5) × 2 ÷ 3", "", "2"},
      {"floor(30 * (1 / 10)) + ceil(1.2) + round(2.5) + abs(-1)", "", "9"},
      {"min(4, 2, 3) + max(1, limit)", "", "4.5"},
      {"if(1 > 2, 5, 6)", "", "6"},
      {"0 / 0 + min(3 / 0, 7)", "", "7"},
      {"not 1 = 2 and (0 or 3)", "", "true"},
      {"3 at least 3 and 3 at most 3 and 2 under 3 and 3 over 2 and 2 is not 3 and 2 is 2", "",
       "true"},
      {"4 in (2, 4, 6) and not 5 in (2, 4, 6)", "", "true"},
      {"8in / 1m", "", "203.2"},
      {"range > reach / 2", "range=200", "false"},
      {"range > reach / 2", "range=200.01", "true"},
      {"quality-1", "unit.quality=6", "5"},
      {"cover + unit.cover", "cover=2", "2"},
      {"target.terrain in (woods, stone-building)", "target.terrain=stone-building", "true"},
      {"unit.type = target.type", "unit.type=tank", "false"},
      {"unit.veteran + unit.short / 1cm", "unit.type=sniper", "21"},
      {"unit.veteran + unit.shock", "", "1"},
      {"target.shaken and not unit.shaken", "target.shock=4", "true"},
      {"flank + 2 * rear", "target.angle=46", "1"},
      {"target.pinned", "target.status=pinned", "true"},
      {"firepower", "unit.type=tank,target.type=tank", "32"},
      {"rules.suppression.rout-factor + rules.barrage.later-shift", "", "0"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *xml = g_strdup_printf(
        DECLARED "<procedure id='p'><number id='x' value='%s'/></procedure>", cases[i][0]);
    g_autofree char *expected = g_strconcat(cases[i][2], ": 1/1", NULL);
    g_autoptr(StRuleset) rules = rules_with(xml);

    g_test_message("%s", cases[i][0]);
    assert_odds(rules, "p", cases[i][1], "x", expected);
  }
}

static void
assert_mistake(const char *entries, guint line, const char *words)
{
  g_autoptr(StRuleset) rules = rules_with(entries);
  g_autoptr(StProblems) problems = st_problems_new();

  g_test_message("%.200s", entries);
  st_check_rules(rules, problems);
  g_assert_cmpuint(problems->len, >, 0);
  assert_has_words(((StProblem *)problems->pdata[0])->message, words);
  g_assert_cmpuint(((StProblem *)problems->pdata[0])->line, ==, line);
}

static void
test_mistakes_in_lines(void)
{
  static const char *const cases[][2] = {
      {"<stop when='range > raech / 2'/>",
       "column 9: Nothing is called “raech”. Did you mean “reach”?"},
      {"<stop when='target.qualty > 2'/>", "Did you mean “target.quality”?"},
      {"<stop when='hits-cover > 2'/>", "spaces round the minus"},
      {"<stop when='range > 30'/>", "column 9: This mixes a length and a plain number"},
      {"<stop when='(1 + 2'/>", "column 7: A bracket is still open"},
      {"<stop when='1 +'/>", "column 4: A value is missing"},
      {"<stop when='1 ≥ 2 adn 3'/>", "column 7: “adn” does not fit here. Did you mean “and”?"},
      {"<stop when='1 || 2'/>", "Did you mean “or”?"},
      {"<stop when='mni(1, 2)'/>", "Did you mean “min”?"},
      {"<stop when='D6 > 3'/>", "thrown by a <roll>"},
      {"<stop when='unit.type > 3'/>", "can only be compared"},
      {"<stop when='unit.type = tnak'/>", "Did you mean “tank”?"},
      {"<stop when='range * range > 0'/>", "neither a number nor a length"},
      {"<roll id='r' dice='3'/>", "column 2: The kind of die is missing"},
      {"<roll id='r' dice='D101'/>", "2 to 100 faces"},
      {"<roll id='r' dice='201D6'/>", "at most 200 dice"},
      {"<roll id='r' dice='D6' needs='4'/>", "Write 4+"},
      {"<roll id='r' dice='D6' needs='quality'/>", "End it with +"},
      {"<roll id='r' dice='D6' reroll='failures'/>", "until the roll has “needs”"},
      {"<roll id='r' dice='D6' keep='best'/>", "highest 2"},
      {"<change track='target.figure' by='1'/>", "Did you mean “target.figures”?"},
      {"<change track='target.figures'/>", "either “by” or “to”"},
      {"<inflict status='shaken'/>", "cannot be changed"},
      {"<call procedure='p'/>", "would call itself"},
      {"<call procedure='standard-mele'/>", "Did you mean “standard-melee”?"},
      {"<require that='hits > 0'/>", "Use <stop>"},
      {"<again from='other' when='1'/>", "no roll “other”"},
      {"<lookup table='effect-table' row='hits'/>", "needs “column”"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *xml = g_strdup_printf(
        DECLARED "<procedure id='p'><roll id='hits' dice='D6'/>\n%s</procedure>", cases[i][0]);

    assert_mistake(xml, 3, cases[i][1]);
  }
}

#define READ_T "<procedure id='p'><lookup table='t' column='firepower'/></procedure>"

static void
test_mistakes_elsewhere(void)
{
  assert_mistake("<table id='t' columns='1 2'>\n<row cells='1 K'/></table>" READ_T, 3,
                 "the code “K”");
  assert_mistake("<table id='t' columns='1 2'>\n<row cells='1'/></table>" READ_T, 3, "needs 2");
  assert_mistake("<table id='t' columns='1 2cm'><row cells='1 2'/></table>" READ_T, 2, "“2cm”");
  assert_mistake("<status id='a' when='unit.b'/><status id='b' when='unit.a'/>", 2,
                 "depends on itself");
  assert_mistake("<status id='a' forbids='mvoe'/>", 2, "Did you mean “move”?");
  assert_mistake("<track id='cover'/>", 2, "already a fact");
  assert_mistake("<trait id='veteran'/>\n<unit-type id='rifle' traits='vetran'/>", 3, "“veteran”");
  assert_mistake("<mechanisms fire='procedure'/>", 2, "no <procedure> “fire”");
  assert_mistake("<check id='c'/>", 2, "needs “on”");
  assert_mistake("<action id='fire'/>", 2, "already a procedure");
}

/* Eleven procedures that each call the next twenty times would be 20^11 lines. */
static void
test_nothing_is_endless(void)
{
  g_autoptr(GString) calls = g_string_new(NULL),
                     nested = g_string_new("<procedure id='p'><stop when='");

  for (int i = 0; i < 11; i++)
    g_string_append_printf(
        calls, "<procedure id='p%d'><call procedure='p%d' times='20' cap='20'/></procedure>", i,
        i + 1);
  assert_mistake(g_string_append(calls, "<procedure id='p11'/>")->str, 2, "pass the limit");
  for (int i = 0; i < 400; i++)
    g_string_append(nested, "-(");
  assert_mistake(g_string_append(nested, "'/></procedure>")->str, 2, "nested too deeply");

  g_autoptr(StRuleset) rules = rules_with(
      "<procedure id='p'><roll id='r' dice='D2'/><again from='r' when='true'/></procedure>");
  StSetting setting = {.rules = rules, .scale = 1};
  StSeededDice dice = st_seeded_dice(1);
  g_auto(StRun) run = st_routine_run(st_program_routine(st_ruleset_program(rules), "p"),
                                     st_setting_facts(&setting), &dice.dice, (StRoll){0});

  g_assert_cmpuint(run.thrown->len, <=, 1000);
  assert_odds(rules, "p", "", "r", "1: 1/2, 2: 1/2");
}

static void
test_tables(void)
{
  g_autoptr(StRuleset) rules = rules_with(
      "<table id='odds' columns='1:2 1:1 3:2 2:1'><row heading='1-3' cells='AE - 1MC 2MC'/>"
      "<row heading='4-6' cells='- 1MC 2MC DE'/>"
      "<result code='AE'><inflict status='eliminated' on='unit'/></result>"
      "<result code='DE'><inflict status='eliminated'/></result>"
      "<result code='#MC'><roll id='check' dice='D6 + amount'/><inflict status='pinned' "
      "when='check > 6'/></result></table>"
      "<table id='reach' columns='10cm 30cm' columns-up-to='true'><row heading='woods' cells='2 "
      "1'/><row heading='other' cells='4 3'/></table>"
      "<procedure id='assault'><input id='strength'/><roll id='die' dice='D6'/>"
      "<lookup table='odds' row='die' column='strength / 2'><modifier "
      "by='-cover'/></lookup></procedure>"
      "<procedure id='aim'><lookup id='cell' table='reach' row='target.terrain' "
      "column='range'/></procedure>");

  assert_odds(rules, "assault", "strength=3", "status", "fresh: 3/4, pinned: 1/4");
  assert_odds(rules, "assault", "strength=9", "status", "fresh: 1/3, pinned: 1/6, eliminated: 1/2");
  assert_odds(rules, "assault", "strength=9,cover=9", "unit.status", "fresh: 1/2, eliminated: 1/2");
  assert_odds(rules, "assault", "strength=0.9,cover=-1", NULL, "nothing: 1/1");
  assert_odds(rules, "aim", "range=100", "cell", "4: 1/1");
  assert_odds(rules, "aim", "range=101,target.terrain=woods", "cell", "1: 1/1");
  assert_odds(rules, "aim", "range=301", "cell", "0: 1/1");
}

static void
test_calls_and_effects(void)
{
  g_autoptr(StRuleset) rules =
      rules_with(DECLARED "<procedure id='shake'><input id='by' default='1'/><stop "
                          "when='unit.shaken'/><change track='unit.shock' by='by'/></procedure>"
                          "<procedure id='p'><roll id='by' dice='D2'/><call procedure='shake' "
                          "for='target' times='3'/></procedure>"
                          "<procedure id='q'><change track='target.figures' by='-5 / 2'/><change "
                          "track='target.suppression' by='5'/><lift status='pinned'/></procedure>");

  assert_odds(rules, "p", "", "shock", "4: 1/2, 5: 1/2");
  assert_odds(
      rules, "q", "target.figures=3,unit.status=pinned", NULL,
      "target.figures 1, target.status pinned, target.suppression 5, unit.status fresh: 1/1");
  assert_odds(rules, "q", "target.figures=2", "status", "eliminated: 1/1");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/expressions/values", test_values);
  g_test_add_func("/expressions/mistakes-in-lines", test_mistakes_in_lines);
  g_test_add_func("/expressions/mistakes-elsewhere", test_mistakes_elsewhere);
  g_test_add_func("/expressions/nothing-is-endless", test_nothing_is_endless);
  g_test_add_func("/expressions/tables", test_tables);
  g_test_add_func("/expressions/calls-and-effects", test_calls_and_effects);
  return g_test_run();
}
