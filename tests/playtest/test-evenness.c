#include "playtest/evenness.h"

#include <math.h>

enum {
  LIMIT = ST_USUAL_EVENNESS_GAMES,
  REACH = 600 /* a lead that no open test gets to */
};

/* The exact chance of passing, asked after every game, when no game is drawn. */
static double
chance_of_passing(double gap)
{
  double leads[2 * REACH + 1] = {[REACH] = 1}, passed = 0;

  for (int games = 1; games <= LIMIT; games++) {
    for (int i = 2 - games % 2; i < 2 * REACH; i += 2) {
      guint lead = (guint)ABS(i - REACH), fewest = (games - lead) / 2;

      leads[i] = leads[i - 1] * (1 + gap) / 2 + leads[i + 1] * (1 - gap) / 2;
      if (leads[i] == 0)
        continue;

      StEvenness evenness = st_evenness(fewest + lead, fewest, (guint)games, LIMIT);

      g_assert_true(evenness != ST_EVENNESS_OPEN || (games < LIMIT && lead < REACH - 1));
      passed += evenness == ST_EVENNESS_SHOWN ? leads[i] : 0;
      leads[i] = evenness == ST_EVENNESS_OPEN ? leads[i] : 0;
    }
  }
  return passed;
}

static void
test_an_uneven_scenario_seldom_passes(void)
{
  g_assert_cmpfloat(chance_of_passing(0.05), <, 0.05);
  g_assert_cmpfloat(chance_of_passing(-0.06), <, 0.01);
}

static void
test_an_even_scenario_mostly_passes(void)
{
  g_assert_cmpfloat(chance_of_passing(0), >, 0.85);
}

/* Whatever passes has the ordinary 95% interval of its gap within 5 points too. */
static void
test_few_games_show_nothing(void)
{
  for (guint games = 100; games <= LIMIT; games += 100)
    for (guint lead = 0; lead <= games / 10; lead += 2)
      if (st_evenness((games + lead) / 2, (games - lead) / 2, games, LIMIT) == ST_EVENNESS_SHOWN)
        g_assert_cmpfloat((double)lead / games + 1.96 / sqrt(games), <, 0.05);
  g_assert_cmpint(st_evenness(500, 500, 1000, LIMIT), ==, ST_EVENNESS_OPEN);
  g_assert_cmpint(st_evenness(800, 200, 1000, LIMIT), ==, ST_EVENNESS_UNLIKELY);
}

static void
test_more_games_show_a_wider_gap(void)
{
  g_assert_cmpint(st_evenness(6240, 5760, LIMIT, LIMIT), ==, ST_EVENNESS_UNLIKELY);
  g_assert_cmpint(st_evenness(104000, 96000, 200000, 600000), ==, ST_EVENNESS_SHOWN);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/evenness/uneven", test_an_uneven_scenario_seldom_passes);
  g_test_add_func("/evenness/even", test_an_even_scenario_mostly_passes);
  g_test_add_func("/evenness/few-games", test_few_games_show_nothing);
  g_test_add_func("/evenness/more-games", test_more_games_show_a_wider_gap);
  return g_test_run();
}
