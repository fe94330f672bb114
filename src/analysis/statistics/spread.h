/* The chance of each whole number in a range. Zeroed, a spread is empty. */
#pragma once

#include <glib.h>

typedef struct {
  int least;
  guint n;
  double *chances;
} StSpread;

StSpread st_spread_certain(int value);
void st_spread_clear(StSpread *spread);

void st_spread_add_chance(StSpread *spread, int value, double chance);
/* Adds each chance of `part`, times `weight`. */
void st_spread_mix_in(StSpread *spread, const StSpread *part, double weight);
/* Makes it the spread of its sum with an independent number. Tails under 10^-15 are dropped. */
void st_spread_add(StSpread *spread, const StSpread *other);

double st_spread_mean(const StSpread *spread);
double st_spread_variance(const StSpread *spread);
/* The least value that has that share of the chances at or below it. */
int st_spread_quantile(const StSpread *spread, double share);
/* The chance of less than `value`, plus half the chance of just that. */
double st_spread_rank(const StSpread *spread, double value);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StSpread, st_spread_clear)
