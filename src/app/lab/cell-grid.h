/* Shows the cells of a grid and has a cursor among them. It must be the child of a viewport, at
 * whose edges its first row and column stay. It changes no cell itself. */
#pragma once

#include "edit/rules-grid.h"

#include <gtk/gtk.h>

#define ST_TYPE_CELL_GRID (st_cell_grid_get_type())
G_DECLARE_FINAL_TYPE(StCellGrid, st_cell_grid, ST, CELL_GRID, GtkWidget)

/* Takes them. */
void st_cell_grid_set_cells(StCellGrid *self, StCells *cells);
const StCells *st_cell_grid_get_cells(StCellGrid *self);

/* With no rows the cursor is on no cell. */
StCellPlace st_cell_grid_get_cursor(StCellGrid *self);
/* It stops at the edges, takes the keyboard's focus and scrolls into view. */
void st_cell_grid_move_cursor(StCellGrid *self, int row, int column);
/* FALSE if no cell is there. */
gboolean st_cell_grid_pick(StCellGrid *self, double x, double y, StCellPlace *place);
GdkRectangle st_cell_grid_get_cursor_box(StCellGrid *self);

/* Takes an entry, which lies over the cursor's cell while it is visible, and a popover. */
void st_cell_grid_set_editors(StCellGrid *self, GtkWidget *entry, GtkWidget *popover);
