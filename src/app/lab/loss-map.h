/* The table, with a wash that darkens where a playtest's units were lost. */
#pragma once

#include "playtest/playtest.h"

#include <gtk/gtk.h>

#define ST_TYPE_LOSS_MAP (st_loss_map_get_type())
G_DECLARE_FINAL_TYPE(StLossMap, st_loss_map, ST, LOSS_MAP, GtkBox)

/* Call it once, first. It paints a copy of the map, off the main thread. */
void st_loss_map_set_ground(StLossMap *self, const StScenario *scenario, StRuleset *rules);
/* Borrows the playtest for as long as the widget is in a window. */
void st_loss_map_show(StLossMap *self, const StPlaytest *playtest);
