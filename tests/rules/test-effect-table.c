#include "io/rules-file.h"
#include "rules/morale.h"
#include "rules/procedure-case.h"
#include "support/table.h"

enum {
  N_COLUMNS = 9,
  COLUMN_OF_1 = 3
};

static const StRuleset *
shipped(void)
{
  return st_shipped_ruleset("suppression");
}

static const StType *
type(const char *id)
{
  return st_ruleset_unit_type(shipped(), g_intern_string(id));
}

static int
ways_to_roll(int roll)
{
  return 6 - ABS(roll - 7);
}

static StSetting
shot_of(StGiven *given, int firepower, int shift)
{
  given[0] = (StGiven){ST_FACT_FIREPOWER, ST_WHO_UNIT, firepower, NULL};
  given[1] = (StGiven){ST_FACT_INPUT, ST_WHO_UNIT, shift, g_intern_static_string("shift")};
  return (StSetting){shipped(), ST_USUAL_METRES_PER_CM, .given = given, .n_given = 2};
}

static int
cell_of(int firepower, int shift, int roll)
{
  StGiven given[2];
  StSetting setting = shot_of(given, firepower, shift);
  const StRoutine *fire = st_ruleset_routine(shipped(), ST_ROUTINE_FIRE);
  g_auto(StOutcome) outcome =
      st_case_replay(fire, setting, (StInts){(int[]){roll / 2, (roll + 1) / 2}, 2});
  StCounter after = st_setting_state_after(&setting, fire, outcome.values, ST_WHO_TARGET);

  return after.status == ST_ELIMINATED ? ST_CELL_ELIMINATED : after.suppression;
}

static int
column_of(int firepower, int shift)
{
  StGiven given[2];
  StSetting setting = shot_of(given, firepower, shift);
  const StRoutine *fire = st_ruleset_routine(shipped(), ST_ROUTINE_FIRE);
  g_autoptr(StOutcomes) columns = st_routine_outcomes_of(
      fire, st_setting_facts(&setting), st_routine_effect_table_line(fire)->column);

  return (int)columns->values[0];
}

static int
harm(int column, int roll)
{
  int cell = cell_of(1, column - COLUMN_OF_1, roll);

  return cell == ST_CELL_ELIMINATED ? G_MAXINT : cell;
}

/* Out of 36: the rolls whose cell is eliminated, or else is at least `least` points. */
static int
ways(int firepower, int shift, int least)
{
  int total = 0;

  for (int roll = 2; roll <= 12; roll++) {
    int cell = cell_of(firepower, shift, roll);

    if (least == ST_CELL_ELIMINATED ? cell == least : cell >= least)
      total += ways_to_roll(roll);
  }
  return total;
}

/* The model is that of docs/effect-table.md. */
static void
test_cells_follow_the_model(void)
{
  for (int roll = 2, below = 0; roll <= 12; below += ways_to_roll(roll++)) {
    double miss = -log(1 - (below + ways_to_roll(roll) / 2.0) / 36);

    for (int column = 0; column < N_COLUMNS; column++) {
      double firepower = ldexp(1, column - COLUMN_OF_1), size = cbrt(firepower);

      g_assert_cmpint(harm(column, roll), ==,
                      miss <= firepower / 50
                          ? G_MAXINT
                          : (int)floor(7 * size * exp(-miss / (0.3 * size * size))));
    }
  }
}

static void
test_more_firepower_or_lower_roll_never_does_less(void)
{
  for (int roll = 2; roll <= 12; roll++) {
    for (int column = 0; column < N_COLUMNS; column++) {
      g_assert_cmpint(harm(column + 1, roll), >=, harm(column, roll));
      g_assert_cmpint(harm(column, roll - 1), >=, harm(column, roll));
    }
  }
}

static void
test_small_arms_suppress_often_and_eliminate_seldom(void)
{
  g_assert_cmpint(type("rifle")->firepower, ==, 2);
  g_assert_cmpint(ways(2, 0, 1), >, 18);
  g_assert_cmpint(ways(2, 0, 5), >=, 9);
  g_assert_cmpint(ways(2, 0, ST_CELL_ELIMINATED), ==, 1);
  g_assert_cmpint(ways(1, 0, ST_CELL_ELIMINATED), ==, 1);
}

static void
test_heavy_attack_routs_even_elite(void)
{
  g_assert_cmpint(ways(type("tank")->firepower, 0, 2 * 4 + 1), >, 0);
  g_assert_cmpint(ways(type("battery")->barrage, 0, 2 * 6 + 1), >, 0);
  g_assert_cmpint(st_morale_threshold(shipped(), 6, 0, 2 * 6 + 1), ==, ST_ROUTED);
}

static void
test_battery_is_deadlier_than_tank(void)
{
  g_assert_cmpint(ways(type("battery")->barrage, 0, ST_CELL_ELIMINATED), >,
                  ways(type("tank")->firepower, 0, ST_CELL_ELIMINATED));
}

static void
test_two_columns_left_is_about_a_quarter(void)
{
  int battery = type("battery")->barrage;

  g_assert_cmpfloat_with_epsilon((double)ways(battery, -2, ST_CELL_ELIMINATED) /
                                     ways(battery, 0, ST_CELL_ELIMINATED),
                                 0.25, 0.06);
}

static void
test_columns(void)
{
  g_assert_cmpint(column_of(0, 3), ==, -1);
  g_assert_cmpint(column_of(3, 0), ==, 4);
  g_assert_cmpint(column_of(4, 0), ==, 5);
  g_assert_cmpint(column_of(1, -9), ==, 0);
  g_assert_cmpint(column_of(99, 9), ==, 8);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/effect-table/cells-follow-the-model", test_cells_follow_the_model);
  g_test_add_func("/effect-table/more-firepower-or-lower-roll-never-does-less",
                  test_more_firepower_or_lower_roll_never_does_less);
  g_test_add_func("/effect-table/small-arms-suppress-often-and-eliminate-seldom",
                  test_small_arms_suppress_often_and_eliminate_seldom);
  g_test_add_func("/effect-table/heavy-attack-routs-even-elite",
                  test_heavy_attack_routs_even_elite);
  g_test_add_func("/effect-table/battery-is-deadlier-than-tank",
                  test_battery_is_deadlier_than_tank);
  g_test_add_func("/effect-table/two-columns-left-is-about-a-quarter",
                  test_two_columns_left_is_about_a_quarter);
  g_test_add_func("/effect-table/columns", test_columns);
  return g_test_run();
}
