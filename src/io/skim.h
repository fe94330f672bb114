/* A quick count of a large file's tags, before it is parsed. The tree's builder counts everything
 * exactly, but meets the largest limits only after a second and hundreds of megabytes. */
#pragma once

#include "base/problems.h"

#include <gio/gio.h>

/* FALSE, with an error, if the `size` bytes of the stream pass the limit on size, elements, steps,
 * features or points. It leaves to the parser what it cannot follow, such as UTF-16. */
gboolean st_skim_is_within_limits(GInputStream *stream, gsize size, const char *name,
                                  StProblems *problems);
