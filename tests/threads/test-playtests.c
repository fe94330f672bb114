/* Playtests with several jobs, and watching and cancelling them from another thread. */
#include "io/rules-file.h"
#include "playtest/comparison.h"
#include "support/fixture.h"
#include "threads/together.h"

static void
assert_same_results(const StPlaytest *first, const StPlaytest *second)
{
  g_assert_cmpuint(first->draws, ==, second->draws);
  for (guint i = 0; i < first->n_sides; i++)
    g_assert_cmpuint(first->sides[i].wins, ==, second->sides[i].wins);
  for (guint i = 0; i < first->n_figures; i++)
    g_assert_cmpfloat(first->figures[i].estimate.mean, ==, second->figures[i].estimate.mean);
}

static void
test_jobs_change_nothing(gconstpointer name)
{
  g_autoptr(StDocument) mill = fixture_example("mill.scenario.xml");
  StRuleset *rules = st_shipped_ruleset(name);
  StPlaytestSettings many = {.games = 6, .seed = 7, .jobs = 3}, one = many;

  one.jobs = 1;

  g_autoptr(StPlaytest) together = st_playtest_run(mill->scenario, rules, &many, NULL, NULL);
  g_autoptr(StPlaytest) alone = st_playtest_run(mill->scenario, rules, &one, NULL, NULL);

  assert_same_results(together, alone);
}

static void
test_a_comparison_of_rules_against_themselves(void)
{
  g_autoptr(StDocument) mill = fixture_example("mill.scenario.xml");
  StPlaytestSettings settings = {.games = 6, .seed = 1, .jobs = 3};
  g_autoptr(StComparison) comparison =
      st_comparison_run((StSubject){mill->scenario, mill->rules},
                        (StSubject){mill->scenario, mill->rules}, &settings, NULL, NULL);

  assert_same_results(comparison->first, comparison->second);
  g_assert_cmpuint(comparison->n_clear, ==, 0);
}

typedef struct {
  const StDocument *scenario;
  StProgress progress;
  GError *error;
} Watched;

static void
play_or_watch(guint thread, gpointer data)
{
  Watched *watched = data;
  StPlaytestSettings settings = {.games = 100000, .seed = 1, .jobs = 3};

  if (thread == 0) {
    g_assert_null(st_playtest_run(watched->scenario->scenario, watched->scenario->rules, &settings,
                                  &watched->progress, &watched->error));
    return;
  }
  while (st_progress_get_fraction(&watched->progress) * settings.games < 4)
    g_usleep(1000);
  st_progress_cancel(&watched->progress);
}

static void
test_progress_and_cancel(void)
{
  g_autoptr(StDocument) mill = fixture_example("mill.scenario.xml");
  Watched watched = {.scenario = mill};

  run_together(play_or_watch, &watched);
  g_assert_error(watched.error, ST_CANCELLED_ERROR, 0);
  g_assert_cmpfloat(st_progress_get_fraction(&watched.progress), <, 1);
  g_error_free(watched.error);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (const char *const *name = st_shipped_rulesets; *name; name++) {
    g_autofree char *path = g_strconcat("/playtests/jobs/", *name, NULL);

    g_test_add_data_func(path, *name, test_jobs_change_nothing);
  }
  g_test_add_func("/playtests/trial", test_a_comparison_of_rules_against_themselves);
  g_test_add_func("/playtests/cancel", test_progress_and_cancel);
  return g_test_run();
}
