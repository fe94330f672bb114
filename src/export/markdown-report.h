/* A battle report in Markdown, ready to paste into a blog or a forum, with a picture of each turn.
 */
#pragma once

#include "base/progress.h"
#include "model/document.h"

/* `shown` is a game that is free of errors. `pictures` receives the GBytes of each file that
 * belongs beside a report at `path`, by a path of its own. */
GBytes *st_markdown_report_dup_bytes(const StDocument *shown, const char *path,
                                     GHashTable *pictures, StProgress *progress, GError **error);
