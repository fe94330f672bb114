/* Giving a scenario another ground scale. */
#pragma once

#include "edit/history.h"
#include "model/scenario.h"

/* Whether the table can keep its size at that scale, within a map's limits. */
gboolean st_table_fits_scale(const StMap *map, double metres_per_cm);
/* Within a step of the history. The table keeps its size and everything its place and size on it,
 * so the ground is stretched, and roads with it. Heights stay, and the map no longer has a place on
 * the earth. */
void st_edit_stretch_to_scale(StHistory *history, StScenario *scenario, const StRuleset *rules,
                              double metres_per_cm);
