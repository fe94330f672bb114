/* What the public card and the published one both start with: the title, the facts of the game,
 * and the map among the situation, the victory conditions and the special rules. */
#pragma once

#include "draw/legend.h"
#include "print/sheets/fitting.h"

typedef enum {
  ST_MAP_ACROSS,      /* the page, with its legend and then the text below */
  ST_MAP_WITH_LEGEND, /* the two of them span the page */
  ST_MAP_AMONG_TEXT,
} StMapPlace;

typedef struct {
  gboolean with_forces; /* on the map */
  StMapPlace place;
  StLegend *legend;
  StRaster picture;
  gboolean sides_apart; /* see st_write_sides() */
} StCardLayout;

StCardLayout st_card_layout_new(const StSheet *sheet, gboolean with_forces);
void st_card_layout_clear(StCardLayout *card);

extern const StFont st_card_font;

void st_write_card_front(StFlow *flow, const StSheet *sheet, const StCardLayout *card);
/* Prose of the scenario or a side under a heading, which may be NULL; nothing if there is none. */
void st_write_card_prose(StFlow *flow, const char *heading, gconstpointer owner,
                         const StElement *element);

/* Writes it in the roomiest layout that takes one page, with a zoom of `least_zoom` or more.
 * Returns FALSE, having written nothing, if there is none. `write` gets the card as its data. */
gboolean st_write_card_on_one_page(const StSheet *sheet, StCardLayout *card, double least_zoom,
                                   StPartWriter write);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StCardLayout, st_card_layout_clear)
