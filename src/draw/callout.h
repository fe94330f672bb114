/* A small card beside a counter: dice as they fell, then a few words. */
#pragma once

#include "draw/lettering.h"
#include "model/value.h"

/* `dice` may be empty. A thread leads back to `anchor` when the card has to stand off. */
void st_paint_callout(const StPen *pen, StLabelSpace *space, StRect anchor, StInts dice,
                      const char *text, StColour accent);

enum {
  ST_DIE_POINTS = 14
};

/* One die, ST_DIE_POINTS across. Face 0 is blank. */
void st_paint_die(const StPen *pen, StPoint centre, int face);
