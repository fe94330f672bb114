/* The after-action report: the result, a map and the story of each turn, charts, luck, notes,
 * rulings and findings. It tells all that it is given, so a side's is made from that side's view,
 * and has no findings. */
#pragma once

#include "model/document.h"
#include "print/flow.h"

/* The document is a game with its working filled in and no validation errors. `findings` are the
 * referee's, or NULL. It fails if it is cancelled, or passes ST_MAX_PAGES. */
GBytes *st_report_dup_pdf(const StDocument *document, const GArray *findings, StPaper paper,
                          StProgress *progress, GError **error);
