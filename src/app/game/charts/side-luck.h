/* One side's part of the Luck section: a verdict, the numbers behind it, and its charts. */
#pragma once

#include "app/game/charts/game-statistics.h"

#include <gtk/gtk.h>

#define ST_TYPE_SIDE_LUCK (st_side_luck_get_type())
G_DECLARE_FINAL_TYPE(StSideLuck, st_side_luck, ST, SIDE_LUCK, GtkBox)

/* It keeps the statistics alive. */
GtkWidget *st_side_luck_new(StGameStatistics *source, guint side);
/* As st_game_chart_view_show(). */
void st_side_luck_show(GtkWidget *widget, const StStatistics *statistics, guint step,
                       gboolean recounted);
