#include "review/luck.h"

#include "base/limits.h"
#include "base/sorting.h"

#include <math.h>

#define TAIL 0.05
#define TAIL_DEVIATIONS 1.6448536269514722

enum {
  LEAST_DICE_TO_TEST = 30 /* five for each face */
};

typedef struct {
  guint step;
  guint8 face, total;
} Die;

StLuck *
st_luck_new(void)
{
  StLuck *luck = g_new0(StLuck, 1);

  luck->fortunes = g_array_new(FALSE, FALSE, sizeof(StFortune));
  luck->dice = g_array_new(FALSE, FALSE, sizeof(Die));
  luck->unrated = g_array_new(FALSE, FALSE, sizeof(guint));
  luck->distribution = st_distribution_certain(0);
  return luck;
}

void
st_luck_free(StLuck *luck)
{
  g_array_unref(luck->fortunes);
  g_array_unref(luck->dice);
  g_array_unref(luck->unrated);
  st_distribution_clear(&luck->distribution);
  g_free(luck);
}

void
st_luck_add_die(StLuck *luck, guint step, int face, int total)
{
  Die die = {step, (guint8)face, (guint8)total};

  if (face >= 1 && face <= ST_D6 && total >= 0 && total <= 2 * ST_D6)
    g_array_append_val(luck->dice, die);
}

/* A sum of this many is as good as normal, and summing it exactly would get ever slower. */
static void
rank_normally(StFortune *fortune, double variance)
{
  double deviation = sqrt(variance);

  fortune->low = fortune->expected - TAIL_DEVIATIONS * deviation;
  fortune->high = fortune->expected + TAIL_DEVIATIONS * deviation;
  fortune->rank = erfc((fortune->expected - fortune->actual) / fmax(deviation, 1e-6) / G_SQRT2) / 2;
}

void
st_luck_add_attack(StLuck *luck, guint step, int damage, const StDistribution *odds)
{
  if (odds->n == 0) {
    g_array_append_val(luck->unrated, step);
    return;
  }

  StFortune fortune = st_luck_fortune_at(luck, step);

  fortune.step = step;
  fortune.damage = damage;
  fortune.due = st_distribution_mean(odds);
  fortune.actual += damage;
  fortune.expected += fortune.due;
  luck->variance += st_distribution_variance(odds);
  if (++fortune.attacks > ST_MAX_SUMMED_ATTACKS) {
    rank_normally(&fortune, luck->variance);
  } else {
    st_distribution_add(&luck->distribution, odds);
    fortune.low = st_distribution_quantile(&luck->distribution, TAIL);
    fortune.high = st_distribution_quantile(&luck->distribution, 1 - TAIL);
    fortune.rank = st_distribution_rank(&luck->distribution, fortune.actual);
  }
  g_array_append_val(luck->fortunes, fortune);
}

StFortune
st_luck_fortune_at(const StLuck *luck, guint step)
{
  guint n = st_sorted_count_up_to(luck->fortunes, step);

  return n > 0 ? g_array_index(luck->fortunes, StFortune, n - 1) : (StFortune){.rank = 0.5};
}

guint
st_luck_unrated_at(const StLuck *luck, guint step)
{
  return st_sorted_count_up_to(luck->unrated, step);
}

/* Pearson's test. With five degrees of freedom its tail has a closed form. */
static double
fairness_of(const StDiceTally *tally)
{
  double due = (double)tally->n / ST_D6, x = 0;

  if (tally->n < LEAST_DICE_TO_TEST)
    return NAN;
  for (int face = 1; face <= ST_D6; face++)
    x += (tally->faces[face] - due) * (tally->faces[face] - due) / due;
  return erfc(sqrt(x / 2)) + sqrt(2 * x / G_PI) * exp(-x / 2) * (1 + x / 3);
}

StDiceTally
st_luck_dice_at(const StLuck *luck, guint step)
{
  StDiceTally tally = {.n = st_sorted_count_up_to(luck->dice, step)};
  double pips = 0, pair_pips = 0;

  for (guint i = 0; i < tally.n; i++) {
    const Die *die = &g_array_index(luck->dice, Die, i);

    tally.faces[die->face]++;
    pips += die->face;
    if (die->total > 0) {
      tally.totals[die->total]++;
      tally.n_pairs++;
      pair_pips += die->total;
    }
  }
  tally.mean = tally.n > 0 ? pips / tally.n : NAN;
  tally.pair_mean = tally.n_pairs > 0 ? pair_pips / tally.n_pairs : NAN;
  tally.fairness = fairness_of(&tally);
  return tally;
}

void
st_usual_counts(guint n, double chance, double *low, double *high)
{
  double term = pow(1 - chance, n), below = 0;

  if (n > ST_MAX_SUMMED_ATTACKS) {
    double reach = TAIL_DEVIATIONS * sqrt(n * chance * (1 - chance));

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
surprise_of(const StFortune *fortune)
{
  return fabs(fortune->damage - fortune->due);
}

guint
st_luck_find_swings(const StLuck *luck, guint step, StFortune *swings, guint most)
{
  guint attacks = st_luck_fortune_at(luck, step).attacks, n = 0;

  for (guint i = 0; i < attacks; i++) {
    const StFortune *fortune = &g_array_index(luck->fortunes, StFortune, i);
    guint place = n;

    if (surprise_of(fortune) < 0.5)
      continue;
    for (; place > 0 && surprise_of(&swings[place - 1]) < surprise_of(fortune); place--)
      if (place < most)
        swings[place] = swings[place - 1];
    if (place < most)
      swings[place] = *fortune;
    n = MIN(n + 1, most);
  }
  return n;
}
