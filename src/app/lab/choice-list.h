/* A list to search and pick from, for what is typed into an entry. */
#pragma once

#include "lab/field-choices.h"

#include <gtk/gtk.h>

/* A popover. The choice goes in at the entry's cursor. `choices` is borrowed. */
GtkWidget *st_choice_list_new(const GArray *choices, GtkEntry *entry);

/* Shows their labels. */
void st_drop_down_set_choices(GtkDropDown *drop_down, const GArray *choices, guint chosen);
