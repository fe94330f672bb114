#include "fuzz/targets.h"
#include "base/sorting.h"

#include "io/document-file.h"
#include "io/rules-file.h"
#include "io/writer.h"

#include <string.h>

static char *
dup_source_path(const char *path)
{
  return g_canonicalize_filename(path, g_getenv("G_TEST_SRCDIR"));
}

GBytes *
fuzz_dup_contents(const char *path)
{
  g_autofree char *whole_path = dup_source_path(path);
  g_autoptr(GError) error = NULL;
  char *text;
  gsize length;

  g_file_get_contents(whole_path, &text, &length, &error);
  g_assert_no_error(error);
  return g_bytes_new_take(text, length);
}

GPtrArray *
fuzz_dup_files(const FuzzTarget *target, const char *folder)
{
  g_autofree char *relative = g_build_filename("tests/fuzz", folder, target->name, NULL);
  g_autofree char *path = dup_source_path(relative);
  g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
  GPtrArray *files = g_ptr_array_new_with_free_func(g_free);

  for (const char *name; listing && (name = g_dir_read_name(listing));)
    g_ptr_array_add(files, g_build_filename(path, name, NULL));
  g_ptr_array_sort(files, st_compare_strings);
  return files;
}

StDocument *
fuzz_dup_skirmish(void)
{
  g_autoptr(GBytes) bytes = fuzz_dup_contents("tests/fuzz/seeds/scenario/skirmish.xml");
  g_autoptr(StProblems) problems = st_problems_new();

  return st_document_open_bytes(bytes, NULL, problems);
}

static void
add_scenarios(GPtrArray *seeds)
{
  g_ptr_array_add(seeds, fuzz_dup_contents("data/examples/mill.scenario.xml"));
}

static void
add_rules(GPtrArray *seeds)
{
  for (const char *const *name = st_shipped_rulesets; *name; name++) {
    g_autofree char *path = g_strdup_printf("data/rules/%s.rules.xml", *name);

    g_ptr_array_add(seeds, fuzz_dup_contents(path));
  }
  g_ptr_array_add(seeds, fuzz_dup_contents("tests/cli/version-2/procedures.rules.xml"));
}

static void
add_games(GPtrArray *seeds)
{
  g_autoptr(StDocument) skirmish = fuzz_dup_skirmish();

  g_ptr_array_add(seeds, fuzz_dup_contents("data/examples/mill.game.xml"));
  g_ptr_array_add(seeds, fuzz_dup_contents("tests/cli/version-2/free.game.xml"));
  g_ptr_array_add(seeds, fuzz_dup_contents("tests/cli/version-2/by-hand.game.xml"));
  g_ptr_array_add(seeds, fuzz_dup_contents("tests/cli/version-2/effects.game.xml"));
  g_ptr_array_add(seeds, fuzz_dup_contents("tests/cli/version-2/goals.game.xml"));
  for (const char *const *name = st_shipped_rulesets; *name; name++) {
    g_autoptr(StDocument) game =
        fuzz_dup_short_game(skirmish->scenario, st_shipped_ruleset(*name), 80);

    /* Naming the rules leaves the mutations to the steps. */
    st_node_free(st_node_child(game->game, &st_rules_element));
    g_free(game->scenario->rules);
    game->scenario->rules = g_strdup(*name);
    g_ptr_array_add(seeds, st_write_bytes(game->file));
  }
}

static void
add_tables(GPtrArray *seeds)
{
  g_ptr_array_add(seeds, fuzz_dup_contents("data/examples/forces.csv"));
  g_ptr_array_add(seeds, fuzz_dup_contents("data/ground/tags.csv"));
  for (const char *const *name = ST_WORDS("heading-rows.csv", "lonlat-xy.csv", "one-unit.xlsx",
                                          "quantity.csv", "two-lists.md");
       *name; name++) {
    g_autofree char *path = g_build_filename("tests/cli/lists", *name, NULL);

    g_ptr_array_add(seeds, fuzz_dup_contents(path));
  }
}

static void
add_lengths(GPtrArray *seeds)
{
  static const char *const texts[] = {"8in",  "2.5 cm", "1,5", "8″",        "0.25km",
                                      "6 FT", "120yd",  "3mm", "1000000 m", "4'"};

  for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
    g_ptr_array_add(seeds, g_bytes_new_static(texts[i], strlen(texts[i])));
}

const FuzzTarget fuzz_targets[] = {
    {"scenario", fuzz_document, add_scenarios, TRUE},
    {"rules", fuzz_document, add_rules, TRUE},
    {"game", fuzz_document, add_games, TRUE},
    {"osm", fuzz_osm, NULL, FALSE},
    {"geojson", fuzz_geojson, NULL, FALSE},
    {"gdal", fuzz_gdal, NULL, FALSE},
    {"csv", fuzz_csv, add_tables, FALSE},
    {"workbook", fuzz_workbook, NULL, FALSE},
    {"length", fuzz_length, add_lengths, FALSE},
    {"setup-text", fuzz_setup_text, fuzz_add_setup_texts, FALSE},
    {"results", fuzz_results, fuzz_add_results, FALSE},
    {"expressions", fuzz_expressions, NULL, FALSE},
    {0},
};

GPtrArray *
fuzz_dup_seeds(const FuzzTarget *target)
{
  g_autoptr(GPtrArray) files = fuzz_dup_files(target, "seeds");
  GPtrArray *seeds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

  for (guint i = 0; i < files->len; i++)
    g_ptr_array_add(seeds, fuzz_dup_contents(files->pdata[i]));
  if (target->add_examples)
    target->add_examples(seeds);
  return seeds;
}

void
fuzz_run(const FuzzTarget *target, GBytes *bytes, gboolean whole)
{
  g_autoptr(GRand) choices = g_rand_new_with_seed(g_bytes_hash(bytes));

  target->run(&(FuzzInput){bytes, choices, whole});
}

gboolean
fuzz_sometimes(const FuzzInput *input, int n)
{
  return g_rand_int_range(input->choices, 0, n) == 0 || input->whole;
}

void
fuzz_check_problems(const StProblems *problems, gboolean refused)
{
  for (guint i = 0; i < problems->len; i++) {
    g_autofree char *line = st_problem_to_string(problems->pdata[i]);

    if (!g_utf8_validate(line, -1, NULL))
      g_error("A message is not UTF-8: %s", line);
  }
  g_assert_true(!refused || st_problems_count(problems, ST_ERROR) > 0);
}
