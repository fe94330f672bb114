/* Shows what a spreadsheet would add, lets the user correct how it is read, and imports it. */
#pragma once

#include "app/import/import-target.h"
#include "import/forces/spreadsheet.h"

#define ST_TYPE_FORCES_DIALOG (st_forces_dialog_get_type())
G_DECLARE_FINAL_TYPE(StForcesDialog, st_forces_dialog, ST, FORCES_DIALOG, AdwWindow)

/* Takes the sheet. */
void st_forces_dialog_show(GtkWindow *window, StPage *page, StSpreadsheet *sheet,
                           StScenarioMade made);
