/* The scenario as a book prints it, with every side's secrets: one page if that is not cramped,
 * and otherwise the situation on the front and the forces on the back. */
#include "base/text.h"
#include "model/grid.h"
#include "model/setup.h"
#include "print/sheets/blocks.h"
#include "print/sheets/card-front.h"
#include "print/sheets/forces.h"
#include "print/sheets/parts.h"
#include "print/sheets/turn-track.h"

#include <glib/gi18n.h>

static void
write_set_up(StFlow *flow, const StSheet *sheet)
{
  g_autoptr(GString) zones = g_string_new(NULL);

  ST_EACH(const StZone, zone, sheet->side, st_zone_element) {
    g_autofree char *squares = st_grid_dup_squares(sheet->map, st_path_bounds(zone->shape.points));

    st_list_add(zones, zone->id || zone->name
                           ? st_sheet_format(sheet, "%s (%s)", st_zone_name(zone), squares)
                           : squares);
  }
  if (zones->len > 0)
    st_flow_item(flow, _("Set-up:"), zones->str, &st_card_font);
  st_write_choices(flow, sheet, &st_card_font);
}

static void
write_side(StFlow *flow, const StSheet *sheet)
{
  st_write_card_prose(flow, NULL, sheet->side, &st_briefing_element);
  write_set_up(flow, sheet);
  flow->y += 2;
  st_write_whole_forces(flow, sheet);
  st_write_card_prose(flow, _("Special rules"), sheet->side, &st_special_rules_element);
}

static void
write_afterword(StFlow *flow, gconstpointer scenario)
{
  st_write_card_prose(flow, _("Balance"), scenario, &st_balance_notes_element);
  st_write_card_prose(flow, _("Aftermath"), scenario, &st_aftermath_element);
  st_write_card_prose(flow, _("Sources"), scenario, &st_sources_element);
}

static void
write_forces(StFlow *flow, const StSheet *sheet, gboolean apart)
{
  flow->compact = TRUE;
  st_write_sides(flow, sheet, apart, write_side);
  flow->y += 6;
  st_flow_in_columns(flow, 2, (StRect){0}, write_afterword, sheet->scenario);
}

static StFlow
open_front(const StSheet *sheet, const StCardLayout *card)
{
  StFlow flow = st_sheet_open(sheet, _("Published card"), ST_PART_COVER);

  st_write_card_front(&flow, sheet, card);
  st_write_turn_track(&flow, sheet);
  return flow;
}

static void
write_whole(const StSheet *sheet, gconstpointer card)
{
  StFlow flow = open_front(sheet, card);

  flow.y += 6;
  write_forces(&flow, sheet, ((const StCardLayout *)card)->sides_apart);
}

static void
write_front(const StSheet *sheet, gconstpointer card)
{
  open_front(sheet, card);
}

static void
write_back(const StSheet *sheet, gconstpointer card)
{
  StFlow flow = st_sheet_open(sheet, _("Published card"), ST_PART_CONTINUED | ST_PART_OVERLEAF);

  write_forces(&flow, sheet, ((const StCardLayout *)card)->sides_apart);
}

/* 0 if the forces take more than a page. It keeps the sides apart if it can. */
static double
fit_back(const StSheet *sheet, StCardLayout *card)
{
  static const double zooms[] = {1.12, 1.06, 1, 0.95, 0.9, 0.85, 0.8, 0.75};

  for (int apart = 1; apart >= 0; apart--) {
    card->sides_apart = apart;
    for (guint i = 0; i < G_N_ELEMENTS(zooms) && (!apart || zooms[i] >= 0.8); i++)
      if (st_part_fits_one_page(sheet, (StFit){zooms[i], 1}, write_back, card))
        return zooms[i];
  }
  return 0;
}

void
st_write_published_card(const StSheet *sheet)
{
  g_auto(StCardLayout) card = st_card_layout_new(sheet, TRUE);

  card.sides_apart = TRUE;
  if (st_write_card_on_one_page(sheet, &card, 0.85, write_whole))
    return;
  card.sides_apart = FALSE;

  gboolean back_is_bare = st_part_fits_one_page(sheet, (StFit){1.12, 0.34}, write_back, &card);
  double zoom = back_is_bare ? 0 : fit_back(sheet, &card);

  if (back_is_bare && st_write_card_on_one_page(sheet, &card, 0, write_whole))
    return;
  if (zoom > 0 && st_write_card_on_one_page(sheet, &card, 0.85, write_front))
    st_write_part_as(sheet, (StFit){zoom, 1}, write_back, &card);
  else
    st_write_part(sheet, FALSE, write_whole, &card);
}
