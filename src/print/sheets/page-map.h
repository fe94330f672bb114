/* The map, reduced to fit on a page. */
#pragma once

#include "print/sheets/sheet.h"

/* Takes a box for the map: as large as the page allows, unless it can stay on this one at a fair
 * size. The heading, which may be NULL, stays with it, and so do `below` points under it. */
StRect st_place_map(StFlow *flow, const StMap *map, const char *heading, double below);
/* The ground, objectives and grid in `box`, without counters. Without the furniture, the caller
 * must show the map's credit. */
void st_paint_bare_map(const StPen *pen, const StSheet *sheet, StRect box, gboolean furniture);
/* The same with the set-up as the sheet's reader knows it. */
void st_paint_setup_map(const StPen *pen, const StSheet *sheet, StRect box);
/* That in a place of its own, with its legend. */
void st_write_setup_map(StFlow *flow, const StSheet *sheet, const char *heading);
