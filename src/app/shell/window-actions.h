/* The "win." actions and their shortcuts. */
#pragma once

#include "app/shell/window.h"

void st_window_add_actions(StWindow *window);
/* The one place that decides which are enabled. */
void st_window_update_actions(StWindow *window);
void st_window_set_shortcuts(GtkApplication *application);
