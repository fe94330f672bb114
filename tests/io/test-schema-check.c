#include "io/reader.h"
#include "io/schema-check.h"
#include "model/game.h"

#define START "<scenario version=\"1\"><map width=\"100\" height=\"100\"/>"

static gboolean
passes(const char *text)
{
  return st_schema_check_finish(
      st_schema_check_start(&st_scenario_element,
                            g_memory_input_stream_new_from_data(text, (gssize)strlen(text), NULL)),
      TRUE);
}

static void
test_yes_or_no(void)
{
  g_assert_true(passes(START "</scenario>"));
  g_assert_false(passes(START "<side/></scenario>"));
  g_assert_false(passes(START "<wrong/></scenario>"));
  g_assert_false(passes(START));
  g_assert_false(passes("<!DOCTYPE scenario []>" START "</scenario>"));
}

/* The check aside says no to it, so it is read a second time. */
static void
test_a_large_cut_off_game_warns_once(void)
{
  enum {
    STEPS = 20000
  };
  GString *text = g_string_new("<game version=\"1\">" START "</scenario>");
  g_autoptr(StProblems) problems = st_problems_new();
  StReadOptions options = {.name = "long.xml"};

  for (int i = 0; i < STEPS; i++)
    g_string_append(text, "<turn number=\"1\" side=\"a\"/>\n");
  g_string_append(text, "<turn numb");

  g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
  g_autoptr(StNode) file = st_read_bytes(bytes, &options, problems);

  g_assert_true(options.cut_off);
  g_assert_cmpuint(problems->len, ==, 1);
  g_assert_cmpuint(st_node_count(file->first, file->first->last->element), ==, STEPS);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  xmlInitParser();
  g_test_add_func("/schema-check/yes-or-no", test_yes_or_no);
  g_test_add_func("/schema-check/cut-off", test_a_large_cut_off_game_warns_once);
  return g_test_run();
}
