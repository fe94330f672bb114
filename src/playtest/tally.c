#include "playtest/tally.h"

#include "base/arrays.h"
#include "playtest/findings.h"

enum {
  CANDIDATES = 64 /* for the typical game: the first so many of each result */
};

typedef struct {
  StNotableGame game;
  double *values;
} Candidate;

struct StTally {
  StPlaytest *results;
  StSample *samples;
  GArray *candidates;
  StLedger *ledger;
};

static void
clear_candidate(gpointer data)
{
  g_free(((Candidate *)data)->values);
}

StTally *
st_tally_new(StSubject subject, const StPlaytestSettings *settings)
{
  StTally *tally = g_new(StTally, 1);
  const StPlaytest *results = tally->results = st_playtest_new(subject, settings);

  tally->ledger = st_ledger_new();
  tally->samples = g_new0(StSample, results->n_figures);
  tally->candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  g_array_set_clear_func(tally->candidates, clear_candidate);
  return tally;
}

static guint *
count_of(StPlaytest *results, int winner)
{
  return winner < 0 ? &results->draws : &results->sides[winner].wins;
}

static void
add_fall(StPlaytest *results, const StLossPlace *fall)
{
  guint column = (guint)CLAMP(fall->at.x / results->square, 0, results->columns - 1);
  guint row = (guint)CLAMP(fall->at.y / results->square, 0, results->rows - 1);

  results->sides[fall->side].falls[row * results->columns + column]++;
}

void
st_tally_add(StTally *tally, guint64 seed, const StOutcome *outcome)
{
  StPlaytest *results = tally->results;
  StNotableGame game = {seed, outcome->winner, outcome->margin,
                        (int)outcome->values[ST_MEASURE_TURNS], outcome->outright};
  guint alike = ++*count_of(results, game.winner);

  results->games++;
  st_ledger_add(tally->ledger, outcome->deeds, outcome->winner);
  for (guint i = 0; i < results->n_figures; i++)
    st_sample_add(&tally->samples[i], outcome->values[i]);
  for (guint i = 0; i < outcome->falls->len; i++)
    add_fall(results, &g_array_index(outcome->falls, StLossPlace, i));
  if (alike <= CANDIDATES) {
    Candidate candidate = {game, g_memdup2(outcome->values, results->n_figures * sizeof(double))};

    g_array_append_val(tally->candidates, candidate);
  }
  if (game.winner >= 0) {
    StNotableGame *widest = &results->sides[game.winner].most_lopsided;

    if (alike == 1 || game.margin > widest->margin ||
        (game.margin == widest->margin && game.turns < widest->turns))
      *widest = game;
  }
}

const StPlaytest *
st_tally_so_far(const StTally *tally)
{
  return tally->results;
}

/* The squared distance from the means, with each measure in its own standard deviations. */
static double
oddness(const StTally *tally, const double *values)
{
  double sum = 0;

  for (guint i = 0; i < tally->results->n_figures; i++) {
    double variance = st_sample_variance(&tally->samples[i]);
    double off = values[i] - tally->samples[i].mean;

    sum += variance > 0 ? off * off / variance : 0;
  }
  return sum;
}

static void
choose_typical(const StTally *tally)
{
  StPlaytest *results = tally->results;
  double least = INFINITY;
  int commonest = -1;

  for (int side = 0; side < (int)results->n_sides; side++)
    if (*count_of(results, side) > *count_of(results, commonest))
      commonest = side;
  for (ST_ITEMS(const Candidate, candidate, tally->candidates)) {
    if (candidate->game.winner == commonest && oddness(tally, candidate->values) < least) {
      least = oddness(tally, candidate->values);
      results->typical = candidate->game;
    }
  }
}

static void
estimate_figure(StFigure *figure, const StSample *sample)
{
  StMeasure measure = figure->measure;
  StEstimate estimate = measure == ST_MEASURE_WINS || measure == ST_MEASURE_DRAWS
                            ? st_estimate_share(sample)
                            : st_estimate_mean(sample);

  /* No measure is ever negative, nor any share over 1. */
  if (estimate.low < 0)
    estimate.low = 0;
  if (estimate.high > 1 && st_measure_is_share(measure))
    estimate.high = 1;
  figure->estimate = estimate;
  figure->most = sample->most;
}

StPlaytest *
st_tally_finish(StTally *tally)
{
  StPlaytest *results = tally->results;

  for (guint i = 0; i < results->n_figures; i++)
    estimate_figure(&results->figures[i], &tally->samples[i]);
  st_findings_draw(results, tally->ledger);
  st_ledger_free(tally->ledger);
  choose_typical(tally);
  g_array_unref(tally->candidates);
  g_free(tally->samples);
  g_free(tally);
  return results;
}
