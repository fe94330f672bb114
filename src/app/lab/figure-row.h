/* A row that edits one figure of the rules as it is typed, and shows what the original has. */
#pragma once

#include "app/lab/lab.h"

#include <adwaita.h>

#define ST_TYPE_FIGURE_ROW (st_figure_row_get_type())
G_DECLARE_FINAL_TYPE(StFigureRow, st_figure_row, ST, FIGURE_ROW, AdwActionRow)

/* It holds a reference to the lab. `section` is a child of <rules>, or st_rules_element itself. */
GtkWidget *st_figure_row_new(StLab *lab, const StElement *section, const StField *field);
