#include "base/arrays.h"
#include "playtest/findings.h"
#include "support/fixture.h"

/* In the mill, the first side rushes the bridge in 100 games and wins `with` of them, and wins
 * `without` of 100 others. Gives what is said of its tactics, or NULL. */
static char *
dup_tactic(guint with, guint without)
{
  g_autoptr(StDocument) mill = fixture_example("mill.scenario.xml");
  g_autoptr(StPlaytest) playtest =
      st_playtest_new((StSubject){mill->scenario, mill->rules}, &(StPlaytestSettings){0});
  g_autoptr(GArray) deeds = g_array_new(FALSE, FALSE, sizeof(StDeed));
  StLedger *ledger = st_ledger_new();

  for (guint i = 0; i < 100; i++)
    st_ledger_add(ledger, deeds, i < without ? 0 : 1);
  /* Twice in a game is one game. */
  for (int i = 0; i < 2; i++)
    g_array_append_vals(deeds, &(StDeed){ST_DEED_RUSHES, .subject = ID("bridge")}, 1);
  for (guint i = 0; i < 100; i++)
    st_ledger_add(ledger, deeds, i < with ? 0 : 1);
  playtest->games = 200;
  playtest->sides[0].wins = with + without;
  playtest->sides[1].wins = 200 - with - without;
  st_findings_draw(playtest, ledger);
  st_ledger_free(ledger);
  for (ST_ITEMS(const StPlaytestFinding, finding, playtest->findings))
    if (g_str_equal(finding->kind, "tactic"))
      return g_strdup(finding->text);
  return NULL;
}

static void
test_a_tactic_that_wins_too_often(void)
{
  g_autofree char *text = dup_tactic(80, 30);

  g_assert_cmpstr(text, ==,
                  "Rushing “The bridge” in the first half may be too strong: wins for Americans "
                  "are 80.0% in the games with it, and 30.0% in the others.");
}

/* Too few wins, too small an edge, and an edge of only 3 standard errors. */
static void
test_tactics_that_do_not(void)
{
  static const guint wins[][2] = {{60, 10}, {100, 85}, {70, 49}};

  for (guint i = 0; i < G_N_ELEMENTS(wins); i++) {
    g_autofree char *text = dup_tactic(wins[i][0], wins[i][1]);

    g_assert_null(text);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/findings/a-tactic-that-wins-too-often", test_a_tactic_that_wins_too_often);
  g_test_add_func("/findings/tactics-that-do-not", test_tactics_that_do_not);
  return g_test_run();
}
