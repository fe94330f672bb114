/* A mean over games, with its 95% interval. */
#pragma once

#include <glib.h>

/* One game gives no interval for a mean: `low` and `high` are then NAN. */
typedef struct {
  double mean, low, high;
} StEstimate;

/* Values so far. Zeroed, it has none. */
typedef struct {
  double n, mean, squares, most; /* `squares` is summed round the mean */
} StSample;

void st_sample_add(StSample *sample, double value);
double st_sample_variance(const StSample *sample);

/* Student's interval. */
StEstimate st_estimate_mean(const StSample *sample);
/* Wilson's, for values that are 0 or 1. */
StEstimate st_estimate_share(const StSample *sample);
/* Agresti and Min's, for differences of such values within pairs. */
StEstimate st_estimate_share_difference(const StSample *differences);
/* The second less the first, for estimates from unrelated games. Newcombe's interval. */
StEstimate st_estimate_difference(StEstimate first, StEstimate second);

/* How much some shares differ, beyond what chance does to them. */
typedef struct {
  gboolean clear; /* by a chi-squared test at 5% */
  double mean;
  double real; /* the part of each one's distance from the mean that is not chance, from 0 to 1 */
} StScatter;

/* Of two samples or more, whose values are 0 or 1. */
StScatter st_estimate_scatter(const StSample *samples, guint n);
