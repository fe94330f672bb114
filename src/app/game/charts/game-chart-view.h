/* A chart view that shows one of a game's charts. Choosing a turn in it moves the cursor there. */
#pragma once

#include "app/game/charts/game-statistics.h"
#include "review/game-charts.h"

#include <gtk/gtk.h>

/* Adds a reference to the statistics. */
GtkWidget *st_game_chart_view_new(StGameStatistics *source, StGameChart which, guint side);
/* `recounted` says that more than the step has changed. It hides while it has nothing to show. */
void st_game_chart_view_show(GtkWidget *box, const StStatistics *statistics, guint step,
                             gboolean recounted);
