/* A side's secret pages, and the umpire's key to every side's. */
#include "print/sheets/blocks.h"
#include "print/sheets/page-map.h"
#include "print/sheets/parts.h"
#include "print/sheets/roster.h"

#include <glib/gi18n.h>

static const char *
name_platoon(const StSheet *sheet, const StGroup *platoon)
{
  const StGroup *player = st_node_find(sheet->side, &st_player_element, platoon->player);

  player = player ? player : st_node_child(sheet->side, &st_player_element);
  return player ? st_sheet_format(sheet, _("%s, played by %s"), st_node_name(platoon),
                                  st_node_name(player))
                : st_node_name(platoon);
}

/* `heading` is written before the first units, and then cleared. */
static void
write_group(StFlow *flow, const StSheet *sheet, const StGroup *platoon, const char **heading)
{
  g_autoptr(GPtrArray) units = st_sheet_dup_units(sheet, platoon);
  gboolean alone = !platoon && *heading;

  if (units->len == 0)
    return;
  if (*heading)
    st_flow_heading_over(flow, *heading, 84);
  *heading = NULL;
  st_flow_need(flow, 84);
  if (!alone)
    st_flow_text(flow, platoon ? name_platoon(sheet, platoon) : _("Other units"),
                 &(StFont){9, ST_INK, .bold = TRUE});
  st_write_counter_row(flow, sheet, units, sheet->side, 0);
}

static void
write_order_of_battle(StFlow *flow, const StSheet *sheet)
{
  const char *heading = _("Order of battle");

  ST_EACH(const StGroup, platoon, sheet->side, st_formation_element)
    write_group(flow, sheet, platoon, &heading);
  write_group(flow, sheet, NULL, &heading);
}

void
st_write_briefing(const StSheet *sheet)
{
  StFlow flow = st_sheet_open(sheet, _("Briefing and set-up"), 0);

  st_write_title(&flow, st_node_name(sheet->side),
                 sheet->player ? st_sheet_format(sheet, _("Briefing and set-up for %s"),
                                                 st_node_name(sheet->player))
                               : _("Briefing and set-up"),
                 sheet->side);
  st_write_prose(&flow, NULL, sheet->side, &st_briefing_element);
  st_write_prose(&flow, _("Special rules"), sheet->side, &st_special_rules_element);
  write_order_of_battle(&flow, sheet);

  StRect box = st_place_map(&flow, sheet->map, _("Set-up map"));

  st_paint_setup_map(&flow.pen, sheet, box);
  st_write_roster(&flow, sheet, _("Roster"), TRUE);
}

void
st_write_umpires_key(const StSheet *sheet)
{
  StFlow flow = st_sheet_open(sheet, _("Umpire’s key"), 0);
  StSheet of_side = *sheet;

  st_write_title(&flow, _("Umpire’s key"), _("Every counter on the table, and what is under it"),
                 NULL);

  StRect box = st_place_map(&flow, sheet->map, NULL);

  st_paint_setup_map(&flow.pen, sheet, box);
  ST_EACH(const StSide, side, sheet->scenario, st_side_element) {
    st_write_prose(&flow, st_sheet_format(sheet, _("Briefing: %s"), st_node_name(side)), side,
                   &st_briefing_element);
    st_write_prose(&flow, st_sheet_format(sheet, _("Special rules: %s"), st_node_name(side)), side,
                   &st_special_rules_element);
  }
  flow.compact = TRUE;
  ST_EACH(const StSide, side, sheet->scenario, st_side_element) {
    of_side.side = side;
    st_write_roster(&flow, &of_side, st_sheet_format(sheet, _("Roster: %s"), st_node_name(side)),
                    FALSE);
  }
}
