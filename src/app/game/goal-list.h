/* Each side's goals and how far they have got, at the step and in the view on show. */
#pragma once

#include "session/game-session.h"

#include <gtk/gtk.h>

/* It is empty, and takes no room, for a scenario without goals. */
GtkWidget *st_goal_list_new(StGameSession *session);
