#pragma once

#include <gtk/gtk.h>

/* For one on a long page, where scrolling past it would change its value. */
void st_spin_button_ignore_wheel(GtkSpinButton *spin);
