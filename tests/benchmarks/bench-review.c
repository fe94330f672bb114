/* Reviewing a game of 100,000 steps. An argument names a file to keep that game in;
 * with a second, the one under the players' own rules is kept in that instead. */
#include "base/sorting.h"
#include "benchmarks/long-game.h"
#include "benchmarks/timing.h"
#include "draw/traces.h"
#include "io/journal.h"
#include "review/step-filter.h"
#include "review/unit-history.h"
#include "review/working-rows.h"
#include "support/fixture.h"
#include "support/free-game.h"
#include "view/view.h"

#include <stdlib.h>
#include <time.h>

enum {
  N_JUMPS = 20000,
  N_RESERVES = 500
};

static double
cpu_milliseconds(void)
{
  struct timespec now;

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* A jump gives the position, and the story and working that the window shows with it. */
static void
report_jumps(const char *title, const StDocument *game)
{
  g_autoptr(StGameIndex) index = st_game_index_new(game, TRUE);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autofree double *times = g_new(double, N_JUMPS);

  for (int i = 0; i < N_JUMPS; i++) {
    guint step = (guint)g_rand_int_range(random, 0, (int)index->replay->n_steps + 1);
    double start = cpu_milliseconds();
    g_free(st_game_index_dup_story(index, step));
    g_array_unref(st_working_rows_new(index, step));
    times[i] = cpu_milliseconds() - start;
  }
  qsort(times, N_JUMPS, sizeof *times, st_compare_doubles);
  g_print("%s (%u steps, %u counters), CPU time of %d jumps: median %.3f ms, slowest %.3f ms\n",
          title, index->replay->n_steps, index->replay->after->n_counters, N_JUMPS,
          times[N_JUMPS / 2], times[N_JUMPS - 1]);
}

static void
search(gconstpointer data)
{
  StGameIndex *index = (StGameIndex *)data;
  g_auto(StStepFilter) filter = {0};
  guint found = 0;

  st_step_filter_set_text(&filter, "pinned");
  for (guint i = 0; i <= index->replay->n_steps; i++)
    found += st_step_filter_passes(&filter, index, i);
  g_assert_cmpuint(found, >, 0);
}

static void
follow_a_unit(gconstpointer data)
{
  const StReplay *replay = data;

  g_array_unref(st_unit_history_new(replay, st_counter_id(replay->after->counters)));
}

static void
trace(gconstpointer replay)
{
  st_traces_free(st_traces_new((StReplay *)replay, (StStepRange){0, G_MAXUINT}, ST_TRACE_ALL));
}

static void
view_as_a_side(gconstpointer data)
{
  const StDocument *game = data;
  g_autoptr(StDocument) view =
      st_view_document(game, st_node_child(game->scenario, &st_side_element));

  g_assert_nonnull(view);
}

static void
rewrite(gconstpointer game)
{
  g_assert_true(st_journal_rewrite(game, NULL));
}

static void
append_a_step(gconstpointer data)
{
  static StFileCounts counts;
  const StDocument *game = data;

  st_node_append(game->game, st_node_copy(game->game->node.last));
  g_assert_true(st_journal_append(game, &counts, NULL));
}

static void
add_reserves(StSide *side)
{
  for (int i = 0; i < N_RESERVES; i++) {
    StPiece *unit = st_node_copy_values(st_node_child(side, &st_unit_element));
    g_autofree char *id = g_strdup_printf("reserve-%d", i);

    unit->id = g_intern_string(id);
    st_node_append(side, unit);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  g_autofree char *free_text = free_game_dup_xml((FreeGame){1, 0, LONG_GAME_STEPS, 1000});

  if (argc > 2)
    return !g_file_set_contents(argv[2], free_text, -1, NULL);

  g_autoptr(StDocument) game = long_game_new(), free_game = fixture_parse(free_text);

  if (argc > 1) {
    g_autofree char *text = fixture_dup_xml(game->file);

    return !g_file_set_contents(argv[1], text, -1, NULL);
  }

  StSide *side = st_node_child(game->scenario, &st_side_element);
  g_autoptr(StDocument) view = st_view_document(game, side);
  g_autoptr(StGameIndex) index = st_game_index_new(game, TRUE);

  report_jumps("the umpire's view", game);
  report_jumps("a side's view", view);
  report_jumps("the players' own rules, with 1,000 markers", free_game);
  timing_report("searching every step for a word", search, index);
  timing_report("a unit's history", follow_a_unit, index->replay);
  timing_report("the whole game's overlays", trace, index->replay);
  add_reserves(side);
  report_jumps("with many more counters", game);
  timing_report("making a side's view", view_as_a_side, game);
  game->path = g_build_filename(fixture_folder(), "long.game.xml", NULL);
  timing_report("writing the whole game", rewrite, game);
  timing_report("appending a step", append_a_step, game);
  return 0;
}
