/* Blocks of a page that several parts use. */
#pragma once

#include "print/sheets/sheet.h"

/* A part's title. `subtitle` may be NULL. `side` may be NULL; otherwise its flag goes beside it. */
void st_write_title(StFlow *flow, const char *title, const char *subtitle, const StSide *side);
/* A briefing, special rules or victory conditions under a heading; nothing if there is no text. */
void st_write_prose(StFlow *flow, const char *heading, gconstpointer owner,
                    const StElement *element);
/* The goals and the scoring that the sheet's reader knows, then the designer's own words. */
void st_write_victory(StFlow *flow, const StSheet *sheet, const StFont *font);
/* What the player of the sheet's side has to place and choose before the game, if anything. */
void st_write_choices(StFlow *flow, const StSheet *sheet, const StFont *font);
