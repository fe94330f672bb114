/* Turns a stroke of the hand into a clean line, and corners into curves. */
#pragma once

#include "base/geometry.h"

/* Evens out tremors of about `grain` metres, and drops the points that then add nothing. The ends
 * stay, and so do corners between longer straights. It works in place and returns the new count. */
guint st_path_smooth(StPath path, double grain);

/* With each corner replaced by a curve, which starts at most `reach` metres to either side. The
 * ends of an open path stay, and so do corners on or past the edge of `frame`. The caller clears
 * it. */
StPath st_path_dup_rounded(StPath path, gboolean closed, double reach, StRect frame);
