/* Turns a stroke of the hand into a clean line. */
#pragma once

#include "base/geometry.h"

/* Evens out tremors of about `grain` metres, and drops the points that then add nothing. The ends
 * stay, and so do corners between longer straights. It works in place and returns the new count. */
guint st_path_smooth(StPath path, double grain);
