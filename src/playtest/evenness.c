/* A gambler stakes a fixed share of his purse on each game, at odds that are fair if one side leads
 * the other by ST_EVEN_GAP. If it leads by more, the chance that he ever has 20 times what he began
 * with is under 1 in 20 (Ville's inequality). That has to be refuted for every pair of sides, and
 * the pair that is furthest apart leaves him poorest. */
#include "playtest/evenness.h"

#include <math.h>

#define ODDS 20.0
/* At the usual limit. It grows fastest when the true gap is this much under ST_EVEN_GAP. */
#define USUAL_STAKE 0.04

StEvenness
st_evenness(guint most, guint fewest, guint games, guint limit)
{
  double stake = USUAL_STAKE * sqrt((double)ST_USUAL_EVENNESS_GAMES / limit);
  double purse = most * log1p(stake * (ST_EVEN_GAP - 1)) +
                 fewest * log1p(stake * (ST_EVEN_GAP + 1)) +
                 (games - most - fewest) * log1p(stake * ST_EVEN_GAP);

  if (purse >= log(ODDS))
    return ST_EVENNESS_SHOWN;
  /* The line for giving up rises to meet the other at the limit. */
  return purse <= log(ODDS) * (2.0 * games / limit - 1) ? ST_EVENNESS_UNLIKELY : ST_EVENNESS_OPEN;
}

static void
find_extremes(const StPlaytest *playtest, guint *most, guint *fewest)
{
  *most = 0;
  *fewest = playtest->games;
  for (guint i = 0; i < playtest->n_sides; i++) {
    *most = MAX(*most, playtest->sides[i].wins);
    *fewest = MIN(*fewest, playtest->sides[i].wins);
  }
}

StEvenness
st_playtest_evenness(const StPlaytest *playtest, guint limit)
{
  guint most, fewest;

  find_extremes(playtest, &most, &fewest);
  return st_evenness(most, fewest, playtest->games, limit);
}

double
st_playtest_gap(const StPlaytest *playtest)
{
  guint most, fewest;

  find_extremes(playtest, &most, &fewest);
  return (double)(most - fewest) / playtest->games;
}
