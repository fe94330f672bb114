/* The scenario card. It is public, so it can lie on the table with a marker on its turn track. */
#include "print/sheets/card-front.h"
#include "print/sheets/forces.h"
#include "print/sheets/parts.h"
#include "print/sheets/turn-track.h"

#include <glib/gi18n.h>

static void
write_card(const StSheet *sheet, gconstpointer card)
{
  StFlow flow = st_sheet_open(sheet, _("Scenario card"), ST_PART_COVER);

  st_write_card_front(&flow, sheet, card);
  st_write_turn_track(&flow, sheet);
  if (!st_node_child(sheet->scenario, &st_side_element))
    return;
  st_flow_heading_over(&flow, _("Order of battle"), 90);
  st_flow_text(&flow, _("As both sides see it at the start. Each side’s secret page has the rest."),
               &(StFont){.size = 7.2, .colour = ST_FADED_INK});
  flow.y += 1;
  st_write_sides(&flow, sheet, ((const StCardLayout *)card)->sides_apart, st_write_seen_forces);
}

void
st_write_scenario_card(const StSheet *sheet)
{
  g_auto(StCardLayout) card = st_card_layout_new(sheet, FALSE);

  card.sides_apart = TRUE;
  if (st_write_card_on_one_page(sheet, &card, 0.85, write_card))
    return;
  card.sides_apart = FALSE;
  if (!st_write_card_on_one_page(sheet, &card, 0, write_card))
    st_write_part(sheet, FALSE, write_card, &card);
}
