/* The briefing and the terms of the game, folded away in the Play panel. */
#pragma once

#include "session/game-session.h"

#include <gtk/gtk.h>

/* It shows what the session's view holds, and hides itself when that is nothing. */
GtkWidget *st_briefing_pane_new(StGameSession *session);
