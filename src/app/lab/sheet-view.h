/* A table of the rules, edited as in a spreadsheet. */
#pragma once

#include "app/lab/lab.h"
#include "edit/rules-sheet.h"

#include <gtk/gtk.h>

#define ST_TYPE_SHEET_VIEW (st_sheet_view_get_type())
G_DECLARE_FINAL_TYPE(StSheetView, st_sheet_view, ST, SHEET_VIEW, GtkBox)

/* It holds a reference to the lab. One that is not `whole_page` is as high as its rows, to stand in
 * a form. */
GtkWidget *st_sheet_view_new(StLab *lab, StRulesSheet sheet, gboolean whole_page);
