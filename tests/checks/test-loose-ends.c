#include "checks/loose-ends.h"
#include "support/table.h"

/* There must be one warning with those words, or none if they are NULL. */
static void
assert_warning(const char *forces, const char *words)
{
  g_autofree char *xml = setup_dup_game(SETUP(.us = forces), "");
  g_autoptr(StDocument) document = fixture_parse(xml);
  g_autoptr(StProblems) problems = st_problems_new();

  st_check_loose_ends(document, problems);
  g_assert_cmpuint(problems->len, ==, words != NULL);
  if (words)
    assert_has_words(((const StProblem *)problems->pdata[0])->message, words);
}

static void
test_units_that_never_arrive(void)
{
  assert_warning(UNIT("eye", "observer", ""), "1 unit is off the table and never arrives: “eye”");
  assert_warning(UNIT("a", "rifle", "") UNIT("b", "rifle", "") RIFLE("c", "9,9"), "2 units");
  assert_warning(UNIT("a", "rifle", "arrives='2'") UNIT("b", "battery", ""), NULL);
  assert_warning(HIP("h", "1", "9,9", UNIT("a", "rifle", "")), NULL);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/loose-ends/idle-units", test_units_that_never_arrive);
  return g_test_run();
}
