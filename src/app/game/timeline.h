/* A game from end to end, with its turns, phases and marks. A click or a drag moves the cursor, and
 * the wheel zooms. */
#pragma once

#include "session/game-session.h"

#include <gtk/gtk.h>

#define ST_TYPE_TIMELINE (st_timeline_get_type())
G_DECLARE_FINAL_TYPE(StTimeline, st_timeline, ST, TIMELINE, GtkWidget)

void st_timeline_attach(StTimeline *self, StGameSession *session);
