#include "review/luck.h"

#include "base/limits.h"
#include "base/sorting.h"

#include <math.h>

#define TAIL 0.05

typedef struct {
  guint step;
  guint8 faces, face, total;
} Die;

StLuck *
st_luck_new(void)
{
  StLuck *luck = g_new0(StLuck, 1);

  luck->damage_tallies = g_array_new(FALSE, FALSE, sizeof(StDamageTally));
  luck->dice = g_array_new(FALSE, FALSE, sizeof(Die));
  luck->unrated = g_array_new(FALSE, FALSE, sizeof(guint));
  luck->distribution = st_distribution_certain(0);
  return luck;
}

void
st_luck_free(StLuck *luck)
{
  g_array_unref(luck->damage_tallies);
  g_array_unref(luck->dice);
  g_free(luck->sizes.items);
  g_array_unref(luck->unrated);
  st_distribution_clear(&luck->distribution);
  g_free(luck);
}

void
st_luck_add_die(StLuck *luck, guint step, int faces, int face, int total)
{
  Die die = {step, (guint8)faces, (guint8)face, (guint8)total};
  StInts *sizes = &luck->sizes;

  if (faces < 2 || face < 1 || face > faces || total < 0 || total > 2 * ST_D6)
    return;
  g_array_append_val(luck->dice, die);
  if (st_ints_contain(*sizes, faces))
    return;
  st_ints_append(sizes, faces);
  for (guint i = sizes->n - 1; i > 0 && sizes->items[i - 1] > faces; i--) {
    sizes->items[i] = sizes->items[i - 1];
    sizes->items[i - 1] = faces;
  }
}

/* A sum of this many is as good as normal, and summing it exactly would get ever slower. */
static void
rank_normally(StDamageTally *damage_tally, double variance)
{
  double deviation = sqrt(variance);

  damage_tally->low = damage_tally->expected - ST_TAIL_DEVIATIONS * deviation;
  damage_tally->high = damage_tally->expected + ST_TAIL_DEVIATIONS * deviation;
  damage_tally->rank =
      erfc((damage_tally->expected - damage_tally->actual) / fmax(deviation, 1e-6) / G_SQRT2) / 2;
}

void
st_luck_add_attack(StLuck *luck, guint step, int damage, const StDistribution *odds)
{
  if (odds->n == 0) {
    g_array_append_val(luck->unrated, step);
    return;
  }

  StDamageTally damage_tally = st_luck_damage_at(luck, step);

  damage_tally.step = step;
  damage_tally.damage = damage;
  damage_tally.due = st_distribution_mean(odds);
  damage_tally.actual += damage;
  damage_tally.expected += damage_tally.due;
  luck->variance += st_distribution_variance(odds);
  if (++damage_tally.attacks > ST_MAX_SUMMED_ATTACKS) {
    rank_normally(&damage_tally, luck->variance);
  } else {
    st_distribution_add(&luck->distribution, odds);
    damage_tally.low = st_distribution_quantile(&luck->distribution, TAIL);
    damage_tally.high = st_distribution_quantile(&luck->distribution, 1 - TAIL);
    damage_tally.rank = st_distribution_rank(&luck->distribution, damage_tally.actual);
  }
  g_array_append_val(luck->damage_tallies, damage_tally);
}

StDamageTally
st_luck_damage_at(const StLuck *luck, guint step)
{
  guint n = st_sorted_count_up_to(luck->damage_tallies, step);

  return n > 0 ? g_array_index(luck->damage_tallies, StDamageTally, n - 1)
               : (StDamageTally){.rank = 0.5};
}

guint
st_luck_unrated_at(const StLuck *luck, guint step)
{
  return st_sorted_count_up_to(luck->unrated, step);
}

StDiceTally
st_luck_dice_at(const StLuck *luck, int faces, guint step)
{
  StDiceTally tally = {0};
  guint n = st_sorted_count_up_to(luck->dice, step);
  double pips = 0, pair_pips = 0;

  for (guint i = 0; i < n; i++) {
    const Die *die = &g_array_index(luck->dice, Die, i);

    if (die->faces != faces)
      continue;
    tally.n++;
    tally.counts[(die->face - 1) / st_face_group_width(faces)]++;
    pips += die->face;
    if (die->total > 0) {
      tally.totals[die->total]++;
      tally.n_pairs++;
      pair_pips += die->total;
    }
  }
  tally.mean = tally.n > 0 ? pips / tally.n : NAN;
  tally.pair_mean = tally.n_pairs > 0 ? pair_pips / tally.n_pairs : NAN;
  tally.fairness = st_fairness(faces, tally.counts);
  return tally;
}

void
st_usual_counts(guint n, double chance, double *low, double *high)
{
  double term = pow(1 - chance, n), below = 0;

  if (n > ST_MAX_SUMMED_ATTACKS) {
    double reach = ST_TAIL_DEVIATIONS * sqrt(n * chance * (1 - chance));

    *low = n * chance - reach;
    *high = n * chance + reach;
    return;
  }
  *low = *high = 0;
  for (guint k = 0; k <= n && below < 1 - TAIL; k++) {
    *low = below < TAIL ? k : *low;
    *high = k;
    below += term;
    term *= (n - k) / (k + 1.0) * chance / (1 - chance);
  }
}

static double
distance_from_mean(const StDamageTally *damage_tally)
{
  return fabs(damage_tally->damage - damage_tally->due);
}

guint
st_luck_find_swings(const StLuck *luck, guint step, StDamageTally *swings, guint most)
{
  guint attacks = st_luck_damage_at(luck, step).attacks, n = 0;

  for (guint i = 0; i < attacks; i++) {
    const StDamageTally *damage_tally = &g_array_index(luck->damage_tallies, StDamageTally, i);
    guint place = n;

    if (distance_from_mean(damage_tally) < 0.5)
      continue;
    for (; place > 0 && distance_from_mean(&swings[place - 1]) < distance_from_mean(damage_tally);
         place--)
      if (place < most)
        swings[place] = swings[place - 1];
    if (place < most)
      swings[place] = *damage_tally;
    n = MIN(n + 1, most);
  }
  return n;
}
