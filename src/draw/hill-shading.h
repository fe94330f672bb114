/* Light from the top left and shadow, as a picture to lay over the ground. Level ground is clear.
 */
#pragma once

#include "base/heights.h"
#include "draw/raster.h"

/* Sets `box` to the ground that it is to be stretched over. The caller clears it. */
StRaster st_hill_shading_new(const StHeights *heights, StRect *box);
