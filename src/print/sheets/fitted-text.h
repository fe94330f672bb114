/* Text that shrinks to fit a box, as on a counter. */
#pragma once

#include "draw/lettering.h"

/* Centres a text in `box`, smaller if it must be. Returns FALSE if it still had to be shortened. */
gboolean st_paint_fitted(const StPen *pen, StRect box, const char *text, const StFont *font);
/* Whether it would go into that much room whole. */
gboolean st_text_fits(StPoint room, const char *text, const StFont *font);
