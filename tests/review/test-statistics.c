#include "io/rules-file.h"
#include "review/damage.h"
#include "review/game-charts.h"
#include "review/luck-words.h"
#include "support/played.h"
#include "support/table.h"
#include "view/view.h"

enum {
  US,
  DE
};

static StStatistics *
statistics_of(const StDocument *game)
{
  g_autoptr(StReplay) replay = st_replay_new(game);
  StStatistics *statistics = st_statistics_new(game);

  g_assert_true(st_statistics_catch_up(statistics, replay, G_MAXINT64));
  return statistics;
}

static void
assert_series(const StStatistics *statistics, StGameChart which, guint step, guint series,
              const char *expected)
{
  g_autoptr(StChart) chart = st_game_chart_new(statistics, which, 0, 0, step);
  g_autoptr(GString) values = g_string_new(NULL);

  for (guint i = 0; i < chart->categories->len; i++)
    g_string_append_printf(values, "%s%g", i ? " " : "", st_chart_series(chart, series)->values[i]);
  g_assert_cmpstr(values->str, ==, expected);
}

/* The expected figures are counted from mill.game.xml. */
static void
test_the_example_in_figures(void)
{
  g_autoptr(StDocument) game = fixture_example("mill.game.xml");
  g_autoptr(StStatistics) statistics = statistics_of(game);
  StDiceTally dice = st_luck_dice_at(statistics->luck->pdata[DE], ST_D6, G_MAXUINT);

  assert_series(statistics, ST_GAME_CHART_SUPPRESSION, 0, US, "0 6 3 0 0 0");
  assert_series(statistics, ST_GAME_CHART_SUPPRESSION, 0, DE, "0 0 1 9 15 13");
  assert_series(statistics, ST_GAME_CHART_POINTS, 0, 0, "5 3 3 3 2");
  assert_series(statistics, ST_GAME_CHART_POINTS, 0, 1, "6 10 9 7 10");
  /* Fire, artillery and melee. */
  assert_series(statistics, ST_GAME_CHART_LOSSES, 39, DE, "0 1 1");
  assert_series(statistics, ST_GAME_CHART_LOSSES, 38, DE, "0 1 0");
  assert_series(statistics, ST_GAME_CHART_LOSSES, 39, US, "0 0 0");
  g_assert_cmpuint(st_statistics_turn(statistics, 5)->sides[DE].strength.lost, ==, 2);
  g_assert_cmpuint(st_game_chart_step(statistics, ST_GAME_CHART_STRENGTH, 1), ==, 11);
  g_assert_cmpuint(st_game_chart_step(statistics, ST_GAME_CHART_POINTS, 0), ==, 11);
  g_assert_cmpfloat(st_game_chart_cursor(statistics, ST_GAME_CHART_STRENGTH, 11), ==, 1);
  g_assert_null(st_game_chart_new(statistics, ST_GAME_CHART_TIME, 0, 0, 0));

  /* Commands 2 1 6 3, fire 2 2 and 5 6, and the defender's 1 and 2. */
  g_assert_cmpmem(dice.counts, 6 * sizeof(guint), ((guint[]){2, 4, 1, 0, 1, 2}), 6 * sizeof(guint));
  g_assert_cmpfloat(dice.pair_mean, ==, 7.5);
  g_assert_cmpfloat(st_luck_damage_at(statistics->luck->pdata[DE], 39).actual, ==, 6);
  g_assert_cmpfloat(st_luck_damage_at(statistics->luck->pdata[US], 39).actual, ==,
                    1 + 20 + 2 + 7 + 6 + 20);
}

static void
test_a_view_lacks_the_enemys_points_and_hidden_units(void)
{
  g_autoptr(StDocument) game = fixture_example("mill.game.xml");
  g_autoptr(StDocument) view = st_view_document(game, st_scenario_side(game->scenario, ID("de")));
  g_autoptr(StStatistics) statistics = statistics_of(view);
  g_autoptr(StChart) points = st_game_chart_new(statistics, ST_GAME_CHART_POINTS, 0, 0, 0);

  g_assert_cmpuint(points->series->len, ==, 2);
  /* The one order of turn 4 is a routed squad's run, which is free. */
  assert_series(statistics, ST_GAME_CHART_POINTS, 0, 0, "2 1 1 0 nan");
  g_assert_cmpuint(st_statistics_turn(statistics, 0)->sides[US].strength.units, ==, 3);
  /* Four missions of unseen guns. */
  g_assert_cmpuint(st_luck_unrated_at(statistics->luck->pdata[US], 99), >=, 4);
}

static void
test_points_objectives_and_time(void)
{
  g_autoptr(StDocument) game = setup_parse_game(
      SETUP(.rules = "command-dice", .objectives = "<objective id='o' at='100,300' radius='20'/>",
            .us = RIFLE("a", "100,100") RIFLE("b", "200,100"), .de = RIFLE("x", "900,900")),
      "<turn number='1' time='2026-03-14T19:00:00Z'/><command side='us' dice='2 3 4'/>"
      "<assign unit='a' die='4'/><assign unit='b' die='3'/><phase number='1'/>" MOVE("a", "100,200")
          MOVE("a", "100,300") "<turn number='2' time='2026-03-14T19:12:00Z'/>"
                               "<phase number='1'/>"
                               "<move counter='a' path='100,400' time='2026-03-14T19:15:00Z'/>");
  g_autoptr(StStatistics) statistics = statistics_of(game);

  /* The first move is on the free AP. */
  assert_series(statistics, ST_GAME_CHART_POINTS, 0, 1, "6 nan");
  assert_series(statistics, ST_GAME_CHART_OBJECTIVES, 0, US, "1 0");
  assert_series(statistics, ST_GAME_CHART_TIME, 0, 0, "12 3");
}

#define MISS "<fire by='a' target='x' dice='1'/>"

static void
test_percentile_is_binomial_for_shots_to_hit(void)
{
  g_autoptr(StDocument) game = setup_parse_game(
      SETUP(.rules = "morschauser", .us = RIFLE("a", "100,100"), .de = RIFLE("x", "200,100")),
      "<turn number='1' side='us'/>" MISS MISS
      "<fire by='a' target='x' dice='2'><ruling>Smoke.</ruling></fire>"
      "<fire by='a' target='x' dice='6'><condition unit='x' status='eliminated'/></fire>");
  g_autoptr(StStatistics) statistics = statistics_of(game);
  const StLuck *luck = statistics->luck->pdata[US];
  StDamageTally early = st_luck_damage_at(luck, 3), late = st_luck_damage_at(luck, 5), swings[1];

  g_assert_cmpfloat_with_epsilon(early.rank, 4.0 / 9 / 2, 1e-12);
  g_assert_cmpfloat_with_epsilon(late.expected, 1, 1e-12);
  g_assert_cmpfloat_with_epsilon(late.rank, 8.0 / 27 + 12.0 / 27 / 2, 1e-12);
  g_assert_cmpfloat(late.high, ==, 2);
  g_assert_cmpuint(st_luck_unrated_at(luck, 5), ==, 1);
  g_assert_cmpuint(st_luck_find_swings(luck, 5, swings, 1), ==, 1);
  g_assert_cmpuint(swings[0].step, ==, 5);
}

static StDistribution
odds_of(const Table *table, const char *xml, const char *side)
{
  g_autoptr(StDamageOdds) odds = st_damage_odds_new();
  g_autoptr(StStep) order = table_parse_order(xml);

  return st_damage_odds_of(odds, table->battle, order,
                           st_scenario_side(table->battle->scenario, g_intern_string(side)));
}

static void
test_melee_and_stack_by_hand(void)
{
  g_autoptr(Table) table =
      table_new_begun(SETUP(.rules = "morschauser", .us = RIFLE("a", "100,100"),
                            .de = UNIT("mg", "machine-gun", "at='110,100'") RIFLE("x", "110,100")));
  g_auto(StDistribution) attack = odds_of(table, "<melee attacker='a' defender='mg'/>", "us");
  g_auto(StDistribution) defence = odds_of(table, "<melee attacker='a' defender='mg'/>", "de");
  g_auto(StDistribution) shot = odds_of(table, FIRE("a", "x"), "us");

  g_assert_cmpfloat_with_epsilon(st_distribution_mean(&attack), 6.0 / 7, 1e-12);
  g_assert_cmpfloat_with_epsilon(st_distribution_mean(&defence), 3.0 / 7, 1e-12);
  /* A hit in three, which falls on both when their dice tie. */
  g_assert_cmpfloat_with_epsilon(shot.chances[2], 1.0 / 3 / 6, 1e-12);
  g_assert_cmpfloat_with_epsilon(shot.chances[1], 1.0 / 3 * 5 / 6, 1e-12);
}

static void
assert_odds_match_rolls(const Table *table, const char *xml, double deviations)
{
  const guint n = 20000;
  const StSide *us = st_scenario_side(table->battle->scenario, ID("us"));
  g_auto(StDistribution) exact = odds_of(table, xml, "us");
  g_auto(StDistribution) rolled = {0};
  g_autoptr(StStep) order = table_parse_order(xml);
  StSeededDice dice = st_seeded_dice(7);

  for (guint i = 0; i < n; i++) {
    g_autoptr(StStep) step =
        st_case_work_out(&(StCase){.battle = table->battle, .order = order, .dice = &dice.dice});

    st_distribution_add_chance(&rolled, st_step_damage(table->battle, step, us), 1.0 / n);
  }
  g_assert_cmpfloat(st_distribution_mean(&exact), >, 0);
  g_assert_cmpfloat_with_epsilon(st_distribution_rank(&exact, 1e9), 1, 1e-9);
  g_assert_cmpfloat_with_epsilon(st_distribution_mean(&exact), st_distribution_mean(&rolled),
                                 deviations * sqrt(st_distribution_variance(&rolled) / n));
  for (int damage = -20; damage < 60; damage++)
    g_assert_cmpfloat_with_epsilon(st_distribution_rank(&exact, damage),
                                   st_distribution_rank(&rolled, damage),
                                   deviations * sqrt(0.25 / n));
}

#define SHELL "<artillery by='guns' spotter='a' mission='effect' aim='900,100' impact='900,100'/>"
#define ARMED(id) "<unit id='" id "' type='rifle'><weapon type='machine-gun'/></unit>"
#define FIVE(id)                                                                                   \
  RIFLE(id "1", "300,500")                                                                         \
  RIFLE(id "2", "300,500")                                                                         \
  RIFLE(id "3", "300,500") RIFLE(id "4", "300,500") RIFLE(id "5", "300,500")

static void
test_odds_match_rolled_dice(void)
{
  static const char *const rulesets[] = {"suppression", "hex-artillery"};

  for (guint i = 0; i < G_N_ELEMENTS(rulesets); i++) {
    g_autoptr(Table) table = table_new_begun(
        SETUP(.rules = rulesets[i], .us_attributes = "sniper-number='4'",
              .us = UNIT("a", "leader", "at='100,100'") UNIT("mg", "machine-gun", "at='600,100'")
                  RIFLE("near", "800,130") UNIT("guns", "battery", ""),
              .de = HIP("h", "1", "900,100", ARMED("x") UNIT("t", "tank", "")) FAKE("f", "900,100")
                  UNIT("y", "leader", "at='905,100'") RIFLE("z", "1000,180") FIVE("p") FIVE("q")
                      FIVE("r")));

    assert_odds_match_rolls(table, SHELL, 4);
    if (i > 0)
      continue;
    assert_odds_match_rolls(table, FIRE("mg", "h"), 4);
    assert_odds_match_rolls(table, "<sniper side='us' target='h'/>", 4);
    /* Fifteen are too many to list, and the sample is a fifth of the one here. */
    assert_odds_match_rolls(table, FIRE("mg", "p1"), 10);
    table_record(table, SHELL);
    table_begin(table, 2, "us");
    assert_odds_match_rolls(table, SHELL, 4);
  }
}

static void
test_a_long_game_is_sampled_without_bias(void)
{
  const guint n = 2500;
  g_autoptr(Table) table =
      table_new_begun(SETUP(.us = UNIT("a", "leader", "at='100,100'") UNIT("guns", "battery", ""),
                            .de = RIFLE("x", "900,100")));
  g_autoptr(StDamageOdds) odds = st_damage_odds_new();
  g_autoptr(StStep) order = table_parse_order(SHELL);
  g_auto(StDistribution) exact = odds_of(table, SHELL, "us");
  double error = 0;
  guint sampled = 0;

  for (guint i = 0; i < n; i++) {
    g_auto(StDistribution) spread =
        st_damage_odds_of(odds, table->battle, order, table_counter(table, "a")->side);
    double off = st_distribution_mean(&spread) - st_distribution_mean(&exact);

    sampled += fabs(off) > 1e-9;
    error += off;
  }
  g_assert_cmpuint(sampled, >, 500);
  g_assert_cmpuint(sampled, <, 1000);
  g_assert_cmpfloat(fabs(error), <, 4 * sqrt(sampled * st_distribution_variance(&exact) / 24));
}

static void
test_long_sums_and_fair_dice(void)
{
  g_autoptr(StLuck) luck = st_luck_new();
  g_auto(StDistribution) coin = {0};
  double low, high;

  st_distribution_add_chance(&coin, 1, 0.5);
  st_distribution_add_chance(&coin, 0, 0.5);
  /* 5,050 heads in 10,000 is one deviation over. */
  for (guint step = 1; step <= 10000; step++)
    st_luck_add_attack(luck, step, step <= 100 || step % 2 == 0, &coin);
  g_assert_cmpfloat_with_epsilon(st_luck_damage_at(luck, 10000).rank, 0.8413, 1e-4);
  g_assert_cmpfloat_with_epsilon(st_luck_damage_at(luck, 1000).rank,
                                 st_luck_damage_at(luck, 1002).rank, 1e-3);

  /* Counts of 15 5 10 10 10 10 make a chi-square of 5, whose tail is 0.4159 in the tables. */
  for (int i = 0; i < 60; i++)
    st_luck_add_die(luck, 1, ST_D6, i < 15 ? 1 : i / 10 + 1, 0);
  g_assert_cmpfloat_with_epsilon(st_luck_dice_at(luck, ST_D6, 1).fairness, 0.4159, 1e-4);
  st_usual_counts(10, 0.5, &low, &high);
  g_assert_cmpfloat(low, ==, 2);
  g_assert_cmpfloat(high, ==, 8);
}

/* Fair dice leave each side near its expected damage, which a biased reckoning would not. */
static void
test_played_games_average_out(void)
{
  static const char *const names[] = {"suppression", "hex-artillery", "leader-roll", "command-dice",
                                      "morschauser"};
  g_autoptr(StDocument) scenario = played_rich_scenario();
  double surplus = 0, variance = 0;

  for (guint seed = 0; seed < 10; seed++) {
    g_autoptr(StProblems) problems = st_problems_new();
    g_autoptr(StRuleset) rules = st_rules_load(names[seed % G_N_ELEMENTS(names)], NULL, problems);
    g_autoptr(StDocument) game = played_game(scenario, rules, seed, NULL);
    g_autoptr(StStatistics) statistics = statistics_of(game);

    for (guint side = 0; side < statistics->sides->len; side++) {
      const StLuck *luck = statistics->luck->pdata[side];
      StDamageTally damage_tally = st_luck_damage_at(luck, G_MAXUINT);
      g_autoptr(StDocument) view = st_view_document(game, statistics->sides->pdata[side]);
      g_autoptr(StStatistics) seen = statistics_of(view);

      g_assert_cmpuint(st_luck_unrated_at(luck, G_MAXUINT), ==, 0);
      g_assert_cmpuint(seen->turns->len, ==, statistics->turns->len);
      for (guint i = 0; i < seen->turns->len; i++) {
        const StSideTurn *own = &st_statistics_turn(seen, i)->sides[side];
        const StSideTurn *truth = &st_statistics_turn(statistics, i)->sides[side];

        g_assert_cmpmem(&own->strength, sizeof own->strength, &truth->strength,
                        sizeof own->strength);
        g_assert_cmpfloat(fmax(own->kept, -1), ==, fmax(truth->kept, -1));
      }
      surplus += damage_tally.actual - damage_tally.expected;
      variance += luck->variance;
    }
  }
  g_assert_cmpfloat(variance, >, 100);
  g_assert_cmpfloat(fabs(surplus), <, 4 * sqrt(variance));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/statistics/example", test_the_example_in_figures);
  g_test_add_func("/statistics/view", test_a_view_lacks_the_enemys_points_and_hidden_units);
  g_test_add_func("/statistics/points-objectives-time", test_points_objectives_and_time);
  g_test_add_func("/statistics/binomial-percentile", test_percentile_is_binomial_for_shots_to_hit);
  g_test_add_func("/statistics/melee-and-stack", test_melee_and_stack_by_hand);
  g_test_add_func("/statistics/odds-match-rolls", test_odds_match_rolled_dice);
  g_test_add_func("/statistics/long-game", test_a_long_game_is_sampled_without_bias);
  g_test_add_func("/statistics/long-sums-and-fair-dice", test_long_sums_and_fair_dice);
  g_test_add_func("/statistics/played-games", test_played_games_average_out);
  return g_test_run();
}
