/* What the form of a table has besides its cells and results. The buttons use the actions of
 * part-form.c. */
#pragma once

#include "model/procedure.h"

#include <gtk/gtk.h>

/* Besides the lines of st_usual_meanings(). */
enum {
  ST_MEANS_NOTHING = -1,
  ST_MEANS_OTHER = -2
};

/* A question for each code of which nothing says what it does. */
void st_add_open_codes(GtkBox *box, const StRuleTable *table);
/* Buttons that make it the table of fire or of melee, if no procedure reads it. */
void st_add_table_uses(GtkBox *box, const StRuleTable *table);
/* Text that changes whenever those two would add something else. */
void st_append_table_shape(GString *shape, const StRuleTable *table);
