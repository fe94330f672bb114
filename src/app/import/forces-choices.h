/* The rows of drop-downs in which the user says what a sheet's columns, types, sides and
 * headings are. */
#pragma once

#include "import/forces/plan.h"

#include <gtk/gtk.h>

/* The dialog fills this in and owns all of it. Its widgets must not outlive it. */
typedef struct {
  GtkBox *columns, *more_columns, *types, *sides, *headings;
  StSpreadsheet *sheet;
  StRuleset *rules;
  /* After the user has changed the sheet's mapping. `of_column`: the types and sides may differ. */
  void (*changed)(gpointer owner, gboolean of_column);
  gpointer owner;
  gboolean updating;
} StForcesChoices;

void st_forces_choices_list_columns(StForcesChoices *self);
/* A row for each type, side and heading in the plan. */
void st_forces_choices_list_matches(StForcesChoices *self, const StForcesPlan *plan);
/* Makes those rows show a later plan for the same columns. */
void st_forces_choices_update(StForcesChoices *self, const StForcesPlan *plan);
