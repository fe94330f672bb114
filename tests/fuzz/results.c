#include "fuzz/targets.h"
#include "playtest/export.h"
#include "playtest/results-file.h"
#include "playtest/wording.h"

void
fuzz_add_results(GPtrArray *seeds)
{
  g_autoptr(StDocument) skirmish = fuzz_dup_skirmish();
  g_autoptr(StPlaytest) playtest =
      st_playtest_run(skirmish->scenario, skirmish->rules,
                      &(StPlaytestSettings){.games = 2, .jobs = 1}, NULL, NULL);
  g_autoptr(GKeyFile) keys = g_key_file_new();
  gsize length;

  st_playtest_add_finding(playtest, (StPlaytestFinding){"tactic", 1, NULL, 0.7, g_strdup("Text")});
  st_results_write(keys, playtest);

  char *text = g_key_file_to_data(keys, &length, NULL);

  g_ptr_array_add(seeds, g_bytes_new_take(text, length));
}

void
fuzz_results(const FuzzInput *input)
{
  g_autoptr(StDocument) skirmish = fuzz_dup_skirmish();
  StSubject subject = {skirmish->scenario, skirmish->rules};
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_autoptr(GError) error = NULL;

  if (g_bytes_get_size(input->bytes) == 0 ||
      !g_key_file_load_from_bytes(keys, input->bytes, G_KEY_FILE_NONE, NULL))
    return;

  StPlaytest *playtest = st_results_read(keys, subject, &error);

  g_assert_true(!playtest != !error);
  if (!playtest)
    return;

  g_autoptr(StComparison) comparison =
      st_comparison_new(playtest, st_results_read(keys, subject, NULL));
  g_autofree char *json = st_comparison_dup_json(comparison);

  g_assert_true(g_utf8_validate(json, -1, NULL));
  g_free(st_notable_game_dup_text(playtest, &playtest->typical));
  for (guint i = 0; i < playtest->n_sides; i++)
    g_free(st_notable_game_dup_text(playtest, &playtest->sides[i].most_lopsided));
}
