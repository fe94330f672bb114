/* The Charts and Luck sections of a game's page. They follow its cursor and its view. */
#pragma once

#include "session/game-session.h"

#include <gtk/gtk.h>

void st_statistics_panels_new(StGameSession *session, GtkWidget **charts_panel,
                              GtkWidget **luck_panel);
