/* The measuring tools' buttons, switches and readings. */
#pragma once

#include "tools/tool.h"

#include <gtk/gtk.h>

/* `state` outlives the panel. */
GtkWidget *st_measure_panel_new(StToolState *state);
