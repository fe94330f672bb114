/* Keeps a widget in step with a game session without slowing the cursor: however often things
 * change, the widget hears of it once a frame, and only while it is on show. Another view reaches
 * it at once, so that no secret lingers in a hidden widget. */
#pragma once

#include "app/game/game-session.h"

#include <gtk/gtk.h>

typedef enum {
  ST_NEWS_CURSOR = 1 << 0,
  ST_NEWS_SELECTION = 1 << 1,
  ST_NEWS_APPENDED = 1 << 2,
  ST_NEWS_FINDINGS = 1 << 3,
  ST_NEWS_GAME = 1 << 4, /* what was borrowed is gone */
  ST_NEWS_VIEW = 1 << 5,
  ST_NEWS_ALL = 63
} StNews;

typedef void (*StFollow)(GtkWidget *widget, StNews news);

/* Calls `follow` at once with all news. The widget keeps the session alive. */
void st_widget_follow(GtkWidget *widget, StGameSession *session, StFollow follow);
