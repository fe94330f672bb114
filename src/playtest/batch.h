/* Plays each seed of a playtest for one subject or two, on several threads. The games are summed
 * up in the order of their seeds, whichever ends first, so that rounding too is the same. */
#pragma once

#include "player/computer-game.h"
#include "playtest/playtest.h"

enum {
  ST_MAX_BATCH_SUBJECTS = 2
};

/* The progress of work that takes several batches, in seeds played. */
typedef struct {
  StProgress *progress;
  double done, total;
  StMatchMemory *memory; /* that each batch of one subject leaves to the next */
} StGameCount;

void st_game_count_clear(StGameCount *count);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StGameCount, st_game_count_clear)

typedef struct {
  const StSubject *subjects; /* with as many sides as each other */
  guint n_subjects;
  const StPlaytestSettings *settings;
  StGameCount *count;
  StSample *differences; /* with two subjects: gains the second's values less the first's */
  guint judge_from;      /* if not 0, it ends once evenness.h has decided, from so many games on */
} StBatch;

/* Gives one playtest for each subject, or none. */
gboolean st_batch_play(const StBatch *batch, StPlaytest **playtests, GError **error);
StPlaytest *st_batch_play_one(StSubject subject, const StPlaytestSettings *settings,
                              StGameCount *count, GError **error);
/* At least `least` games, and then until st_playtest_evenness() has decided, with the settings'
 * games for its limit. The results are those of a plain batch of as many games. */
StPlaytest *st_batch_play_until_judged(StSubject subject, const StPlaytestSettings *settings,
                                       guint least, StGameCount *count, GError **error);

/* The settings for the nth further batch, from 1, of a run: so many games, on other seeds. */
StPlaytestSettings st_batch_further(const StPlaytestSettings *settings, guint n, guint games);
