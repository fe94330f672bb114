/* An open game: the umpire's file, what the referee makes of it, the chosen side's view, the cursor
 * and the selected counter. Every change goes through it, and on to the disk.
 *
 * A "true" step is counted in the umpire's file, and a "shown" step in the chosen view, which lacks
 * the secret ones. Step 0 is the set-up in both.
 *
 * Signals:
 *   "changed" (StGameChange *)  Fetch all that was borrowed again. "cursor-moved" follows.
 *   "cursor-moved", "selection-changed"
 *   "writing"                   A handler returns TRUE if another program has changed the file.
 *   "written" (gboolean done)   After each try at writing.
 *   "save-wanted"               The game is too long to rewrite at once; a handler saves a copy. */
#pragma once

#include "model/replay.h"
#include "review/game-index.h"

#include <glib-object.h>

#define ST_TYPE_GAME_SESSION (st_game_session_get_type())
G_DECLARE_FINAL_TYPE(StGameSession, st_game_session, ST, GAME_SESSION, GObject)

typedef enum {
  ST_GAME_APPENDED,  /* one step, at the end; what was borrowed is still good */
  ST_GAME_REWRITTEN, /* anything from that step on */
  ST_GAME_NOTED,     /* the notes on that step */
  ST_GAME_VIEWED,    /* another view was chosen */
  ST_GAME_JUDGED,    /* only the findings; the rest of what was borrowed is still good */
} StGameChangeKind;

typedef struct {
  StGameChangeKind kind;
  guint step; /* true */
} StGameChange;

/* Takes both; `problems` are those of reading the file, and may be NULL. It checks and audits the
 * game, which can take a while, so it may be made on any thread and then handed over. */
StGameSession *st_game_session_new(StDocument *document, StProblems *problems);

/* The file as it is saved, secrets and all. Change it only through this session. */
StDocument *st_game_session_get_document(StGameSession *self);
const StProblems *st_game_session_get_problems(StGameSession *self);
guint st_game_session_count_true_steps(StGameSession *self);
/* With its working filled in. NULL for 0 and past the end. */
const StStep *st_game_session_get_worked_step(StGameSession *self, guint true_step);

/* The view. */

/* What every panel shows: the chosen view, with its working filled in. Never save it. */
const StDocument *st_game_session_get_shown(StGameSession *self);
/* NULL in a side's view, since a finding can give secrets away. */
const StFindings *st_game_session_get_shown_findings(StGameSession *self);
/* Of the shown game, with the shown findings. */
StGameIndex *st_game_session_get_index(StGameSession *self);
/* NULL for the umpire. Validation errors could let a secret through, so with any it refuses. */
gboolean st_game_session_set_viewer(StGameSession *self, StId side);

/* Findings are under these rules from now on; NULL stands for the game's own. The game has no
 * validation errors under them. */
void st_game_session_judge_under(StGameSession *self, StRuleset *rules);
const StRuleset *st_game_session_get_other_rules(StGameSession *self);
/* The unit of distances has changed, and with it the words of steps and findings. */
void st_game_session_reword(StGameSession *self);
/* Whether findings are still to arrive. */
gboolean st_game_session_is_judging(StGameSession *self);

/* The cursor. */

/* Over the shown game, at the cursor. */
const StReplay *st_game_session_get_replay(StGameSession *self);
guint st_game_session_get_true_step(StGameSession *self);
/* A number past the end goes to the end. */
void st_game_session_go_to(StGameSession *self, guint shown_step);
void st_game_session_go_to_true(StGameSession *self, guint true_step);
/* A secret step is shown as the last one before it that was seen. */
guint st_game_session_to_shown(StGameSession *self, guint true_step);
guint st_game_session_to_true(StGameSession *self, guint shown_step);

/* A counter's id in the shown game, or NULL. Choosing another view clears it. */
StId st_game_session_get_selected(StGameSession *self);
void st_game_session_select(StGameSession *self, StId counter);

/* Changes. Numbers are true steps. These take `step`, which has no validation errors, move the
 * cursor to the change, and write the file. */

void st_game_session_append(StGameSession *self, StStep *step);

typedef struct {
  guint number;
  gboolean replaces; /* the step that has that number goes */
  StStep *step;      /* gets that number; or NULL */
} StRevision;

/* Makes each of them in turn, as one change. It leaves the array holding those that undo it.
 * A step's notes stay with the one that replaces it, or else pass to the step before.
 * It refuses what would give a sound game errors, and then leaves the game and the array alone. */
gboolean st_game_session_revise(StGameSession *self, GArray *revisions, GError **error);
/* Keeps that many steps, with their notes. The rest is taken back by the side whose view it is. */
void st_game_session_take_back(StGameSession *self, guint n_steps);

typedef struct {
  guint step, index; /* in the umpire's file */
} StNotePlace;

/* Where a note of the shown game is kept, or for NULL where a new one on that step goes. */
StNotePlace st_game_session_place_note(StGameSession *self, guint shown_step, const StNote *shown);
/* Sets the step's note at `index`, or adds one if it has none there. It copies the values of
 * `note`, and NULL deletes it. The cursor stays. */
void st_game_session_set_note(StGameSession *self, guint number, guint index, const StNote *note);

/* The disk. */

/* While a copy of the game is being saved, changes wait in memory. They are written at the end. */
void st_game_session_begin_saving(StGameSession *self);
void st_game_session_end_saving(StGameSession *self, gboolean written);
gboolean st_game_session_is_unsaved(StGameSession *self);
/* The game differs from its file, which is left alone until it is saved or changes again. */
void st_game_session_mark_unsaved(StGameSession *self);
/* Why the last change is only in memory, in a whole sentence; NULL unless writing failed. */
const char *st_game_session_get_unsaved_reason(StGameSession *self);
/* The file is no longer as it was written, so the next change writes all of it. */
void st_game_session_distrust_file(StGameSession *self);
