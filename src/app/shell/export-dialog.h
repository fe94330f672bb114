/* Asks whose set-up sheet to export, and on what paper. */
#pragma once

#include "app/shell/page.h"

#define ST_TYPE_EXPORT_DIALOG (st_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(StExportDialog, st_export_dialog, ST, EXPORT_DIALOG, AdwWindow)

void st_export_dialog_show(StPage *page);
