/* Many computer games of one scenario, summed up. The results depend on the scenario, the rules,
 * the tempers, the number of games and the seed, and never on the jobs. Memory does not grow with
 * the number of games.
 *
 * The scenario and the rules must be free of validation errors. Each function that plays blocks
 * until it is done, and gives NULL with an error if it is cancelled or the scenario cannot be
 * played. */
#pragma once

#include "base/progress.h"
#include "model/document.h"
#include "player/temper.h"
#include "playtest/estimate.h"
#include "playtest/measures.h"

enum {
  ST_MAX_PLAYTEST_GAMES = 100000000,
  ST_MAX_PLAYTEST_JOBS = 256
};

typedef struct {
  guint games; /* 1 or more */
  guint64 seed;
  guint jobs; /* threads; 0 is one for each processor */
  StTempers tempers;
} StPlaytestSettings;

typedef struct {
  StMeasure measure;
  int side; /* an index, or ST_WHOLE_GAME */
  StEstimate estimate;
  double most; /* in any one game */
} StFigure;

/* A game worth a look. */
typedef struct {
  guint64 seed; /* as `play --seed` takes it */
  int winner;   /* a side's index, or -1 in a draw */
  int margin, turns;
  gboolean outright; /* a goal won it, whatever the margin */
} StNotableGame;

typedef struct {
  const StSide *side;
  StTemper temper;
  guint wins;
  StNotableGame most_lopsided; /* its widest win, if `wins` is not 0 */
  guint *falls;                /* its units lost in each square, over all games, row by row */
} StSideResults;

typedef struct {
  StScenario *scenario; /* its own copy */
  StRuleset *rules;
  guint games, draws;
  guint64 seed;
  StSideResults *sides;
  guint n_sides;
  StFigure *figures; /* in the order of st_measure_slot() */
  guint n_figures;
  StNotableGame typical; /* it has the commonest result, and its measures lie near the means */

  /* The squares of the map of where units fall, from the table's top left corner. */
  double square; /* metres */
  guint columns, rows;
} StPlaytest;

/* Borrows all that it is given. */
StPlaytest *st_playtest_run(const StScenario *scenario, StRuleset *rules,
                            const StPlaytestSettings *settings, StProgress *progress,
                            GError **error);
void st_playtest_free(StPlaytest *playtest);

const StFigure *st_playtest_figure(const StPlaytest *playtest, StMeasure measure, int side);

/* Plays one of its games again, as a document. */
StDocument *st_playtest_dup_game(const StPlaytest *playtest, guint64 seed,
                                 const StProgress *progress, GError **error);

/* The seed of the nth game, from 0. It is short enough to type and for JSON to hold exactly. */
guint64 st_playtest_game_seed(guint64 seed, guint game);

/* That computer play is a guide to what to try with people. Translated. */
const char *st_playtest_caveat(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StPlaytest, st_playtest_free)
