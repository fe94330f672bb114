/* A module for VASSAL: the table with its pieces, a ruler, dice, the briefing and the reference.
 * Each side has a window that only it can open, with its own briefing and what is off the table. */
#pragma once

#include "base/progress.h"
#include "model/document.h"

/* `shown` is free of errors. A game gives its last position. */
GBytes *st_vassal_dup_bytes(const StDocument *shown, StProgress *progress, GError **error);
