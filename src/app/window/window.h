/* The window: a start page, or a tab for each open document. */
#pragma once

#include "app/page/page.h"

#define ST_TYPE_WINDOW (st_window_get_type())
G_DECLARE_FINAL_TYPE(StWindow, st_window, ST, WINDOW, AdwApplicationWindow)

StWindow *st_window_new(GtkApplication *application);

/* NULL on the start page. */
StPage *st_window_get_page(StWindow *self);
void st_window_add_page(StWindow *self, StPage *page);
void st_window_close_page(StWindow *self);
/* Closes the present page with no question, to make way for another of the same file. Its unsaved
 * work is offered as a draft. FALSE, with the page still there, if it is being saved or the draft
 * cannot be kept. */
gboolean st_window_set_page_aside(StWindow *self);
/* Goes to the tab that has this file, if there is one. */
gboolean st_window_present_file(StWindow *self, const char *path);
/* Calls nest. */
void st_window_set_busy(StWindow *self, gboolean busy);
