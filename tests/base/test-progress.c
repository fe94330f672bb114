#include "base/progress.h"
#include "base/time-left.h"

#include <math.h>

static void
test_fraction_stays_between_nothing_and_all(void)
{
  StProgress progress = {0};
  const double reported[] = {0.25, -3, 7, NAN}, expected[] = {0.25, 0, 1, 0};

  for (guint i = 0; i < G_N_ELEMENTS(reported); i++) {
    g_assert_true(st_progress_report(&progress, reported[i], NULL));
    g_assert_cmpfloat(st_progress_get_fraction(&progress), ==, expected[i]);
  }
}

static void
test_the_worker_learns_of_a_cancel(void)
{
  StProgress progress = {0};
  g_autoptr(GError) error = NULL;

  st_progress_cancel(&progress);
  g_assert_false(st_progress_report(&progress, 0.5, &error));
  g_assert_error(error, ST_CANCELLED_ERROR, 0);
}

static void
test_unwatched_work_goes_on(void)
{
  st_progress_cancel(NULL);
  g_assert_true(st_progress_report(NULL, 0.5, NULL));
}

static void
test_time_left(void)
{
  static const struct {
    double fraction, seconds;
    const char *text;
  } cases[] = {{0, 100, "0%"},
               {0.01, 2, "1%"},
               {0.5, 20, "50%"},
               {0.5, 50, "50%, about 1 minute left"},
               {0.25, 60, "25%, about 3 minutes left"},
               {0.001, 18, "0%, about 5 hours left"}};

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = st_dup_progress_text(cases[i].fraction, cases[i].seconds);

    g_assert_cmpstr(text, ==, cases[i].text);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/progress/fraction", test_fraction_stays_between_nothing_and_all);
  g_test_add_func("/progress/cancel", test_the_worker_learns_of_a_cancel);
  g_test_add_func("/progress/unwatched", test_unwatched_work_goes_on);
  g_test_add_func("/progress/time-left", test_time_left);
  return g_test_run();
}
