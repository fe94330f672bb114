/* The chance of each whole number in a range. Zeroed, a distribution is empty. */
#pragma once

#include <glib.h>

typedef struct {
  int least;
  guint n;
  double *chances;
} StDistribution;

StDistribution st_distribution_certain(int value);
void st_distribution_clear(StDistribution *distribution);

void st_distribution_add_chance(StDistribution *distribution, int value, double chance);
/* Adds each chance of `part`, times `weight`. */
void st_distribution_mix_in(StDistribution *distribution, const StDistribution *part,
                            double weight);
/* Makes it the distribution of its sum with an independent number. Tails under 10^-15 are dropped.
 */
void st_distribution_add(StDistribution *distribution, const StDistribution *other);

double st_distribution_mean(const StDistribution *distribution);
double st_distribution_variance(const StDistribution *distribution);
/* The least value that has that share of the chances at or below it. */
int st_distribution_quantile(const StDistribution *distribution, double share);
/* The chance of less than `value`, plus half the chance of just that. */
double st_distribution_rank(const StDistribution *distribution, double value);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StDistribution, st_distribution_clear)
