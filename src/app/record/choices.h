/* The buttons that the panes of the recorder make as they go. */
#pragma once

#include <gtk/gtk.h>

/* Takes the floating `target`. */
GtkWidget *st_choice_new(const char *label, const char *action, GVariant *target);
/* Adds it to a flow box, where the button takes the focus and its cell does not. */
void st_choice_box_add(GtkFlowBox *choices, GtkWidget *button);
/* Empties a flow box, and hides it until something is added. */
void st_choice_box_clear(GtkFlowBox *choices);

/* A picture of a die. Face 0 is an empty place for one. */
GtkWidget *st_die_picture_new(int face, int size);
GtkWidget *st_die_button_new(int face, const char *name, const char *action);
