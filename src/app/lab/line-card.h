/* One line of the open part: its sentence and its mistakes, and when it is opened its fields and
 * buttons. The buttons use the actions of part-form.c. */
#pragma once

#include "app/lab/open-part.h"

#include <gtk/gtk.h>

#define ST_TYPE_LINE_CARD (st_line_card_get_type())
G_DECLARE_FINAL_TYPE(StLineCard, st_line_card, ST, LINE_CARD, GtkBox)

GtkWidget *st_line_card_new(StOpenPart *part, guint index);
void st_line_card_set_open(StLineCard *self, gboolean open);

/* A button with all that may be added to that line, or NULL if nothing may. */
GtkWidget *st_add_line_button_new(gconstpointer line);
/* Shows the problems of that line as it is being typed, and those of a table's rows. */
void st_label_show_line_problems(GtkLabel *label, StOpenPart *part, guint index);
