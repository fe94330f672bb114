/* The preview of real ground, in which the designer places the table. */
#pragma once

#include "app/import/ground-file.h"
#include "app/import/import-target.h"

#define ST_TYPE_GROUND_DIALOG (st_ground_dialog_get_type())
G_DECLARE_FINAL_TYPE(StGroundDialog, st_ground_dialog, ST, GROUND_DIALOG, AdwWindow)

/* It steals the overview, and copies or refers to the rest. */
void st_ground_dialog_show(GtkWindow *window, StPage *page, StGroundFile *file,
                           StScenarioMade made);
