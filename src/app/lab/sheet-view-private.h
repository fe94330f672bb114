/* What sheet-view.c and sheet-input.c share. */
#pragma once

#include "app/lab/sheet-grid.h"
#include "app/lab/sheet-view.h"

struct _StSheetView {
  GtkBox parent_instance;
  StLab *lab;
  StRulesSheet sheet;
  GtkLabel *title, *status;
  GtkWidget *add, *remove, *paste, *more, *scroller;
  StSheetGrid *grid;
  GtkWidget *entry, *choices;
  guint leaving; /* the source that ends typing once the focus has gone */
};

/* Commits `whole` as one step if `error` is NULL, and otherwise shows that. It takes the error. */
gboolean st_sheet_view_finish(StSheetView *self, const StRules *whole, const char *label,
                              GError *error);
/* Says what the cursor's cell is for, or else `refusal`. */
void st_sheet_view_show_status(StSheetView *self, const char *refusal);

/* sheet-input.c: the keyboard and the pointer. */
void st_sheet_view_take_input(StSheetView *self);
/* Stores what is being typed, or drops it if it cannot be stored. */
void st_sheet_view_end_typing(StSheetView *self);
void st_sheet_view_choose(GtkWidget *widget, const char *action, GVariant *word);
