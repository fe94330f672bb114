/* Where things happen in a game: its turns, its phases and the steps worth a mark. It tells all
 * that it is given, so hand it a side's view to keep a secret. For one thread. */
#pragma once

#include "model/replay.h"
#include "referee/referee.h"
#include "rules/battle.h"

typedef enum {
  ST_MARK_TURN,
  ST_MARK_PHASE,
  ST_MARK_FIRE, /* also melee and snipers */
  ST_MARK_ARTILLERY,
  ST_MARK_ACTION,
  ST_MARK_LOSS, /* of a unit or of figures */
  ST_MARK_REVEAL,
  ST_MARK_NOTE,
  ST_MARK_FINDING, /* a breach or a ruling */
  ST_N_MARKS
} StMarkKind;

#define ST_NO_STEP G_MAXUINT

typedef struct {
  StReplay *replay;           /* anyone may move it, so seek before each use */
  const StFindings *findings; /* NULL where none may be shown */
  gboolean sound;             /* the game has no validation errors */
  GArray *marked[ST_N_MARKS]; /* of guint: step numbers, rising */

  /*< private >*/
  StBattle *battle;
  GPtrArray *battles;
  guint n_recorded; /* by the battle */
  StGround *ground;
} StGameIndex;

/* Borrows the game. */
StGameIndex *st_game_index_new(const StDocument *game, gboolean sound);
void st_game_index_free(StGameIndex *index);
/* Tells it of a step that has been added at the end of its game. */
void st_game_index_extend(StGameIndex *index, const StStep *step);
/* Borrows them, or NULL, until the next call. */
void st_game_index_set_findings(StGameIndex *index, const StFindings *findings);

/* "fire"; stable. */
const char *st_mark_id(StMarkKind mark);
/* "Fire"; translated. */
const char *st_mark_name(StMarkKind mark);

/* In an array of rising numbers, the index of the first that is `number` or more. */
guint st_numbers_bisect(const GArray *numbers, guint number);

gboolean st_game_index_has(const StGameIndex *index, StMarkKind mark, guint step);
/* The nearest step with that mark after or before `step`, or ST_NO_STEP. */
guint st_game_index_find(const StGameIndex *index, StMarkKind mark, guint step, gboolean forward);
/* NULL when the step has none. */
const StFinding *st_game_index_finding(const StGameIndex *index, guint step);
/* As that step found it, for a sound game. Good until the next call. */
const StBattle *st_game_index_battle_before(StGameIndex *index, guint step);
/* What the step did, in a few sentences. */
char *st_game_index_dup_story(StGameIndex *index, guint step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGameIndex, st_game_index_free)
