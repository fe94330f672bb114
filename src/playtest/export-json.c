#include "playtest/export.h"

#include "base/arrays.h"
#include "base/json.h"
#include "model/setup.h"
#include "playtest/kept-runs.h"
#include "playtest/wording.h"

static void
add_rounded(StJson *json, const char *key, double value)
{
  st_json_number(json, key, round(value * 1e6) / 1e6);
}

static StId
side_id(const StPlaytest *playtest, int side)
{
  return side < 0 ? NULL : playtest->sides[side].side->id;
}

static void
begin_figure(StJson *json, StMeasure measure, StId side, StEstimate estimate)
{
  st_json_begin_object(json, NULL);
  st_json_string(json, "measure", st_measure_id(measure));
  st_json_string(json, "side", side);
  add_rounded(json, "mean", estimate.mean);
  add_rounded(json, "low", estimate.low);
  add_rounded(json, "high", estimate.high);
}

static void
add_game(StJson *json, const char *key, const StPlaytest *playtest, const StNotableGame *game)
{
  st_json_begin_object(json, key);
  st_json_number(json, playtest->by_people ? "file" : "seed", (double)game->seed);
  st_json_string(json, "winner", side_id(playtest, game->winner));
  st_json_number(json, "margin", game->margin);
  st_json_number(json, "turns", game->turns);
  st_json_close(json);
}

static void
add_falls(StJson *json, const StPlaytest *playtest)
{
  st_json_number(json, "square", playtest->square);
  st_json_begin_array(json, "falls");
  for (guint side = 0; side < playtest->n_sides; side++) {
    const guint *count = playtest->sides[side].falls;

    for (guint row = 0; row < playtest->rows; row++) {
      for (guint column = 0; column < playtest->columns; column++, count++) {
        if (*count == 0)
          continue;
        st_json_begin_object(json, NULL);
        st_json_string(json, "side", side_id(playtest, (int)side));
        st_json_point(json, "at",
                      (StPoint){(column + 0.5) * playtest->square, (row + 0.5) * playtest->square});
        st_json_number(json, "units", *count);
        st_json_close(json);
      }
    }
  }
  st_json_close(json);
}

static void
add_settings(StJson *json, const StPlaytest *playtest)
{
  /* As text, because a JSON number cannot hold every seed. */
  g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, playtest->seed);
  const StRules *rules = playtest->rules->tree;

  st_json_string(json, "scenario", playtest->scenario->title);
  st_json_string(json, "rules", rules->name);
  if (playtest->by_people)
    return;
  st_json_string(json, "seed", seed);
  st_json_boolean(json, "afresh", st_scenario_next_to_set_up(playtest->scenario) != NULL);
  st_json_begin_object(json, "tempers");
  for (guint i = 0; i < playtest->n_sides; i++)
    st_json_string(json, side_id(playtest, (int)i), st_temper_ids[playtest->sides[i].temper]);
  st_json_close(json);
}

static void
add_spreads(StJson *json, const StPlaytest *playtest)
{
  st_json_number(json, "extra-games", playtest->extra_games);
  st_json_begin_array(json, "spreads");
  for (StFactor factor = 0; factor < ST_N_FACTORS; factor++) {
    for (guint side = 0; side < playtest->n_sides; side++) {
      const StSpread *spread = &playtest->sides[side].spreads[factor];

      if (!spread->measured)
        continue;
      st_json_begin_object(json, NULL);
      st_json_string(json, "over", st_factor_id(factor));
      st_json_string(json, "side", side_id(playtest, (int)side));
      add_rounded(json, "low", spread->low);
      add_rounded(json, "high", spread->high);
      st_json_boolean(json, "clear", spread->clear);
      st_json_close(json);
    }
  }
  st_json_close(json);
}

static void
add_findings(StJson *json, const StPlaytest *playtest)
{
  st_json_begin_array(json, "findings");
  for (ST_ITEMS(const StPlaytestFinding, finding, playtest->findings)) {
    st_json_begin_object(json, NULL);
    st_json_string(json, "kind", finding->kind);
    st_json_string(json, "side", side_id(playtest, finding->side));
    st_json_string(json, "subject", finding->subject);
    add_rounded(json, "share", finding->share);
    st_json_string(json, "text", finding->text);
    st_json_close(json);
  }
  st_json_close(json);
}

static void
add_results(StJson *json, const StPlaytest *playtest)
{
  st_json_number(json, "games", playtest->games);
  st_json_begin_object(json, "wins");
  for (guint i = 0; i < playtest->n_sides; i++)
    st_json_number(json, side_id(playtest, (int)i), playtest->sides[i].wins);
  st_json_close(json);
  st_json_number(json, "draws", playtest->draws);
  add_settings(json, playtest);
  st_json_begin_array(json, "figures");
  for (guint i = 0; i < playtest->n_figures; i++) {
    const StFigure *figure = &playtest->figures[i];

    begin_figure(json, figure->measure, side_id(playtest, figure->side), figure->estimate);
    add_rounded(json, "most", figure->most);
    st_json_close(json);
  }
  st_json_close(json);
  add_game(json, "typical", playtest, &playtest->typical);
  st_json_begin_array(json, "lopsided");
  for (guint i = 0; i < playtest->n_sides; i++)
    if (playtest->sides[i].wins > 0)
      add_game(json, NULL, playtest, &playtest->sides[i].most_lopsided);
  st_json_close(json);
  if (playtest->extra_games > 0)
    add_spreads(json, playtest);
  add_findings(json, playtest);
  add_falls(json, playtest);
}

/* `key` is for the results of `other`, which is one of the two. */
static void
add_comparison(StJson *json, const StComparison *comparison, const char *key,
               const StPlaytest *other)
{
  st_json_begin_object(json, key);
  add_results(json, other);
  st_json_close(json);
  st_json_begin_array(json, "differences");
  for (guint i = 0; i < comparison->n_changes; i++) {
    const StChange *change = &comparison->changes[i];

    begin_figure(json, change->measure, side_id(other, change->side), change->change);
    st_json_boolean(json, "clear", change->clear);
    st_json_close(json);
  }
  st_json_close(json);
}

char *
st_playtest_dup_json(const StPlaytest *playtest)
{
  StJson json = {0};

  st_json_begin_object(&json, NULL);
  add_results(&json, playtest);
  st_json_close(&json);
  return st_json_steal(&json);
}

char *
st_comparison_dup_json(const StComparison *comparison)
{
  StJson json = {0};

  st_json_begin_object(&json, NULL);
  add_results(&json, comparison->first);
  add_comparison(&json, comparison, "against", comparison->second);
  st_json_close(&json);
  return st_json_steal(&json);
}

char *
st_sweep_dup_json(const StSweep *sweep)
{
  StJson json = {0};

  st_json_begin_object(&json, NULL);
  st_json_string(&json, "sweep", sweep->name);
  st_json_begin_array(&json, "points");
  for (guint i = 0; i < sweep->n_points; i++) {
    st_json_begin_object(&json, NULL);
    st_json_string(&json, "value", sweep->points[i].value);
    add_results(&json, sweep->points[i].playtest);
    st_json_close(&json);
  }
  st_json_close(&json);
  st_json_close(&json);
  return st_json_steal(&json);
}

static void
add_shares(StJson *json, const StPlaytest *playtest)
{
  st_json_begin_object(json, "wins");
  for (guint i = 0; i < playtest->n_sides; i++)
    add_rounded(json, side_id(playtest, (int)i), st_playtest_wins(playtest, i));
  st_json_close(json);
  add_rounded(json, "draws", (double)playtest->draws / playtest->games);
  st_json_number(json, "games", playtest->games);
}

static void
add_proposal(StJson *json, const char *key, const StProposal *proposal)
{
  g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, proposal->playtest->seed);

  st_json_begin_object(json, key);
  st_json_string(json, "change", proposal->text);
  add_shares(json, proposal->playtest);
  st_json_string(json, "seed", seed);
  st_json_number(json, "size", proposal->size);
  st_json_close(json);
}

char *
st_balance_dup_json(const StBalance *balance)
{
  StJson json = {0};

  st_json_begin_object(&json, NULL);
  st_json_begin_array(&json, "proposals");
  for (ST_POINTERS(const StProposal, proposal, balance->proposals))
    add_proposal(&json, NULL, proposal);
  st_json_close(&json);
  if (balance->nearest)
    add_proposal(&json, "nearest", balance->nearest);
  st_json_boolean(&json, "even", balance->even);
  add_shares(&json, balance->before);
  add_settings(&json, balance->before);
  st_json_number(&json, "tried", balance->n_tried);
  st_json_number(&json, "played", balance->games);
  st_json_close(&json);
  return st_json_steal(&json);
}

static void
add_paths(StJson *json, const char *key, const GPtrArray *paths)
{
  st_json_begin_array(json, key);
  for (ST_POINTERS(const char, path, paths)) {
    g_autofree char *name = g_filename_display_name(path);

    st_json_string(json, NULL, name);
  }
  st_json_close(json);
}

char *
st_summary_dup_json(const StSummary *summary)
{
  StJson json = {0};

  st_json_begin_object(&json, NULL);
  add_results(&json, summary->people);
  add_paths(&json, "files", summary->paths);
  add_paths(&json, "unfinished", summary->unfinished);
  if (summary->comparison)
    add_comparison(&json, summary->comparison, "computer", summary->comparison->first);
  st_json_close(&json);
  return st_json_steal(&json);
}

char *
st_kept_runs_dup_json(const GPtrArray *runs)
{
  StJson json = {0};

  st_json_begin_object(&json, NULL);
  st_json_begin_array(&json, "runs");
  for (ST_POINTERS(const StKeptRun, run, runs)) {
    st_json_begin_object(&json, NULL);
    st_json_string(&json, "id", run->id);
    st_json_number(&json, "time", floor((double)run->time / G_USEC_PER_SEC));
    st_json_string(&json, "scenario", run->scenario);
    st_json_string(&json, "rules", run->rules);
    st_json_string(&json, "label", run->label);
    st_json_number(&json, "games", run->games);
    st_json_close(&json);
  }
  st_json_close(&json);
  st_json_close(&json);
  return st_json_steal(&json);
}
