/* Drops the points of a line that add nothing. */
#pragma once

#include "base/geometry.h"

/* No point that goes is further than `tolerance` from what stays, and the ends stay. It works in
 * place, in time that is proportional to the length, and returns the new count. */
guint st_path_simplify(StPath path, double tolerance);
