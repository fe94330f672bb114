#include "playtest/export.h"

#include "base/json.h"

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
  st_json_number(json, "seed", (double)game->seed);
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
  st_json_string(json, "seed", seed);
  st_json_begin_object(json, "tempers");
  for (guint i = 0; i < playtest->n_sides; i++)
    st_json_string(json, side_id(playtest, (int)i), st_temper_ids[playtest->sides[i].temper]);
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
  add_falls(json, playtest);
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
  st_json_begin_object(&json, "against");
  add_results(&json, comparison->second);
  st_json_close(&json);
  st_json_begin_array(&json, "differences");
  for (guint i = 0; i < comparison->n_changes; i++) {
    const StChange *change = &comparison->changes[i];

    begin_figure(&json, change->measure, side_id(comparison->first, change->side), change->change);
    st_json_boolean(&json, "clear", change->clear);
    st_json_close(&json);
  }
  st_json_close(&json);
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
