#include "playtest/tally.h"

#include "base/arrays.h"

enum {
  SQUARES_ACROSS = 60,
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
};

static void
clear_candidate(gpointer data)
{
  g_free(((Candidate *)data)->values);
}

static void
lay_squares(StPlaytest *results)
{
  const StMap *map = st_scenario_map(results->scenario);

  results->square = MAX(ceil(MAX(map->width, map->height) / SQUARES_ACROSS), 1);
  results->columns = (guint)MAX(ceil(map->width / results->square), 1);
  results->rows = (guint)MAX(ceil(map->height / results->square), 1);
}

StTally *
st_tally_new(const StScenario *scenario, StRuleset *rules, const StPlaytestSettings *settings)
{
  StTally *tally = g_new(StTally, 1);
  StPlaytest *results = tally->results = g_new0(StPlaytest, 1);

  results->scenario = st_node_copy(scenario);
  results->rules = st_ruleset_ref(rules);
  results->seed = settings->seed;
  results->sides = g_new(StSideResults, st_node_count(scenario, &st_side_element));
  lay_squares(results);
  ST_EACH(const StSide, side, results->scenario, st_side_element) {
    results->sides[results->n_sides] =
        (StSideResults){.side = side,
                        .temper = st_tempers_get(settings->tempers, results->n_sides),
                        .falls = g_new0(guint, (gsize)results->columns * results->rows)};
    results->n_sides++;
  }
  results->n_figures = st_measure_count(results->n_sides);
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
add_figure(const StTally *tally, StMeasure measure, int side)
{
  guint slot = st_measure_slot(measure, side, tally->results->n_sides);
  const StSample *sample = &tally->samples[slot];
  StEstimate estimate = measure == ST_MEASURE_WINS || measure == ST_MEASURE_DRAWS
                            ? st_estimate_share(sample)
                            : st_estimate_mean(sample);

  /* No measure is ever negative, nor any share over 1. */
  if (estimate.low < 0)
    estimate.low = 0;
  if (estimate.high > 1 && st_measure_is_share(measure))
    estimate.high = 1;
  tally->results->figures[slot] = (StFigure){measure, side, estimate, sample->most};
}

StPlaytest *
st_tally_finish(StTally *tally)
{
  StPlaytest *results = tally->results;

  results->figures = g_new(StFigure, results->n_figures);
  for (StMeasure measure = 0; measure < ST_MEASURE_WINS; measure++)
    add_figure(tally, measure, ST_WHOLE_GAME);
  for (StMeasure measure = ST_MEASURE_WINS; measure < ST_N_MEASURES; measure++)
    for (int side = 0; side < (int)results->n_sides; side++)
      add_figure(tally, measure, side);
  choose_typical(tally);
  g_array_unref(tally->candidates);
  g_free(tally->samples);
  g_free(tally);
  return results;
}
