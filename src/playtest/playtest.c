#include "playtest/playtest.h"

#include "player/computer-game.h"
#include "playtest/dependence.h"

#include <glib/gi18n.h>

enum {
  SQUARES_ACROSS = 60,
  MOST_USUAL_EXTRA_GAMES = 4000
};

StPlaytest *
st_playtest_run(const StScenario *scenario, StRuleset *rules, const StPlaytestSettings *settings,
                StProgress *progress, GError **error)
{
  g_auto(StGameCount) count = {progress, .total = (double)settings->games + settings->extra_games};
  g_autoptr(StPlaytest) playtest =
      st_batch_play_one((StSubject){scenario, rules}, settings, &count, error);

  return playtest && st_dependence_measure(playtest, settings, &count, error)
             ? g_steal_pointer(&playtest)
             : NULL;
}

guint
st_playtest_usual_extra_games(const StPlaytestSettings *settings)
{
  for (guint i = 0; i < settings->tempers.n; i++)
    if (settings->tempers.items[i] != ST_TEMPER_BOLD &&
        settings->tempers.items[i] != ST_TEMPER_CAREFUL)
      return 0;
  return settings->games < ST_LEAST_EXTRA_GAMES ? 0
                                                : MIN(2 * settings->games, MOST_USUAL_EXTRA_GAMES);
}

static void
clear_finding(gpointer data)
{
  g_free(((StPlaytestFinding *)data)->text);
}

StPlaytest *
st_playtest_new(StSubject subject, const StPlaytestSettings *settings)
{
  StPlaytest *playtest = g_new0(StPlaytest, 1);
  const StMap *map = st_scenario_map(subject.scenario);

  playtest->scenario = st_node_copy(subject.scenario);
  playtest->rules = st_ruleset_ref(subject.rules);
  playtest->seed = settings->seed;
  playtest->square = MAX(ceil(MAX(map->width, map->height) / SQUARES_ACROSS), 1);
  playtest->columns = (guint)MAX(ceil(map->width / playtest->square), 1);
  playtest->rows = (guint)MAX(ceil(map->height / playtest->square), 1);
  playtest->sides = g_new(StSideResults, st_node_count(subject.scenario, &st_side_element));
  ST_EACH(const StSide, side, playtest->scenario, st_side_element) {
    playtest->sides[playtest->n_sides] =
        (StSideResults){.side = side,
                        .temper = st_tempers_get(settings->tempers, playtest->n_sides),
                        .falls = g_new0(guint, (gsize)playtest->columns * playtest->rows)};
    playtest->n_sides++;
  }
  playtest->n_figures = st_measure_count(playtest->n_sides);
  playtest->figures = g_new0(StFigure, playtest->n_figures);
  for (StMeasure measure = 0; measure < ST_N_MEASURES; measure++)
    for (int side = 0; side < (int)playtest->n_sides; side++)
      playtest->figures[st_measure_slot(measure, side, playtest->n_sides)] =
          (StFigure){.measure = measure, .side = measure < ST_MEASURE_WINS ? ST_WHOLE_GAME : side};
  playtest->findings = g_array_new(FALSE, FALSE, sizeof(StPlaytestFinding));
  g_array_set_clear_func(playtest->findings, clear_finding);
  return playtest;
}

void
st_playtest_add_finding(StPlaytest *playtest, StPlaytestFinding finding)
{
  finding.kind = g_intern_string(finding.kind);
  g_array_append_val(playtest->findings, finding);
}

const char *
st_playtest_name(const StPlaytest *playtest)
{
  return playtest->label ? playtest->label : st_ruleset_title(playtest->rules);
}

double
st_playtest_wins(const StPlaytest *playtest, guint side)
{
  return (double)playtest->sides[side].wins / playtest->games;
}

void
st_playtest_free(StPlaytest *playtest)
{
  for (guint i = 0; i < playtest->n_sides; i++) {
    g_free(playtest->sides[i].falls);
    st_node_free(playtest->sides[i].strongest);
  }
  g_array_unref(playtest->findings);
  g_free(playtest->label);
  g_free(playtest->sides);
  g_free(playtest->figures);
  st_node_free(playtest->scenario);
  st_ruleset_unref(playtest->rules);
  g_free(playtest);
}

const StFigure *
st_playtest_figure(const StPlaytest *playtest, StMeasure measure, int side)
{
  return &playtest->figures[st_measure_slot(measure, side, playtest->n_sides)];
}

StDocument *
st_playtest_dup_game(const StPlaytest *playtest, guint64 seed, const StProgress *progress,
                     GError **error)
{
  g_autofree StTemper *tempers = g_new(StTemper, playtest->n_sides);

  for (guint i = 0; i < playtest->n_sides; i++)
    tempers[i] = playtest->sides[i].temper;

  g_autoptr(StMatch) match =
      st_match_new(playtest->scenario, playtest->rules, (StTempers){tempers, playtest->n_sides});

  return st_match_dup_game(match, seed, progress, error);
}

/* Counting on from the seed itself would give the seeds 1 and 2 all but one game in common. */
guint64
st_playtest_game_seed(guint64 seed, guint game)
{
  StSeededDice dice = st_seeded_dice(seed);

  return (guint64)st_dice_one(&dice.dice, NULL, G_MAXINT) + game;
}

const char *
st_playtest_caveat(void)
{
  return _("Computer play is a guide to what to try with people, not a verdict on your game.");
}
