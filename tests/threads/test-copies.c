/* What the source pane and the computer's players do on their threads: each works on its own copy
 * of a document, whose rules it shares, while the window goes on reading the original. */
#include "checks/check.h"
#include "io/reader.h"
#include "io/writer.h"
#include "record/opponents.h"
#include "rules/step-kinds.h"
#include "support/fixture.h"
#include "threads/together.h"

static void
read_original(const StDocument *document)
{
  g_autoptr(StProblems) problems = st_problems_new();

  st_check_document(document, problems);
  g_assert_cmpuint(st_problems_count(problems, ST_ERROR), ==, 0);
}

static void
write_and_parse(guint thread, gpointer data)
{
  const StDocument *document = data;
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StNode) copy = st_node_copy(document->file);
  g_autoptr(GBytes) text = st_write_bytes(copy);
  g_autoptr(StNode) parsed = st_read_bytes(text, &(StReadOptions){.name = "a.xml"}, problems);

  g_assert_nonnull(parsed);
  g_assert_cmpint(st_node_compare(parsed, copy), ==, 0);
  read_original(document);
}

static void
test_source_text(void)
{
  g_autoptr(StDocument) scenario = fixture_example("mill.scenario.xml");

  run_together(write_and_parse, scenario);
}

static void
choose_an_order(guint thread, gpointer data)
{
  const StDocument *game = data;
  g_autoptr(StDocument) copy = st_document_new_game(game->scenario, game->rules);

  st_node_append(copy->game, st_node_copy(st_node_child(game->game, &st_turn_step.element)));
  st_node_append(copy->game, st_node_copy(st_node_child(game->game, &st_command_step.element)));

  g_autoptr(StOpponents) opponents = st_opponents_new(copy, (StTempers){0}, thread);
  StDue due = {.kind = ST_DUE_ORDERS, .side = st_scenario_side(copy->scenario, ID("us"))};
  g_autoptr(StStep) order = st_opponents_choose(opponents, &due);

  g_assert_nonnull(order);
  read_original(game);
}

static void
test_the_computers_choice(void)
{
  g_autoptr(StDocument) game = fixture_example("mill.game.xml");

  run_together(choose_an_order, game);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/copies/source-text", test_source_text);
  g_test_add_func("/copies/computer", test_the_computers_choice);
  return g_test_run();
}
