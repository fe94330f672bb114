#include "analysis/statistics/spread.h"

#define NEGLIGIBLE 1e-15

StSpread
st_spread_certain(int value)
{
  StSpread spread = {0};

  st_spread_add_chance(&spread, value, 1);
  return spread;
}

void
st_spread_clear(StSpread *spread)
{
  g_free(spread->chances);
  *spread = (StSpread){0};
}

/* Makes it cover just `least` to `most`. */
static void
reframe(StSpread *spread, int least, int most)
{
  StSpread framed = {least, (guint)(most - least + 1), g_new0(double, most - least + 1)};

  for (int value = MAX(least, spread->least);
       value <= most && value < spread->least + (int)spread->n; value++)
    framed.chances[value - least] = spread->chances[value - spread->least];
  g_free(spread->chances);
  *spread = framed;
}

void
st_spread_add_chance(StSpread *spread, int value, double chance)
{
  int most = spread->least + (int)spread->n - 1;

  if (spread->n == 0)
    reframe(spread, value, value);
  else if (value < spread->least || value > most)
    reframe(spread, MIN(value, spread->least), MAX(value, most));
  spread->chances[value - spread->least] += chance;
}

void
st_spread_mix_in(StSpread *spread, const StSpread *part, double weight)
{
  /* With the top in place first, it grows at most twice. */
  st_spread_add_chance(spread, part->least + (int)part->n - 1, 0);
  for (guint i = 0; i < part->n; i++)
    st_spread_add_chance(spread, part->least + (int)i, part->chances[i] * weight);
}

void
st_spread_add(StSpread *spread, const StSpread *other)
{
  g_return_if_fail(spread->n > 0 && other->n > 0);

  guint n = spread->n + other->n - 1, first = 0, last = n - 1;
  double *sums = g_new0(double, n);

  for (guint k = 0; k < other->n; k++)
    for (guint i = 0; other->chances[k] > 0 && i < spread->n; i++)
      sums[i + k] += spread->chances[i] * other->chances[k];
  while (first < last && sums[first] < NEGLIGIBLE)
    first++;
  while (last > first && sums[last] < NEGLIGIBLE)
    last--;
  g_free(spread->chances);
  *spread = (StSpread){spread->least + other->least, n, sums};
  reframe(spread, spread->least + (int)first, spread->least + (int)last);
}

double
st_spread_mean(const StSpread *spread)
{
  double mean = 0;

  for (guint i = 0; i < spread->n; i++)
    mean += spread->chances[i] * (spread->least + (int)i);
  return mean;
}

double
st_spread_variance(const StSpread *spread)
{
  double mean = st_spread_mean(spread), variance = 0;

  for (guint i = 0; i < spread->n; i++) {
    double off = spread->least + (int)i - mean;

    variance += spread->chances[i] * off * off;
  }
  return variance;
}

int
st_spread_quantile(const StSpread *spread, double share)
{
  guint i = 0;

  for (double below = 0; i + 1 < spread->n; i++) {
    below += spread->chances[i];
    if (below >= share - 1e-12)
      break;
  }
  return spread->least + (int)i;
}

double
st_spread_rank(const StSpread *spread, double value)
{
  double rank = 0;

  for (guint i = 0; i < spread->n && spread->least + (int)i <= value; i++)
    rank += spread->chances[i] * (spread->least + (int)i < value ? 1 : 0.5);
  return MIN(rank, 1);
}
