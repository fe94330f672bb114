#include "playtest/estimate.h"

#include <math.h>

/* 97.5% of a normal distribution lies below it. */
#define Z 1.959963984540054

/* Welford's update, which loses no precision over many games. */
void
st_sample_add(StSample *sample, double value)
{
  double from_old = value - sample->mean;

  sample->most = sample->n > 0 ? MAX(sample->most, value) : value;
  sample->n++;
  sample->mean += from_old / sample->n;
  sample->squares += from_old * (value - sample->mean);
}

double
st_sample_variance(const StSample *sample)
{
  return sample->n > 1 ? sample->squares / (sample->n - 1) : NAN;
}

/* Past the table, Fisher's series is good to three decimals. */
static double
students_t(double freedom)
{
  static const double table[] = {NAN, 12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646};
  double z2 = Z * Z;

  if (freedom < (int)G_N_ELEMENTS(table))
    return table[(int)MAX(freedom, 0)];
  return Z * (1 + (z2 + 1) / (4 * freedom) + ((5 * z2 + 16) * z2 + 3) / (96 * freedom * freedom) +
              (((3 * z2 + 19) * z2 + 17) * z2 - 15) / (384 * freedom * freedom * freedom));
}

StEstimate
st_estimate_mean(const StSample *sample)
{
  double reach = students_t(sample->n - 1) * sqrt(st_sample_variance(sample) / sample->n);

  return (StEstimate){sample->mean, sample->mean - reach, sample->mean + reach};
}

StEstimate
st_estimate_share(const StSample *sample)
{
  double n = sample->n, count = round(sample->mean * n);
  double centre = (count + Z * Z / 2) / (n + Z * Z);
  double reach = Z * sqrt(count * (n - count) / n + Z * Z / 4) / (n + Z * Z);

  return (StEstimate){count / n, count > 0 ? centre - reach : 0, count < n ? centre + reach : 1};
}

StEstimate
st_estimate_share_difference(const StSample *differences)
{
  double n = differences->n, lead = round(differences->mean * n);
  double changed = round(differences->squares + differences->mean * lead);
  /* Half a pair is added to each of the four ways that a pair can turn out. */
  double centre = lead / (n + 2), reach = Z * sqrt(changed + 1 - lead * centre) / (n + 2);

  return (StEstimate){lead / n, MAX(centre - reach, -1), MIN(centre + reach, 1)};
}

StEstimate
st_estimate_difference(StEstimate first, StEstimate second)
{
  double mean = second.mean - first.mean;

  return (StEstimate){mean, mean - hypot(second.mean - second.low, first.high - first.mean),
                      mean + hypot(second.high - second.mean, first.mean - first.low)};
}

StScatter
st_estimate_scatter(const StSample *samples, guint n)
{
  double games = 0, mean = 0, squares = 0, freedom = n - 1;

  for (guint i = 0; i < n; i++) {
    games += samples[i].n;
    mean += samples[i].mean * samples[i].n;
  }
  mean /= games;
  for (guint i = 0; i < n; i++)
    squares += samples[i].n * (samples[i].mean - mean) * (samples[i].mean - mean);

  double chi = squares > 0 ? squares / (mean * (1 - mean)) : 0;
  /* Wilson and Hilferty's approximation to the 95th percentile. */
  double root = 1 - 2 / (9 * freedom) + 1.6448536 * sqrt(2 / (9 * freedom));

  return (StScatter){chi > freedom * root * root * root, mean,
                     chi > freedom ? sqrt(1 - freedom / chi) : 0};
}
