/* Chooses sheets for the table and previews them, then exports or prints them. */
#pragma once

#include "app/page/page.h"

#define ST_TYPE_PRINT_DIALOG (st_print_dialog_get_type())
G_DECLARE_FINAL_TYPE(StPrintDialog, st_print_dialog, ST, PRINT_DIALOG, AdwWindow)

/* Whoever has a side's view on the screen gets that side's sheets and no others. */
void st_print_dialog_show(StPage *page);
