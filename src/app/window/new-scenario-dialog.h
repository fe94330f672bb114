/* Asks for a title, the table's size and its scale, and opens the new scenario. */
#pragma once

#include "app/window/window.h"

#define ST_TYPE_NEW_SCENARIO_DIALOG (st_new_scenario_dialog_get_type())
G_DECLARE_FINAL_TYPE(StNewScenarioDialog, st_new_scenario_dialog, ST, NEW_SCENARIO_DIALOG,
                     AdwWindow)

void st_new_scenario_dialog_show(StWindow *window);
