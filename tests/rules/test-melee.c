#include "support/table.h"

#define MELEE(defender) "<melee attacker='a' defender='" defender "'/>"

static void
assert_fallen(const char *rules, const char *defender, const char *faces, const char *expected)
{
  g_autofree char *de = g_strdup_printf(UNIT("x", "%s", "at='120,100'"), defender);
  g_autoptr(Table) t =
      table_new_begun(SETUP(.rules = rules, .us = RIFLE("a", "100,100"), .de = de));

  table_play(t, MELEE("x"), faces);
  g_autofree char *fallen =
      g_strconcat(table_counter(t, "a")->status == ST_ELIMINATED ? "a" : "",
                  table_counter(t, "x")->status == ST_ELIMINATED ? "x" : "", NULL);

  g_assert_cmpstr(fallen, ==, expected);
}

static void
test_roll_over(void)
{
  assert_fallen("morschauser", "rifle", "3 2", "x");
  assert_fallen("morschauser", "rifle", "2 3", "a");
  assert_fallen("morschauser", "rifle", "3 3", "ax");
  assert_fallen("morschauser", "machine-gun", "2 4  1 1  2 5", "a");
  assert_fallen("suppression", "rifle", "3 2", "x");
}

static void
test_roll_under(void)
{
  assert_fallen("morschauser-original", "rifle", "4 5", "x");
  assert_fallen("morschauser-original", "rifle", "5 4", "a");
  assert_fallen("morschauser-original", "rifle", "4 4", "ax");
  assert_fallen("morschauser-original", "machine-gun", "5 3  6 2", "a");
}

static void
test_reach(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.us = RIFLE("a", "100,100"), .de = RIFLE("x", "120.1,100")));

  table_refuse(t, MELEE("x"), ST_RULE_MELEE, "within 20.0 m");
}

static void
test_fighting_reveals(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = HIP("h", "1", "100,100", UNIT("a", "rifle", "")),
            .de = FAKE("f", "90,100")
                HIP("g", "1", "110,100", UNIT("x", "rifle", "") UNIT("y", "rifle", ""))));

  table_play(t, MELEE("f"), "");
  assert_open(t, "a");
  g_assert_true(table_counter(t, "f")->gone);
  table_play(t, MELEE("g"), "2 5  6 1");
  assert_open(t, "x");
  assert_status(t, "x", ST_FRESH);
  assert_status(t, "y", ST_ELIMINATED);
}

static void
test_no_melee_power(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.changes = "<unit-type id='rifle' melee-power='0'/>",
                            .us = RIFLE("a", "100,100"), .de = RIFLE("x", "110,100")));

  table_refuse(t, MELEE("x"), ST_RULE_MELEE, "no melee power");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/melee/roll-over", test_roll_over);
  g_test_add_func("/melee/roll-under", test_roll_under);
  g_test_add_func("/melee/reach", test_reach);
  g_test_add_func("/melee/fighting-reveals", test_fighting_reveals);
  g_test_add_func("/melee/no-melee-power", test_no_melee_power);
  return g_test_run();
}
