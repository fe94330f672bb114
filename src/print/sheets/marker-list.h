/* Fortifications and smoke on paper. */
#pragma once

#include "print/sheets/sheet.h"

/* Where each marker that the sheet's scenario holds lies at the start. Nothing if there are none.
 */
void st_write_marker_list(StFlow *flow, const StSheet *sheet);
/* What each type does, for the quick reference. */
void st_write_marker_rules(StFlow *flow, const StSheet *sheet);
