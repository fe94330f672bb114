/* The manual, in a window of its own. Its pages are compiled in, so it needs no network and no
 * other program. They are the ones that the README lists, in that order. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_HELP_WINDOW (st_help_window_get_type())
G_DECLARE_FINAL_TYPE(StHelpWindow, st_help_window, ST, HELP_WINDOW, AdwWindow)

/* `address` is a file of docs/, with an anchor or without: "rules.md#melee". There is one such
 * window for each parent, and it closes with it. */
void st_help_window_show(GtkWindow *parent, const char *address);
