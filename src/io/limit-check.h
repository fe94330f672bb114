/* Counts what a file holds, some fifty times as fast as parsing it. So a file that passes a limit
 * is refused at once, before it has taken any memory. */
#pragma once

#include "base/problems.h"

#include <gio/gio.h>

/* Reads up to `size` bytes of XML, which need not be well-formed. FALSE after adding an error that
 * names the limit. A failure to read is left for the parser to report. */
gboolean st_file_is_within_limits(GInputStream *stream, gsize size, const char *name,
                                  StProblems *problems);
