/* The "win." actions and their shortcuts. */
#pragma once

#include "app/window/window.h"
#include "edit/history.h"

void st_window_add_actions(StWindow *window);
/* The one place that decides which are enabled. */
void st_window_update_actions(StWindow *window);
void st_window_set_shortcuts(GtkApplication *application);

/* What Undo and Redo work on, or NULL. A side's view has none, since its steps have names. */
const StHistory *st_page_history_on_show(StPage *page);
