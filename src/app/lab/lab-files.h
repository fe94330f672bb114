/* Opens and saves rules labs, and writes what is made in one. */
#pragma once

#include "app/shell/window.h"

/* A lab for the rules of the window's present page, whose playtests use that page's scenario; or,
 * with no scenario, for new rules. `playtest` shows its playtests in place of its odds. */
void st_open_lab(StWindow *window, gboolean playtest);

/* As StPageClass.save. Open scenarios that use the file take it up. */
void st_lab_save(StPage *page, gboolean ask, StPageSaved done);
/* FALSE unless the page is a lab and the document a rules file. */
gboolean st_lab_reload(StPage *page, const StDocument *fresh);

/* Asks for a file, and takes `bytes` to write there. */
void st_lab_export(GtkWidget *parent, const char *title, const char *name, GBytes *bytes);

/* Of StPage, borrowed: those in the widget's window. */
GPtrArray *st_widget_dup_open_pages(GtkWidget *widget);
