#include "base/progress.h"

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

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/progress/fraction", test_fraction_stays_between_nothing_and_all);
  g_test_add_func("/progress/cancel", test_the_worker_learns_of_a_cancel);
  g_test_add_func("/progress/unwatched", test_unwatched_work_goes_on);
  return g_test_run();
}
