/* Keeps the file of a game up to date while it is played. */
#pragma once

#include "io/file-counts.h"
#include "model/document.h"

/* Brings the file at `document->path` up to date, and returns once it is on the disk. The file is
 * as Sandtable wrote it, and lacks only the game's last child. That goes in place of the closing
 * tag, so a file that is caught half-way is a game cut off after a whole step. A file that does not
 * end as expected is rewritten atomically.
 *
 * `counts` spare each append a walk through the whole game. Pass what the last one left there, or
 * zeros if it failed or anything else has changed the game since. */
gboolean st_journal_append(const StDocument *document, StFileCounts *counts, GError **error);

/* Rewrites the whole file atomically. */
gboolean st_journal_rewrite(const StDocument *document, GError **error);
