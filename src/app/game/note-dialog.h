/* Writes, changes or deletes a note on a step. */
#pragma once

#include "session/game-session.h"

#include <adwaita.h>

#define ST_TYPE_NOTE_DIALOG (st_note_dialog_get_type())
G_DECLARE_FINAL_TYPE(StNoteDialog, st_note_dialog, ST, NOTE_DIALOG, AdwWindow)

/* `step` and `note` are of the shown game. A NULL note is a new one. */
void st_note_dialog_present(GtkWidget *parent, StGameSession *session, guint step,
                            const StNote *note);
/* A new note on the step on show, which is pinned to that place. */
void st_note_dialog_present_at(GtkWidget *parent, StGameSession *session, StPoint at);
