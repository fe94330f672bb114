/* The page of a game: the map and its timeline, beside a panel of sections. */
#pragma once

#include "app/page/page.h"
#include "session/game-session.h"

#define ST_TYPE_REPLAY_PAGE (st_replay_page_get_type())
G_DECLARE_FINAL_TYPE(StReplayPage, st_replay_page, ST, REPLAY_PAGE, StPage)

/* Adds a reference to the session. */
StPage *st_replay_page_new(StGameSession *session);
/* NULL for any other kind of page, and for NULL. */
StGameSession *st_replay_page_session_of(StPage *page);

/* Adds a section to the side panel, which is 360 pixels wide or more. `title` is one short word. A
 * section is mapped only while it is on show, and should do no work until then. */
void st_replay_page_add_section(StReplayPage *self, const char *name, const char *title,
                                GtkWidget *section);
void st_replay_page_show_section(StReplayPage *self, const char *name);

/* Gives the canvas's input to a tool, with the arrow keys and Space. NULL takes it back. `hint` is
 * the line of help under the map. */
void st_replay_page_set_tool(StReplayPage *self, const StCanvasHandler *handler, gpointer data,
                             const char *hint);
/* Shows `curtain` in place of the whole page, until it is called with NULL. To keep the user from
 * choosing another view, see st_page_lock_view(). */
void st_replay_page_set_curtain(StReplayPage *self, GtkWidget *curtain);
