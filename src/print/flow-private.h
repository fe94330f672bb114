/* What paragraphs and tables share. Private to the flow. */
#pragma once

#include "print/flow.h"

PangoLayout *st_layout_new_wrapped(const char *text, const StFont *font, double width);

/* Writes lines from `*line` up to `end` at `at`, as many as fit in the column and start above
 * `stop`. Returns where they end. */
double st_flow_write_lines(const StFlow *flow, PangoLayout *layout, StColour colour, StPoint at,
                           double stop, int *line, int end);
