/* The referee and the statistics on a game of 100,000 steps. An argument names a file to keep that
 * game in. */
#include "benchmarks/long-game.h"
#include "benchmarks/timing.h"
#include "referee/referee.h"
#include "review/statistics.h"
#include "support/fixture.h"

#include <glib/gstdio.h>
#include <string.h>

static void
audit(gconstpointer data)
{
  const StDocument *game = data;
  g_autoptr(StFindings) findings = st_referee_audit(game, game->rules, 0);

  g_assert_cmpuint(findings->len, ==, 0);
}

static void
count_statistics(gconstpointer game)
{
  g_autoptr(StReplay) replay = st_replay_new(game);
  g_autoptr(StStatistics) statistics = st_statistics_new(game);

  g_assert_true(st_statistics_catch_up(statistics, replay, G_MAXINT64));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  g_autoptr(StDocument) game = long_game_new();
  g_autofree char *text = fixture_dup_xml(game->file);
  g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
  g_autofree char *path =
      argc > 1 ? g_strdup(argv[1]) : g_build_filename(folder, "long.game.xml", NULL);
  g_autofree char *quoted = g_shell_quote(path);
  g_autofree char *arguments = g_strconcat("audit ", quoted, NULL);

  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  g_print("%d steps, %.1f MB\n", LONG_GAME_STEPS, (double)strlen(text) / 1e6);
  for (const StStepKind *const *kind = st_step_kinds; *kind; kind++)
    if (st_node_child(game->game, &(*kind)->element))
      g_print("  %s: %u\n", (*kind)->element.name, st_node_count(game->game, &(*kind)->element));
  timing_report("audit, the referee alone", audit, game);
  timing_report_cli("audit, the whole process", arguments);
  timing_report("statistics and luck", count_statistics, game);
  return (argc > 1 ? 0 : g_remove(path)) | g_rmdir(folder);
}
