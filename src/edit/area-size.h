/* An area's size as one would measure the model: along a side, and across that. */
#pragma once

#include "edit/history.h"
#include "model/scenario.h"

/* In metres. The side is the first of a four-sided area, and otherwise the longest. */
StPoint st_area_size(const StShape *area);
/* Stretches it about its middle, holes and all. An area with no depth is left as it is. */
void st_edit_resize_area(StHistory *history, StShape *area, StPoint size);

/* "6 × 4 in", "15cm x 10cm", or one length for a square. A unit on one number serves both, and with
 * none they are in `usual`. FALSE unless both come to between 0.1 m and 100 km. */
gboolean st_size_parse_typed(const char *text, StLengthUnit usual, double metres_per_cm,
                             StPoint *size);
