/* Blocks of a page that several parts use. */
#pragma once

#include "print/sheets/sheet.h"

/* A part's title. `subtitle` may be NULL. `side` may be NULL; otherwise its flag goes beside it. */
void st_write_title(StFlow *flow, const char *title, const char *subtitle, const StSide *side);
/* A briefing, special rules or victory conditions under a heading; nothing if there is no text. */
void st_write_prose(StFlow *flow, const char *heading, gconstpointer owner,
                    const StElement *element);

/* Units as counters with their names, then one flag for `n_flags` hidden counters. */
void st_write_counter_row(StFlow *flow, const StSheet *sheet, const GPtrArray *units,
                          const StSide *side, guint n_flags);

/* The map's proportions, as large as fits in `most`. */
StPoint st_map_size_within(const StMap *map, StPoint most);
/* Takes a box for the map: as large as the page allows, unless it can stay on this one at a fair
 * size. The heading, which may be NULL, stays with it. */
StRect st_place_map(StFlow *flow, const StMap *map, const char *heading);
/* The ground, objectives and grid in `box`, without counters. Without the furniture, the caller
 * must show the map's credit. */
void st_paint_bare_map(const StPen *pen, const StSheet *sheet, StRect box, gboolean furniture);
/* The same with the set-up as the sheet's reader knows it. */
void st_paint_setup_map(const StPen *pen, const StSheet *sheet, StRect box);

/* Centres a text in `box`, smaller if it must be. Returns FALSE if it still had to be shortened. */
gboolean st_paint_fitted(const StPen *pen, StRect box, const char *text, const StFont *font);
gboolean st_text_fits(StPoint room, const char *text, const StFont *font);
