/* The referee and the statistics on a game of 100,000 steps. An argument names a file to keep that
 * game in. */
#include "analysis/referee.h"
#include "analysis/statistics/statistics.h"
#include "benchmarks/timing.h"
#include "support/played.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
  N_STEPS = 100000,
  N_TURNS = 4500
};

/* Nobody dies, so the fighting goes on to the last step. */
static const char endless_rules[] =
    "<rules version='1' extends='suppression'><melee reach='0m'/>"
    "<sniper-result roll='1' single='routed'/><effect-table suppression-per-figure='999'>"
    "<row roll='2' cells='1 2 3 4 5 6 7 8 9'/><row roll='3' cells='1 2 3 4 5 6 7 8 9'/>"
    "<row roll='4' cells='- 1 2 3 4 5 6 7 8'/><row roll='5' cells='- - 1 2 3 4 5 6 7'/>"
    "<row roll='6' cells='- - - 1 2 3 4 5 6'/><row roll='7' cells='- - - - 1 2 3 4 5'/>"
    "<row roll='8' cells='- - - - - 1 2 3 4'/><row roll='9' cells='- - - - - - 1 2 3'/>"
    "<row roll='10' cells='- - - - - - - 1 2'/><row roll='11' cells='- - - - - - - - 1'/>"
    "<row roll='12' cells='- - - - - - - - -'/></effect-table></rules>";

static StDocument *
new_long_game(void)
{
  g_autoptr(StDocument) scenario = played_rich_scenario(), rules = fixture_parse(endless_rules);
  guint n_steps = 0;

  scenario->scenario->turns = N_TURNS;

  StDocument *game = played_game(scenario, rules->rules, 1, NULL);

  ST_EACH_CHILD(child, game->game)
    if (st_node_is_step(child) && ++n_steps == N_STEPS)
      while (child->next)
        st_node_free(child->next);
  g_assert_cmpuint(n_steps, ==, N_STEPS);
  return game;
}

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

  g_autoptr(StDocument) game = new_long_game();
  g_autofree char *text = fixture_dup_xml(game->file);
  g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
  g_autofree char *path =
      argc > 1 ? g_strdup(argv[1]) : g_build_filename(folder, "long.game.xml", NULL);
  g_autofree char *quoted = g_shell_quote(path);
  g_autofree char *arguments = g_strconcat("audit ", quoted, NULL);

  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  g_print("%d steps, %.1f MB\n", N_STEPS, (double)strlen(text) / 1e6);
  for (int kind = 0; kind < ST_N_STEP_KINDS; kind++)
    if (st_node_child(game->game, &st_step_elements[kind]))
      g_print("  %s: %u\n", st_step_elements[kind].name,
              st_node_count(game->game, &st_step_elements[kind]));
  timing_report("audit, the referee alone", audit, game);
  timing_report_cli("audit, the whole process", arguments);
  timing_report("statistics and luck", count_statistics, game);
  return (argc > 1 ? 0 : g_remove(path)) | g_rmdir(folder);
}
