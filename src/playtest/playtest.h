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
  ST_MAX_PLAYTEST_JOBS = 256,
  ST_LEAST_EXTRA_GAMES = 100
};

typedef struct {
  guint games; /* 1 or more */
  guint64 seed;
  guint jobs; /* threads; 0 is one for each processor */
  StTempers tempers;
  guint extra_games; /* for st_playtest_run() to try other set-ups and tempers in; may be 0 */
} StPlaytestSettings;

/* What is played. */
typedef struct {
  const StScenario *scenario;
  StRuleset *rules;
} StSubject;

typedef struct {
  StMeasure measure;
  int side; /* an index, or ST_WHOLE_GAME */
  StEstimate estimate;
  double most; /* in any one game */
} StFigure;

/* A game worth a look. */
typedef struct {
  guint64 seed; /* as `play --seed` takes it; of people's games, which one, from 0 */
  int winner;   /* a side's index, or -1 in a draw */
  int margin, turns;
  gboolean outright; /* a goal won it, whatever the margin */
} StNotableGame;

/* What a side's wins may depend on, besides the dice. */
typedef enum {
  ST_FACTOR_SETUP,
  ST_FACTOR_TEMPER,
  ST_N_FACTORS
} StFactor;

typedef struct {
  gboolean measured;
  gboolean clear; /* the dice alone would seldom make them differ so much */
  double low, high;
} StSpread;

/* Something that decides the game, or fails to. */
typedef struct {
  const char *kind; /* interned; stable, for scripts: see docs/playtests.md */
  int side;         /* an index, or ST_WHOLE_GAME */
  StId subject;     /* what it is about, or NULL */
  double share;     /* the figure that it quotes */
  char *text;
} StPlaytestFinding;

typedef struct {
  const StSide *side;
  StTemper temper;
  guint wins;
  StNotableGame most_lopsided; /* its widest win, if `wins` is not 0 */
  guint *falls;                /* its units lost in each square, over all games, row by row */
  StSpread spreads[ST_N_FACTORS];
  /* The scenario with the strongest set-up that was found for it, or NULL. */
  StScenario *strongest;
} StSideResults;

typedef struct {
  StScenario *scenario; /* its own copy */
  StRuleset *rules;
  char *label;        /* what tells it from the others of its run, or NULL */
  gboolean by_people; /* so it has no seed and no tempers */
  guint games, draws, extra_games;
  guint64 seed;
  StSideResults *sides;
  guint n_sides;
  StFigure *figures; /* in the order of st_measure_slot() */
  guint n_figures;
  StNotableGame typical; /* it has the commonest result, and its measures lie near the means */
  GArray *findings;      /* of StPlaytestFinding */

  /* The squares of the map of where units fall, from the table's top left corner. */
  double square; /* metres */
  guint columns, rows;
} StPlaytest;

/* Borrows all that it is given. */
StPlaytest *st_playtest_run(const StScenario *scenario, StRuleset *rules,
                            const StPlaytestSettings *settings, StProgress *progress,
                            GError **error);
/* One of no games, for whoever has results to fill in. */
StPlaytest *st_playtest_new(StSubject subject, const StPlaytestSettings *settings);
void st_playtest_free(StPlaytest *playtest);

/* What is worth spending on set-ups and tempers beside so many games. */
guint st_playtest_usual_extra_games(const StPlaytestSettings *settings);

/* Takes the finding's text. */
void st_playtest_add_finding(StPlaytest *playtest, StPlaytestFinding finding);
/* Its label, or else the title of its rules. */
const char *st_playtest_name(const StPlaytest *playtest);
double st_playtest_wins(const StPlaytest *playtest, guint side);

const StFigure *st_playtest_figure(const StPlaytest *playtest, StMeasure measure, int side);

/* Plays one of its games again, as a document. */
StDocument *st_playtest_dup_game(const StPlaytest *playtest, guint64 seed,
                                 const StProgress *progress, GError **error);

/* The seed of the nth game, from 0. It is short enough to type and for JSON to hold exactly. */
guint64 st_playtest_game_seed(guint64 seed, guint game);

/* That computer play is a guide to what to try with people. Translated. */
const char *st_playtest_caveat(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StPlaytest, st_playtest_free)
