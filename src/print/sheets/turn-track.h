/* A box for each turn, for a marker to move along. */
#pragma once

#include "print/sheets/sheet.h"

/* NULL where dice decide. */
const StSide *st_first_to_move(const StSheet *sheet);
/* It shows who arrives when, as far as the sheet's document tells. */
void st_write_turn_track(StFlow *flow, const StSheet *sheet);
