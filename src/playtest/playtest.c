#include "playtest/playtest.h"

#include "player/computer-game.h"
#include "playtest/batch.h"

#include <glib/gi18n.h>

StPlaytest *
st_playtest_run(const StScenario *scenario, StRuleset *rules, const StPlaytestSettings *settings,
                StProgress *progress, GError **error)
{
  StBatch batch = {scenario, &rules, 1, settings, progress, .to = 1};
  StPlaytest *playtest = NULL;

  return st_batch_play(&batch, &playtest, error) ? playtest : NULL;
}

void
st_playtest_free(StPlaytest *playtest)
{
  for (guint i = 0; i < playtest->n_sides; i++)
    g_free(playtest->sides[i].falls);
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
