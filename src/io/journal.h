/* Keeps the file of a game up to date while it is played. */
#pragma once

#include "model/document.h"

/* Brings the file at `document->path` up to date, and returns once it is on the disk. The file is
 * as Sandtable wrote it, and lacks only the game's last child. That goes in place of the closing
 * tag, so a file that is caught half-way is a game cut off after a whole step. A file that does not
 * end as expected is rewritten atomically. */
gboolean st_journal_append(const StDocument *document, GError **error);

/* Rewrites the whole file atomically. */
gboolean st_journal_rewrite(const StDocument *document, GError **error);
