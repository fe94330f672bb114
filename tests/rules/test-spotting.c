#include "support/table.h"

#define SPOT "<spot by='a' target='h'/>"
#define ROUGH "<area terrain='rough' points='50,0 900,0 900,200 50,200'/>"

static Table *
new_table(const char *x, const char *map)
{
  g_autofree char *de = g_strdup_printf(HIP("h", "1", "%s,100", UNIT("x", "rifle", "")), x);

  return table_new_begun(SETUP(.map = map, .us = RIFLE("a", "0,100"), .de = de));
}

static gboolean
spots(const char *x, const char *map, const char *face)
{
  g_autoptr(Table) t = new_table(x, map);

  table_play(t, SPOT, face);
  return table_counter(t, "x")->hip < 0;
}

static void
test_by_range(void)
{
  g_assert_true(spots("50", NULL, ""));
  g_assert_false(spots("50.1", NULL, "6"));
  g_assert_true(spots("200", NULL, "5"));
  g_assert_false(spots("200.1", NULL, "5"));
  g_assert_true(spots("400", NULL, "4"));
  g_assert_true(spots("800", NULL, "2"));
  g_assert_false(spots("800", NULL, "3"));
}

static void
test_by_cover(void)
{
  g_assert_true(spots("200", ROUGH, "4"));
  g_assert_false(spots("200", ROUGH, "5"));
}

static void
test_refusals(void)
{
  g_autoptr(Table) far = new_table("800.1", NULL);
  g_autoptr(Table) blind =
      new_table("50", "<area terrain='building' points='20,0 30,0 30,200 20,200'/>");

  table_refuse(far, SPOT, ST_RULE_HIDDEN, "cannot spot");
  table_refuse(blind, SPOT, ST_RULE_SIGHT, "Building");
}

static void
test_fake_is_removed(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = RIFLE("a", "0,100"), .de = FAKE("h", "100,100") RIFLE("x", "200,100")));

  table_refuse(t, "<spot by='a' target='x'/>", ST_RULE_HIDDEN, "already in the open");
  table_play(t, SPOT, "1");
  g_assert_true(table_counter(t, "h")->gone);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/spotting/by-range", test_by_range);
  g_test_add_func("/spotting/by-cover", test_by_cover);
  g_test_add_func("/spotting/refusals", test_refusals);
  g_test_add_func("/spotting/fake-is-removed", test_fake_is_removed);
  return g_test_run();
}
