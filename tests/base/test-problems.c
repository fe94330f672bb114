#include "base/limits.h"
#include "base/problems.h"
#include "base/spelling.h"

static void
test_sorted_by_line_within_each_file(void)
{
  static const char *const expected[] = {"z.xml: error: d", "z.xml:2: warning: c",
                                         "z.xml:10: error: a", "a.xml:1: error: b"};
  g_autoptr(StProblems) problems = st_problems_new();

  st_problems_add(problems, ST_ERROR, "z.xml", 10, "a");
  st_problems_add(problems, ST_ERROR, "a.xml", 1, "b");
  st_problems_add(problems, ST_WARNING, "z.xml", 2, "c");
  st_problems_add(problems, ST_FAILURE, "z.xml", 0, "d");
  st_problems_sort(problems);
  for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
    g_autofree char *text = st_problem_to_string(problems->pdata[i]);

    g_assert_cmpstr(text, ==, expected[i]);
  }
  g_assert_cmpuint(st_problems_count(problems, ST_ERROR), ==, 3);
}

static void
test_an_error_after_a_flood_of_warnings_counts(void)
{
  g_autoptr(StProblems) problems = st_problems_new();

  for (guint i = 0; i < 2 * ST_MAX_PROBLEMS; i++)
    st_problems_add(problems, ST_WARNING, "a.xml", i, "warning");
  st_problems_add(problems, ST_ERROR, "a.xml", 1, "error");
  g_assert_cmpuint(problems->len, ==, ST_MAX_PROBLEMS + 1);
  g_assert_cmpuint(st_problems_count(problems, ST_ERROR), ==, 1);
}

static void
test_spelling_offers_only_what_is_close(void)
{
  static const char *const cases[][2] = {
      {"wods", "woods"}, {"Road", "road"}, {"raod", "road"}, {"lava", NULL}, {"", NULL}};

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    StSpelling spelling = {.typed = cases[i][0]};

    st_spelling_offer(&spelling, "road");
    st_spelling_offer(&spelling, "woods");
    g_assert_cmpstr(spelling.best, ==, cases[i][1]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/problems/sorted", test_sorted_by_line_within_each_file);
  g_test_add_func("/problems/flood", test_an_error_after_a_flood_of_warnings_counts);
  g_test_add_func("/problems/spelling", test_spelling_offers_only_what_is_close);
  return g_test_run();
}
