#include "rules/movement.h"
#include "support/table.h"

static double
metres(const char *text, double metres_per_cm)
{
  StLength length;

  g_assert_true(st_length_parse(text, &length));
  return st_length_metres(length, metres_per_cm);
}

static void
test_lengths(void)
{
  g_assert_cmpfloat_with_epsilon(metres("8in", 10), 203.2, 1e-9);
  g_assert_cmpfloat_with_epsilon(metres("60in", 10), 1524, 1e-9);
  g_assert_cmpfloat_with_epsilon(metres("60in", 100 / 2.54), 6000, 1e-9);
  g_assert_cmpfloat(metres("12cm", 10), ==, 120);
  g_assert_cmpfloat(metres("750m", 5), ==, 750);
}

static void
test_table_units_follow_the_scenario(void)
{
  g_autoptr(Table) usual = table_new(SETUP(.us = RIFLE("a", "100,100")));
  g_autoptr(Table) close =
      table_new_begun(SETUP(.map_attributes = "metres-per-cm='5'", .us = RIFLE("a", "100,100")));

  g_assert_cmpfloat_with_epsilon(st_move_allowance(usual->battle, table_counter(usual, "a")), 203.2,
                                 1e-9);
  table_refuse(close, MOVE("a", "201.7,100"), ST_RULE_MOVEMENT, "one move is 101.6 m");
  table_play(close, MOVE("a", "201.6,100"), "");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scale/lengths", test_lengths);
  g_test_add_func("/scale/table-units-follow-the-scenario", test_table_units_follow_the_scenario);
  return g_test_run();
}
