/* Tells a slip of a mapper's hand from a scribble, whose untangling could take hours. */
#pragma once

#include "base/geometry.h"

/* Whether the paths cross themselves and each other far more, or lie far closer together, than any
 * real ground's. Its own time is bounded by the number of points. */
gboolean st_paths_are_tangled(const StPath *paths, guint n);
