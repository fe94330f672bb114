/* Labels for the narrow side panels. Their text is plain. */
#pragma once

#include <gtk/gtk.h>

/* It wraps to the width that it is given, and never widens its panel. */
GtkWidget *st_wrapped_label_new(const char *text);
/* Hides the label while the text is NULL or empty. */
void st_label_show_text(GtkLabel *label, const char *text);
GtkWidget *st_heading_label_new(const char *text);
