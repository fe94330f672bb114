/* Files opened on several threads at once. The first test meets every cache while it is empty. */
#include "checks/check.h"
#include "io/document-file.h"
#include "io/platoons.h"
#include "io/rules-file.h"
#include "referee/referee.h"
#include "support/fixture.h"
#include "threads/together.h"

static const char *const examples[] = {"mill.scenario.xml", "mill.game.xml"};

typedef struct {
  char *text;
  const StScenario *platoons;
  const StRuleset *rules;
} Opened;

static void
open_example(guint thread, gpointer data)
{
  Opened *opened = (Opened *)data + thread;
  g_autoptr(StDocument) document = fixture_example(examples[thread % 2]);

  opened->text = fixture_dup_xml(document->file);
  opened->platoons = st_ready_platoons();
  for (guint i = 0; st_shipped_rulesets[i]; i++)
    opened->rules = st_shipped_ruleset(st_shipped_rulesets[i]);
}

static void
test_the_first_files(void)
{
  Opened opened[N_TOGETHER] = {0};

  run_together(open_example, opened);
  for (guint i = 0; i < N_TOGETHER; i++) {
    g_autoptr(StDocument) alone = fixture_example(examples[i % 2]);
    g_autofree char *expected = fixture_dup_xml(alone->file);

    g_assert_cmpstr(opened[i].text, ==, expected);
    g_assert_true(opened[i].platoons == opened[0].platoons);
    g_assert_true(opened[i].rules == opened[0].rules);
    g_free(opened[i].text);
  }
}

enum {
  STEPS = 20000 /* enough for the schema to be checked on a thread of its own */
};

/* Threads in turn get a sound file, one with a fault at its end, and one with it at its start. */
static void
open_long_game(guint thread, gpointer unused)
{
  GString *text = g_string_new("<game version=\"1\"><scenario version=\"1\">"
                               "<map width=\"100\" height=\"100\"/></scenario>");
  g_autoptr(StProblems) problems = st_problems_new();

  g_string_append(text, thread % 3 == 2 ? "<wrong/>" : "");
  for (int i = 0; i < STEPS; i++)
    g_string_append(text, "<turn number=\"1\" side=\"a\"/>\n");
  g_string_append(text, thread % 3 == 1 ? "<wrong/></game>" : "</game>");

  g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
  g_autoptr(StDocument) document = st_document_open_bytes(bytes, NULL, problems);

  g_assert_cmpint(document != NULL, ==, thread % 3 == 0);
  g_assert_cmpuint(problems->len, ==, document ? 0 : 1);
}

static void
test_the_schema_check_beside_the_reader(void)
{
  run_together(open_long_game, NULL);
}

static void
audit(guint thread, gpointer data)
{
  const StDocument *game = data;
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StFindings) findings = st_referee_audit(game, game->rules, st_game_tolerance(game));

  st_check_document(game, problems);
  g_assert_cmpuint(st_problems_count(problems, ST_ERROR), ==, 0);
  g_assert_nonnull(findings);
}

/* The window audits a game on one thread while it shows it on another. */
static void
test_one_game_read_by_all(void)
{
  g_autoptr(StDocument) game = fixture_example("mill.game.xml");

  run_together(audit, game);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/opening/first-files", test_the_first_files);
  g_test_add_func("/opening/schema-check", test_the_schema_check_beside_the_reader);
  g_test_add_func("/opening/one-game", test_one_game_read_by_all);
  return g_test_run();
}
