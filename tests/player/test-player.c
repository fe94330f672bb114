/* The computer player over whole games: how well it plays. */
#include "io/rules-file.h"
#include "player/computer-game.h"
#include "playtest/playtest.h"
#include "referee/referee.h"
#include "support/played.h"

static StPlaytest *
run(const StDocument *scenario, const char *rules, guint games, StTemper first, StTemper second)
{
  StPlaytestSettings settings = {games, 1, .tempers = {(StTemper[]){first, second}, 2}};
  StPlaytest *playtest =
      st_playtest_run(scenario->scenario, st_shipped_ruleset(rules), &settings, NULL, NULL);

  g_assert_nonnull(playtest);
  return playtest;
}

/* A draw is not a win. */
static void
test_beats_a_random_player(void)
{
  g_autoptr(StDocument) mirror = played_scenario("mirror.scenario.xml");
  guint games = g_test_slow() ? 500 : 30;
  int turns = mirror->scenario->turns;

  for (const char *const *rules = st_shipped_rulesets; *rules; rules++) {
    /* A platoon's card comes up in half of all turns, so it needs twice as many to get as far. */
    mirror->scenario->turns = g_str_equal(*rules, "cards") ? 2 * turns : turns;
    for (StTemper temper = ST_TEMPER_BOLD; temper <= ST_TEMPER_CAREFUL; temper++) {
      for (int side = 0; side < 2; side++) {
        g_autoptr(StPlaytest) playtest =
            run(mirror, *rules, games, side == 0 ? temper : ST_TEMPER_RANDOM,
                side == 1 ? temper : ST_TEMPER_RANDOM);

        g_test_message("%s, %s, side %d: %u of %u", *rules, st_temper_ids[temper], side,
                       playtest->sides[side].wins, games);
        g_assert_cmpuint(playtest->sides[side].wins * 10, >=, games * 9);
        /* The yardstick is no yardstick if it stands still. */
        g_assert_cmpfloat(st_playtest_figure(playtest, ST_MEASURE_ORDERS, !side)->estimate.mean, >,
                          20);
      }
    }
  }
}

static void
test_never_shells_its_own_men(void)
{
  g_autoptr(StDocument) rich = played_rich_scenario();

  for (const char *const *rules = ST_WORDS("suppression", "hex-artillery", "command-dice"); *rules;
       rules++) {
    g_autoptr(StPlaytest) playtest = run(rich, *rules, 40, ST_TEMPER_BOLD, ST_TEMPER_CAREFUL);

    for (int side = 0; side < 2; side++) {
      g_assert_cmpfloat(st_playtest_figure(playtest, ST_MEASURE_LOST_TO_ARTILLERY, side)->most, >,
                        0);
      g_assert_cmpfloat(st_playtest_figure(playtest, ST_MEASURE_SHELLED_BY_OWN, side)->most, ==, 0);
    }
  }
}

static void
test_every_temper_passes_audit(void)
{
  g_autoptr(StDocument) rich = played_rich_scenario();
  StTempers tempers = {(StTemper[]){ST_TEMPER_CAREFUL, ST_TEMPER_RANDOM}, 2};

  for (const char *const *rules = st_shipped_rulesets; *rules; rules++) {
    g_autoptr(StMatch) match = st_match_new(rich->scenario, st_shipped_ruleset(*rules), tempers);

    for (guint seed = 1; seed <= 5; seed++) {
      g_autoptr(StDocument) game = st_match_dup_game(match, seed, NULL, NULL);
      g_autoptr(StFindings) findings = st_referee_audit(game, game->rules, 0);

      g_assert_cmpuint(findings->len, ==, 0);
    }
  }
}

/* What the match has cached from other games must not show. */
static void
test_earlier_games_change_nothing(void)
{
  g_autoptr(StDocument) rich = played_rich_scenario();
  g_autoptr(StMatch) match = st_match_new(rich->scenario, rich->rules, (StTempers){0});

  for (guint seed = 2; seed < 20; seed++)
    g_assert_true(st_match_play(match, seed, NULL, NULL, NULL, NULL));

  g_autoptr(StDocument) late = st_match_dup_game(match, 1, NULL, NULL);
  g_autoptr(StDocument) alone = played_game(rich, rich->rules, 1, NULL);

  g_assert_cmpint(st_node_compare(late->game, alone->game), ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/player/beats-a-random-player", test_beats_a_random_player);
  g_test_add_func("/player/never-shells-its-own-men", test_never_shells_its_own_men);
  g_test_add_func("/player/every-temper-passes-audit", test_every_temper_passes_audit);
  g_test_add_func("/player/earlier-games-change-nothing", test_earlier_games_change_nothing);
  return g_test_run();
}
