/* Paths that wind so much that drawing or playing on them whole would take minutes. */
#pragma once

#include "base/geometry.h"

/* Whether it runs to and fro over ST_MAX_WINDINGS times its own size. No real ground does, and its
 * sides may cross each other a billion times. */
gboolean st_path_is_scribble(StPath path);
/* At most ST_MAX_WINDINGS of its points, evenly chosen, with both ends. The caller clears it. */
StPath st_path_dup_thinned(StPath path);
