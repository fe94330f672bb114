/* A table of the rules, edited as in a spreadsheet.
 *
 * It emits "own-table" with an StCsv and its path or NULL, for one that is no effect table and that
 * the designer wants all the same. */
#pragma once

#include "app/lab/lab.h"
#include "edit/rules-grid.h"

#include <gtk/gtk.h>

#define ST_TYPE_GRID_EDITOR (st_grid_editor_get_type())
G_DECLARE_FINAL_TYPE(StGridEditor, st_grid_editor, ST, GRID_EDITOR, GtkBox)

/* It holds a reference to the lab. One that is not `whole_page` is as high as its rows, to stand in
 * a form. */
GtkWidget *st_grid_editor_new(StLab *lab, StRulesGrid rules_grid, gboolean whole_page);
/* A table of the designer's own has a new id. */
void st_grid_editor_set_table(StGridEditor *self, StId table);
