/* Intervals, against values worked out from their definitions and from tables of Student's t. */
#include "playtest/estimate.h"

#include <math.h>

static StSample
sample_of(int ones, int minus_ones, int zeros)
{
  StSample sample = {0};

  for (int i = 0; i < ones + minus_ones + zeros; i++)
    st_sample_add(&sample, i < ones ? 1 : i < ones + minus_ones ? -1 : 0);
  return sample;
}

static void
assert_interval(StEstimate estimate, double mean, double low, double high)
{
  g_assert_cmpfloat_with_epsilon(estimate.mean, mean, 1e-9);
  g_assert_cmpfloat_with_epsilon(estimate.low, low, 2e-4);
  g_assert_cmpfloat_with_epsilon(estimate.high, high, 2e-4);
}

static void
test_share(void)
{
  StSample half = sample_of(50, 0, 50), none = sample_of(0, 0, 20), all = sample_of(20, 0, 0);

  assert_interval(st_estimate_share(&half), 0.5, 0.4038, 0.5962);
  assert_interval(st_estimate_share(&none), 0, 0, 3.8415 / 23.8415);
  assert_interval(st_estimate_share(&all), 1, 20 / 23.8415, 1);
}

static void
test_mean(void)
{
  static const struct {
    int n;
    double t;
  } cases[] = {{2, 12.7062}, {6, 2.5706}, {10, 2.2622}, {30, 2.0452}, {1000, 1.9623}};

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    StSample sample = sample_of(cases[i].n / 2, cases[i].n / 2, 0);
    double reach = cases[i].t / sqrt(cases[i].n - 1);

    assert_interval(st_estimate_mean(&sample), 0, -reach, reach);
  }

  StSample one = sample_of(1, 0, 0);

  g_assert_true(isnan(st_estimate_mean(&one).low));
}

static void
test_share_difference(void)
{
  StSample pairs = sample_of(30, 10, 58), same = sample_of(0, 0, 98);
  double reach = 1.96 * sqrt(41 - 20 * 20 / 100.0) / 100;

  assert_interval(st_estimate_share_difference(&pairs), 20 / 98.0, 0.2 - reach, 0.2 + reach);
  assert_interval(st_estimate_share_difference(&same), 0, -0.0196, 0.0196);
}

/* The first example of Newcombe's paper of 1998: 56 of 70 against 48 of 80. */
static void
test_difference(void)
{
  StSample first = sample_of(48, 0, 32), second = sample_of(56, 0, 14);

  assert_interval(st_estimate_difference(st_estimate_share(&first), st_estimate_share(&second)),
                  0.2, 0.0524, 0.3339);
}

/* Chi-squared is 8 for the first three and 2 for the others, where 5.99 would be clear. */
static void
test_scatter(void)
{
  StSample wide[] = {{.n = 100, .mean = 0.4}, {.n = 100, .mean = 0.5}, {.n = 100, .mean = 0.6}};
  StSample narrow[] = {{.n = 25, .mean = 0.4}, {.n = 25, .mean = 0.5}, {.n = 25, .mean = 0.6}};

  g_assert_true(st_estimate_scatter(wide, 3).clear);
  g_assert_cmpfloat_with_epsilon(st_estimate_scatter(wide, 3).real, sqrt(1 - 2.0 / 8), 1e-6);
  g_assert_false(st_estimate_scatter(narrow, 3).clear);
  g_assert_cmpfloat_with_epsilon(st_estimate_scatter(narrow, 3).real, 0, 1e-6);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/estimate/share", test_share);
  g_test_add_func("/estimate/mean", test_mean);
  g_test_add_func("/estimate/share-difference", test_share_difference);
  g_test_add_func("/estimate/difference", test_difference);
  g_test_add_func("/estimate/scatter", test_scatter);
  return g_test_run();
}
