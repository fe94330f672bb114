/* The table, with a wash that darkens where a playtest's units were lost. */
#pragma once

#include "playtest/playtest.h"

#include <gtk/gtk.h>

#define ST_TYPE_FALL_MAP (st_fall_map_get_type())
G_DECLARE_FINAL_TYPE(StFallMap, st_fall_map, ST, FALL_MAP, GtkBox)

/* Call it once, first. It paints a copy of the map, off the main thread. */
void st_fall_map_set_ground(StFallMap *self, const StScenario *scenario, StRuleset *rules);
/* Borrows the playtest for as long as the widget is in a window. */
void st_fall_map_show(StFallMap *self, const StPlaytest *playtest);
