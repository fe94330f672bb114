#include "io/rules-file.h"
#include "measure/odds.h"
#include "support/table.h"

#include <string.h>
#include <sys/wait.h>

/* Runs `odds` with those arguments, and returns what it prints. */
static char *
run_odds(const char *arguments, int expected_status)
{
  g_autofree char *cli = g_shell_quote(g_getenv("SANDTABLE_CLI"));
  g_autofree char *command = g_strdup_printf("%s odds %s", cli, arguments);
  g_autofree char *problems = NULL;
  char *output;
  int status;

  g_assert_true(g_spawn_command_line_sync(command, &output, &problems, &status, NULL));
  g_assert_cmpint(WEXITSTATUS(status), ==, expected_status);
  g_assert_cmpint(*problems == '\0', ==, expected_status == 0);
  return output;
}

/* `expected` is the JSON's outcomes without quotes or spaces. */
static void
assert_odds(const char *arguments, const char *expected)
{
  g_autofree char *with_json = g_strconcat(arguments, " --json", NULL);
  g_autofree char *json = run_odds(with_json, 0);
  g_autofree char *whole = g_strdup_printf("{outcomes:{%s}}", expected);
  g_autoptr(GString) bare = g_string_new(NULL);

  for (const char *c = json; *c; c++)
    if (!strchr("\" \n", *c))
      g_string_append_c(bare, *c);
  g_assert_cmpstr(bare->str, ==, whole);
}

static void
assert_table_has(const char *arguments, const char *words)
{
  g_autofree char *table = run_odds(arguments, 0);

  assert_has_words(table, words);
}

static void
test_melee(void)
{
  assert_odds("melee --rules morschauser --attacker rifle --defender rifle",
              "attacker:1/4,defender:1/4,neither:1/2");
  assert_odds("melee --rules morschauser --attacker rifle --defender machine-gun",
              "attacker:4/7,defender:1/7,neither:2/7");
  assert_odds("melee --rules morschauser-original --attacker rifle --defender machine-gun",
              "attacker:4/7,defender:1/7,neither:2/7");
  assert_table_has("melee --attacker rifle --defender machine-gun", "57.1%  4/7");
}

static StOdds *
melee_odds(const char *name, StId attacker, StId defender)
{
  const StRuleset *rules = st_shipped_ruleset(name);

  return st_odds_answer(&(StQuestion){ST_ODDS_MELEE, rules, st_ruleset_unit_type(rules, attacker),
                                      st_ruleset_unit_type(rules, defender), .round = 1},
                        NULL);
}

static void
test_both_melees_give_the_same_odds(void)
{
  const StRules *tree = st_shipped_ruleset("morschauser")->tree;

  ST_EACH(const StType, attacker, tree, st_unit_type_element) {
    ST_EACH(const StType, defender, attacker->off_table ? NULL : tree, st_unit_type_element) {
      g_autoptr(StOdds) revised = melee_odds("morschauser", attacker->id, defender->id);
      g_autoptr(StOdds) original = melee_odds("morschauser-original", attacker->id, defender->id);

      /* Two trucks cannot fight under either. */
      g_assert_cmpint(!revised, ==, attacker->melee_power + defender->melee_power == 0);
      g_assert_cmpint(!original, ==, !revised);
      if (!revised)
        continue;
      g_assert_cmpuint(revised->len, ==, original->len);
      for (guint i = 0; i < revised->len; i++) {
        g_assert_cmpint(g_array_index(revised, StChance, i).outcome, ==,
                        g_array_index(original, StChance, i).outcome);
        g_assert_true(mpq_equal(g_array_index(revised, StChance, i).chance,
                                g_array_index(original, StChance, i).chance));
      }
    }
  }
}

static void
test_scatter_die(void)
{
  assert_odds("scatter --distance 600", "0:1/3,25:2/9,50:2/9,75:2/9");
  /* The last two are the errors over 100 m: 2 in 9. */
  assert_odds("scatter --distance 900", "0:1/3,25:1/9,50:1/9,75:1/9,100:1/9,125:1/9,150:1/9");
  assert_odds("scatter --distance 900 --round 2", "0:1/3,25:2/9,50:2/9,75:2/9");
  assert_odds("scatter --distance 900 --round 3", "0:1/1");
  assert_odds("scatter --distance 600 --scale 5", "0:1/3,12.5:2/9,25:2/9,37.5:2/9");
  assert_table_has("scatter --distance 600", "Mean: 33.3");
  assert_table_has("scatter --distance 900", "Mean: 58.3");
}

#define HEXES "scatter --rules hex-artillery --distance 900 --nation "

static void
test_hex_accuracy(void)
{
  assert_odds(HEXES "usa", "0:2/3,40:2/9,80:1/9");
  assert_odds(HEXES "germany", "0:1/2,40:1/4,80:1/6,120:1/12");
  assert_odds(HEXES "britain", "0:1/2,40:1/4,80:1/6,120:1/12");
  assert_odds(HEXES "italy", "0:1/3,40:1/3,80:2/9,120:1/9");
  assert_table_has(HEXES "usa", "Mean: 17.8");
  assert_table_has(HEXES "germany", "Mean: 33.3");
  assert_table_has(HEXES "italy", "Mean: 44.4");
}

static void
test_fire(void)
{
  /* The column of firepower 2 reads E, 7, 6, 5, 3, 2 from a roll of 2. */
  assert_odds("fire --attacker rifle", "fresh:13/18,pinned:1/4,eliminated:1/36");
  assert_odds("fire --firepower 8 --shift -2", "fresh:13/18,pinned:1/4,eliminated:1/36");
  assert_odds("fire --firepower 2 --leader-rating 1", "fresh:5/6,pinned:5/36,eliminated:1/36");
  assert_odds("fire --firepower 2 --quality 3 --suppression 4",
              "pinned:7/12,routed:7/18,eliminated:1/36");
  assert_odds("fire --rules morschauser --attacker machine-gun", "fresh:1/2,eliminated:1/2");
  assert_odds("fire --rules morschauser-original --attacker machine-gun",
              "fresh:1/2,eliminated:1/2");
  assert_odds("fire --rules morschauser --attacker rifle", "fresh:2/3,eliminated:1/3");
  assert_odds("fire --rules morschauser-original --attacker tank", "fresh:2/3,eliminated:1/3");
}

static void
test_rally(void)
{
  assert_odds("rally --quality 4 --suppression 5 --status pinned",
              "pinned2:1/6,pinned3:1/6,pinned4:1/6,pinned5:1/2");
  assert_odds(
      "rally --quality 4 --suppression 3 --status routed --leader-quality 4 --leader-rating 1",
      "pinned4:1/1");
  assert_table_has("rally --quality 4 --suppression 5 --status pinned", "pinned 4");
}

static void
test_command(void)
{
  assert_odds("command --quality 4", "9:1/6,10:1/6,11:1/6,12:1/6,13:1/6,14:1/6");
  assert_table_has("command --quality 4", "Mean: 11.5");
}

static void
test_sniper(void)
{
  assert_odds("sniper --concealed 2 --open 1", "chosen:49/144,spared:95/144");
  assert_odds("sniper --concealed 0 --open 3", "chosen:91/216,spared:125/216");
  assert_odds("sniper --concealed 1 --open 0", "chosen:1/1");
}

static void
test_no_answer(void)
{
  g_free(run_odds("scatter --rules morschauser --distance 600", 1));
  g_free(run_odds("command --rules leader-roll --quality 4", 1));
  g_free(run_odds("fire --rules morschauser --firepower 2", 1));
  g_free(run_odds("melee --attacker battery --defender battery", 1));
  g_free(run_odds("sniper --concealed 0 --open 0", 2));
  g_free(run_odds("melee --attacker rifle", 2));
  g_free(run_odds("weather", 2));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/odds/melee", test_melee);
  g_test_add_func("/odds/both-melees-give-the-same-odds", test_both_melees_give_the_same_odds);
  g_test_add_func("/odds/scatter-die", test_scatter_die);
  g_test_add_func("/odds/hex-accuracy", test_hex_accuracy);
  g_test_add_func("/odds/fire", test_fire);
  g_test_add_func("/odds/rally", test_rally);
  g_test_add_func("/odds/command", test_command);
  g_test_add_func("/odds/sniper", test_sniper);
  g_test_add_func("/odds/no-answer", test_no_answer);
  return g_test_run();
}
