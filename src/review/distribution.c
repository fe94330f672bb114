#include "review/distribution.h"

#define NEGLIGIBLE 1e-15

StDistribution
st_distribution_certain(int value)
{
  StDistribution distribution = {0};

  st_distribution_add_chance(&distribution, value, 1);
  return distribution;
}

void
st_distribution_clear(StDistribution *distribution)
{
  g_free(distribution->chances);
  *distribution = (StDistribution){0};
}

/* Makes it cover just `least` to `most`. */
static void
set_range(StDistribution *distribution, int least, int most)
{
  StDistribution framed = {least, (guint)(most - least + 1), g_new0(double, most - least + 1)};

  for (int value = MAX(least, distribution->least);
       value <= most && value < distribution->least + (int)distribution->n; value++)
    framed.chances[value - least] = distribution->chances[value - distribution->least];
  g_free(distribution->chances);
  *distribution = framed;
}

void
st_distribution_add_chance(StDistribution *distribution, int value, double chance)
{
  int most = distribution->least + (int)distribution->n - 1;

  if (distribution->n == 0)
    set_range(distribution, value, value);
  else if (value < distribution->least || value > most)
    set_range(distribution, MIN(value, distribution->least), MAX(value, most));
  distribution->chances[value - distribution->least] += chance;
}

void
st_distribution_mix_in(StDistribution *distribution, const StDistribution *part, double weight)
{
  /* With the top in place first, it grows at most twice. */
  st_distribution_add_chance(distribution, part->least + (int)part->n - 1, 0);
  for (guint i = 0; i < part->n; i++)
    st_distribution_add_chance(distribution, part->least + (int)i, part->chances[i] * weight);
}

void
st_distribution_add(StDistribution *distribution, const StDistribution *other)
{
  g_return_if_fail(distribution->n > 0 && other->n > 0);

  guint n = distribution->n + other->n - 1, first = 0, last = n - 1;
  double *sums = g_new0(double, n);

  for (guint k = 0; k < other->n; k++)
    for (guint i = 0; other->chances[k] > 0 && i < distribution->n; i++)
      sums[i + k] += distribution->chances[i] * other->chances[k];
  while (first < last && sums[first] < NEGLIGIBLE)
    first++;
  while (last > first && sums[last] < NEGLIGIBLE)
    last--;
  g_free(distribution->chances);
  *distribution = (StDistribution){distribution->least + other->least, n, sums};
  set_range(distribution, distribution->least + (int)first, distribution->least + (int)last);
}

double
st_distribution_mean(const StDistribution *distribution)
{
  double mean = 0;

  for (guint i = 0; i < distribution->n; i++)
    mean += distribution->chances[i] * (distribution->least + (int)i);
  return mean;
}

double
st_distribution_variance(const StDistribution *distribution)
{
  double mean = st_distribution_mean(distribution), variance = 0;

  for (guint i = 0; i < distribution->n; i++) {
    double off = distribution->least + (int)i - mean;

    variance += distribution->chances[i] * off * off;
  }
  return variance;
}

int
st_distribution_quantile(const StDistribution *distribution, double share)
{
  guint i = 0;

  for (double below = 0; i + 1 < distribution->n; i++) {
    below += distribution->chances[i];
    if (below >= share - 1e-12)
      break;
  }
  return distribution->least + (int)i;
}

double
st_distribution_rank(const StDistribution *distribution, double value)
{
  double rank = 0;

  for (guint i = 0; i < distribution->n && distribution->least + (int)i <= value; i++)
    rank += distribution->chances[i] * (distribution->least + (int)i < value ? 1 : 0.5);
  return MIN(rank, 1);
}
