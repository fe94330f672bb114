/* Whole games of the mill, on one thread and on two. Each run starts with nothing cached. */
#include "base/arrays.h"
#include "base/sorting.h"
#include "io/rules-file.h"
#include "playtest/balance.h"
#include "support/fixture.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum {
  N_GAMES = 2000,
  N_RUNS = 3,
  MANY_GAMES = 10000
};

typedef struct {
  double wall, processor; /* seconds */
} Timing;

static Timing
time_games(const StDocument *mill, const char *rules, guint games, guint jobs)
{
  gint64 start = g_get_monotonic_time();
  clock_t used = clock();
  g_autoptr(StPlaytest) playtest =
      st_playtest_run(mill->scenario, st_shipped_ruleset(rules),
                      &(StPlaytestSettings){.games = games, .seed = 1, .jobs = jobs}, NULL, NULL);

  g_assert_cmpuint(playtest->games, ==, games);
  return (Timing){(double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC,
                  (double)(clock() - used) / CLOCKS_PER_SEC};
}

static int
compare_timings(const void *a, const void *b)
{
  return st_compare_doubles(&((const Timing *)a)->wall, &((const Timing *)b)->wall);
}

static void
report(const char *rules, guint jobs, Timing timing)
{
  g_print("%s, --jobs %u: %.0f games a second, %.2f ms of processor time a game\n", rules, jobs,
          N_GAMES / timing.wall, timing.processor * 1000 / N_GAMES);
}

static double
peak_megabytes(void)
{
  struct rusage usage;

  getrusage(RUSAGE_SELF, &usage);
  return (double)usage.ru_maxrss / 1024;
}

/* Each proposal is then played in more games than the search could afford. */
static void
time_balance(const StDocument *mill)
{
  gint64 start = g_get_monotonic_time();
  clock_t used = clock();
  g_autoptr(StBalance) balance = st_balance_find(
      (StSubject){mill->scenario, mill->rules},
      &(StPlaytestSettings){.games = ST_USUAL_BALANCE_GAMES, .seed = 1, .jobs = 2}, NULL, NULL);

  g_print("balance, --jobs 2: %.0f s, %.0f s of processor time, %u games\n",
          (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC,
          (double)(clock() - used) / CLOCKS_PER_SEC, balance->games);
  for (ST_POINTERS(const StProposal, proposal, balance->proposals)) {
    g_autoptr(StPlaytest) again =
        st_playtest_run(proposal->playtest->scenario, mill->rules,
                        &(StPlaytestSettings){.games = MANY_GAMES, .seed = 2}, NULL, NULL);

    g_print("a gap of %.1f points in %d further games: %s\n",
            100 * fabs(st_playtest_wins(again, 0) - st_playtest_wins(again, 1)), MANY_GAMES,
            proposal->text);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  g_autoptr(StDocument) mill = fixture_example("mill.scenario.xml");
  Timing runs[2][N_RUNS];

  for (int run = 0; run < N_RUNS; run++)
    for (guint jobs = 1; jobs <= 2; jobs++)
      runs[jobs - 1][run] = time_games(mill, ST_DEFAULT_RULESET, N_GAMES, jobs);
  g_print("%d games; the median of %d runs\n", N_GAMES, N_RUNS);
  for (guint jobs = 1; jobs <= 2; jobs++) {
    qsort(runs[jobs - 1], N_RUNS, sizeof(Timing), compare_timings);
    report(ST_DEFAULT_RULESET, jobs, runs[jobs - 1][N_RUNS / 2]);
  }
  g_print("two threads are %.2f times as fast as one\n",
          runs[0][N_RUNS / 2].wall / runs[1][N_RUNS / 2].wall);
  g_print("peak memory after %d games: %.1f MB\n", N_GAMES, peak_megabytes());
  time_games(mill, ST_DEFAULT_RULESET, MANY_GAMES, 2);
  g_print("peak memory after %d games: %.1f MB\n", MANY_GAMES, peak_megabytes());
  time_balance(mill);
  g_print("the other rulesets; one run each\n");
  for (const char *const *rules = st_shipped_rulesets; *rules; rules++)
    if (!g_str_equal(*rules, ST_DEFAULT_RULESET))
      report(*rules, 2, time_games(mill, *rules, N_GAMES, 2));
  return 0;
}
