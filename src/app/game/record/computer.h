/* The computer's players in a recorded game. They think on a thread, over a copy of the game. */
#pragma once

#include "record/advice.h"
#include "record/recorder.h"

#include <gio/gio.h>

typedef struct StComputer StComputer;

/* Borrows the umpire's game, which may gain steps at its end. After any other change to its steps,
 * or to who plays and how, the computer is good only for st_computer_unref(). */
StComputer *st_computer_new(const StDocument *game);
/* A choice that is under way keeps it alive, and still calls back. */
void st_computer_unref(StComputer *computer);

/* Starts on the choice that is due, for one side, after the game's last step. One at a time. For a
 * side that a person plays, it works out advice. */
void st_computer_choose_async(StComputer *computer, const StDue *due, GAsyncReadyCallback chosen,
                              gpointer data);
/* Has the recorder carry the choice out, unless it now waits for something else. The game must be
 * as it was when the choice began. */
void st_computer_choose_finish(GAsyncResult *result, StRecorder *recorder);
/* In its place, for a person's side: the advice, for the caller to own. */
StAdvice *st_computer_advise_finish(GAsyncResult *result);
