#include "checks/loose-ends.h"
#include "support/table.h"

#define SQUAD(id, number, more) UNIT(id, "rifle", "name='Squad " number "' " more)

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

static void
test_names_that_count_past_a_hidden_unit(void)
{
  assert_warning(SQUAD("c", "3", "at='9,9'") SQUAD("a", "1", "at='9,9'")
                     HIP("h", "1", "9,9", SQUAD("b", "2", "")),
                 "“Squad 3” tells the enemy that there is a “Squad 2”");
  assert_warning(SQUAD("a", "9", "at='9,9'") HIP("h", "1", "9,9", SQUAD("b", "10", "")), NULL);
  assert_warning(SQUAD("a", "2", "arrives='2'") HIP("h", "1", "9,9", SQUAD("b", "1", "")), NULL);
  assert_warning(
      SQUAD("a", "2", "at='9,9'") HIP("h", "1", "9,9", UNIT("b", "rifle", "name='Scout 1'")), NULL);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/loose-ends/idle-units", test_units_that_never_arrive);
  g_test_add_func("/loose-ends/telling-names", test_names_that_count_past_a_hidden_unit);
  return g_test_run();
}
