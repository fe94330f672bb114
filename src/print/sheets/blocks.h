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
