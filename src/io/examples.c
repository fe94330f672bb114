#include "io/examples.h"

#include "io/document-file.h"
#include "io/reader.h"
#include "io/resources.h"
#include "io/writer.h"

#include <glib/gi18n.h>

static StNode *
read_example(const char *name, StProblems *problems)
{
  g_autoptr(GBytes) text = st_resources_dup("examples", name);

  if (text)
    return st_read_bytes(text, &(StReadOptions){.trusted = TRUE}, problems);
  st_problems_add(problems, ST_FAILURE, name, 0, _("There is no such example."));
  return NULL;
}

StDocument *
st_example_open(const char *name, StProblems *problems)
{
  g_autoptr(StNode) file = read_example(name, problems);
  StGame *game = st_node_child(file, &st_game_element);

  if (!file)
    return NULL;
  /* A game's scenario is another example, not a file beside it. */
  if (game && game->scenario) {
    g_autoptr(StNode) scenario_file = read_example(game->scenario, problems);

    st_node_insert(game, NULL, st_node_copy(st_node_child(scenario_file, &st_scenario_element)));
    g_clear_pointer(&game->scenario, g_free);
  }

  g_autoptr(GBytes) whole = st_write_bytes(file);

  return st_document_open_bytes(whole, NULL, problems);
}

const char *const *
st_examples_scenario_names(void)
{
  static const char *const names[] = {"mill.scenario.xml",
                                      "ford.scenario.xml",
                                      "ridge.scenario.xml",
                                      "village.scenario.xml",
                                      "bridges.scenario.xml",
                                      "dyke.scenario.xml",
                                      NULL};

  return names;
}
