/* What grid-editor.c and grid-input.c share. */
#pragma once

#include "app/lab/cell-grid.h"
#include "app/lab/grid-editor.h"

struct _StGridEditor {
  GtkBox parent_instance;
  StLab *lab;
  StRulesGrid rules_grid;
  GtkLabel *title, *status;
  GtkWidget *add, *remove, *paste, *more, *scroller;
  StCellGrid *grid;
  GtkWidget *entry, *choices;
  StCsv *refused; /* by the effect table, and its file or NULL, while he is asked about it */
  char *refused_path;
  guint leaving; /* the source that ends typing once the focus has gone */
};

/* Commits `whole` as one step if `error` is NULL, and otherwise shows that. It takes the error. */
gboolean st_grid_editor_finish(StGridEditor *self, const StRules *whole, const char *label,
                               GError *error);
/* Says what the cursor's cell is for, or else `refusal`. */
void st_grid_editor_show_status(StGridEditor *self, const char *refusal);

/* grid-input.c: the keyboard and the pointer. */
void st_grid_editor_take_input(StGridEditor *self);
/* Stores what is being typed, or drops it if it cannot be stored. */
void st_grid_editor_end_typing(StGridEditor *self);
void st_grid_editor_choose(GtkWidget *widget, const char *action, GVariant *word);
