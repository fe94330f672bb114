/* Shows the cells of a sheet and has a cursor among them. It must be the child of a viewport, at
 * whose edges its first row and column stay. It changes no cell itself. */
#pragma once

#include "edit/rules-sheet.h"

#include <gtk/gtk.h>

#define ST_TYPE_SHEET_GRID (st_sheet_grid_get_type())
G_DECLARE_FINAL_TYPE(StSheetGrid, st_sheet_grid, ST, SHEET_GRID, GtkWidget)

/* Takes them. */
void st_sheet_grid_set_cells(StSheetGrid *self, StCells *cells);
const StCells *st_sheet_grid_get_cells(StSheetGrid *self);

/* With no rows the cursor is on no cell. */
StCellPlace st_sheet_grid_get_cursor(StSheetGrid *self);
/* It stops at the edges, takes the keyboard's focus and scrolls into view. */
void st_sheet_grid_move_cursor(StSheetGrid *self, int row, int column);
/* FALSE if no cell is there. */
gboolean st_sheet_grid_pick(StSheetGrid *self, double x, double y, StCellPlace *place);
GdkRectangle st_sheet_grid_get_cursor_box(StSheetGrid *self);

/* Takes an entry, which lies over the cursor's cell while it is visible, and a popover. */
void st_sheet_grid_set_editors(StSheetGrid *self, GtkWidget *entry, GtkWidget *popover);
