/* What all of our dialogs share. */
#pragma once

#include <gtk/gtk.h>

/* Escape closes it, F1 opens its page of the manual, and screen readers take it for a dialog. */
void st_dialog_class_init(GtkWidgetClass *class);
