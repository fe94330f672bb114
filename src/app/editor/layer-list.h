/* Switches that hide and lock the counters and each kind of terrain. */
#pragma once

#include "tools/tool.h"

#include <gtk/gtk.h>

/* Builds the popover afresh each time that the button opens it. `state` outlives the button. */
void st_layer_list_attach(GtkMenuButton *button, StToolState *state);

/* Brings a terrain, or ST_COUNTERS_LAYER, out of hiding. */
void st_layer_show(StToolState *state, StId layer);
