/* Writes a page's document to a file, on a thread. The user may go on editing meanwhile; what is
 * saved is the document as it was at the start. */
#pragma once

#include "app/page/page.h"

/* `done` runs on the main thread, after a failure has had its dialog. One write at a time. */
void st_page_write(StPage *page, const char *path, StPageSaved done);
gboolean st_page_is_being_written(StPage *page);

/* Not if it is open in another tab. */
gboolean st_page_may_take_file(StPage *page, const char *path, GError **error);
