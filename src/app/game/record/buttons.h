/* The buttons that the panes of the recorder make as they go. */
#pragma once

#include <gtk/gtk.h>

/* Its label is shortened to fit. Takes the floating `target`. */
GtkWidget *st_action_button_new(const char *label, const char *action, GVariant *target);
/* Adds it to a flow box, where the button takes the focus and its cell does not. */
void st_button_flow_add(GtkFlowBox *flow, GtkWidget *button);
/* Empties a flow box, and hides it until something is added. */
void st_button_flow_clear(GtkFlowBox *flow);

/* A picture of a die. Face 0 is an empty place for one. */
GtkWidget *st_die_picture_new(int faces, int face, int size);
/* It activates the action with its face. */
GtkWidget *st_die_button_new(int face, const char *name, const char *action);

/* An item whose label is plain text. Takes the floating `target`. */
void st_menu_add_plain(GMenu *menu, const char *label, const char *action, GVariant *target);
