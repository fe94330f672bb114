/* Dice as they fell. A D6 has pips, and any other size its own outline with the number in it. */
#pragma once

#include "draw/pen.h"

enum {
  ST_DIE_POINTS = 14
};

/* One die, ST_DIE_POINTS across. A D6 with face 0 is blank. */
void st_paint_die_of_size(const StPen *pen, StPoint centre, int faces, int face);
void st_paint_die(const StPen *pen, StPoint centre, int face);
