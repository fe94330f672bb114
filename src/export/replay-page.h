/* A game as one web page, which steps and plays through Sandtable's own pictures and sentences. */
#pragma once

#include "base/progress.h"
#include "model/document.h"
#include "referee/referee.h"

/* `shown` is free of errors. A side's copy gives that side's page. The umpire's game gives a page
 * with his view, which has `findings` unless they are NULL, and the views of the first few sides.
 */
GBytes *st_replay_page_dup_bytes(const StDocument *shown, const StFindings *findings,
                                 StProgress *progress, GError **error);
