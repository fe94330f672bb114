/* Writes a page's document, or what is made from it, to a file. A failure gets a dialog, and leaves
 * the old file whole. */
#pragma once

#include "app/page/page.h"

/* A name to offer for a file made from the document: "the-mill-us.pdf". `detail` may be NULL. */
char *st_dup_file_name(const StDocument *document, const char *detail, const char *ending);

/* It asks for a file if it has none or `ask` is set. `done` may be NULL. */
void st_save_page(StPage *page, gboolean ask, StPageSaved done);

/* FALSE for a NULL path, and after a dialog for a file that is open or that the document reads. */
gboolean st_may_export_to(StPage *page, const char *path);
