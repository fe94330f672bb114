/* Chooses what a playtest plays: an open scenario as it stands, an example or a file. A page that
 * shows a side's view is not offered. It emits "changed". */
#pragma once

#include "app/page/page.h"

#define ST_TYPE_SCENARIO_CHOOSER (st_scenario_chooser_get_type())
G_DECLARE_FINAL_TYPE(StScenarioChooser, st_scenario_chooser, ST, SCENARIO_CHOOSER, GtkBox)

/* Good until the main loop next runs. NULL until it has been on show. */
const StScenario *st_scenario_chooser_get_scenario(StScenarioChooser *self);
/* The page that has it, borrowed, or NULL. */
StPage *st_scenario_chooser_get_page(StScenarioChooser *self);
/* Chooses that page, without keeping it alive. */
void st_scenario_chooser_set_page(StScenarioChooser *self, StPage *page);
/* For one that chooses what to compare with: it gets that name, and offers to change nothing. */
void st_scenario_chooser_make_second(StScenarioChooser *self, const char *name);
