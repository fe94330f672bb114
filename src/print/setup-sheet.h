/* The set-up sheet: map, briefing and roster. It prints all that it is given, so a side's sheet is
 * made from that side's view. */
#pragma once

#include "model/document.h"
#include "print/flow.h"

GBytes *st_setup_sheet_dup_pdf(const StDocument *document, StPaper paper, GError **error);
