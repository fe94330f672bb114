/* Changes to the steps of a game that can be undone: corrections, until play goes on or
 * back, and take-backs. Numbers are true steps. */
#pragma once

#include "record/recorder.h"
#include "record/rework.h"
#include "session/game-session.h"

/* Takes `step`, and inserts it or puts it in place of that one. A NULL step deletes that one.
 * It refuses what would give the game errors, such as a unit that never arrives and still acts. */
gboolean st_revise(StGameSession *session, StEdit edit, guint number, StStep *step, GError **error);
/* Takes the steps out of what st_game_dup_rework() gave. It is one correction. */
gboolean st_revise_by_rework(StGameSession *session, GArray *reworks, GError **error);
/* FALSE if there is no correction to undo. */
gboolean st_revision_undo(StGameSession *session);

/* Keeps that many steps. */
void st_take_back(StGameSession *session, guint n_steps);
gboolean st_can_put_back(StGameSession *session);
/* Only if it can. */
void st_put_back(StGameSession *session);

/* As it is saved, without the working that is only for display. NULL for 0 and past the end. */
const StStep *st_saved_step(StGameSession *session, guint number);
