#include "support/table.h"

/* "us" holds an objective worth 2 and has lost a tank worth 4. */
static void
assert_result(const char *conditions, int us, int de, const char *winner)
{
  g_autofree char *terms =
      g_strconcat("<objective id='mill' at='100,100' value='2'/>", conditions, NULL);
  g_autoptr(Table) t = table_new_begun(
      SETUP(.objectives = terms, .us = RIFLE("a", "100,100") UNIT("b", "tank", "at='0,0'"),
            .de = RIFLE("x", "900,900")));

  table_set(t, "b", ST_ELIMINATED, 0);
  table_end(t, us, de, winner);
}

static void
test_own_scoring(void)
{
  assert_result("<victory-conditions>Hold the mill.</victory-conditions>", 6, 4, "us");
  assert_result("<victory-conditions per-objective-value='1'/>", 2, 4, "de");
  assert_result("<victory-conditions per-loss-value='0'/>", 6, 0, "us");
  assert_result("<victory-conditions margin='2'/>", 6, 4, "us");
  assert_result("<victory-conditions margin='3'/>", 6, 4, NULL);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/victory-conditions/own-scoring", test_own_scoring);
  return g_test_run();
}
