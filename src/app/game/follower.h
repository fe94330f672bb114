/* Keeps a widget in step with a game session without slowing the cursor: however often things
 * change, the widget hears of it once a frame, and only while it is on show. Another view reaches
 * it at once, so that no secret lingers in a hidden widget. */
#pragma once

#include "session/game-session.h"

#include <gtk/gtk.h>

typedef enum {
  ST_UPDATE_CURSOR = 1 << 0,
  ST_UPDATE_SELECTION = 1 << 1,
  ST_UPDATE_APPENDED = 1 << 2,
  ST_UPDATE_FINDINGS = 1 << 3,
  ST_UPDATE_GAME = 1 << 4, /* what was borrowed is gone */
  ST_UPDATE_VIEW = 1 << 5,
  ST_UPDATE_ALL = 63
} StUpdates;

typedef void (*StFollow)(GtkWidget *widget, StUpdates updates);

/* Calls `follow` at once with all updates. The widget keeps the session alive. */
void st_widget_follow(GtkWidget *widget, StGameSession *session, StFollow follow);
