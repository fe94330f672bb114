/* All that a player is told before the game, to read beside the map. */
#pragma once

#include "model/document.h"

#include <gtk/gtk.h>

/* `view` is a side's, and is not kept. */
GtkWidget *st_briefing_panel_new(const StDocument *view);
