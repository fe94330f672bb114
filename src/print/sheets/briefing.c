/* A side's secret pages, and the umpire's key to every side's. */
#include "model/goal.h"
#include "print/sheets/blocks.h"
#include "print/sheets/forces.h"
#include "print/sheets/marker-list.h"
#include "print/sheets/page-map.h"
#include "print/sheets/parts.h"
#include "print/sheets/roster.h"

#include <glib/gi18n.h>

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
  if (st_node_child(sheet->side, &st_goal_element))
    st_write_victory(&flow, sheet, &st_prose_font);
  if (st_node_child(sheet->side, &st_unit_element) || st_node_child(sheet->side, &st_hip_element))
    st_flow_heading(&flow, _("Order of battle"));
  st_write_choices(&flow, sheet, &st_prose_font);
  st_write_whole_forces(&flow, sheet);
  st_write_setup_map(&flow, sheet, _("Set-up map"));
  flow.compact = TRUE;
  st_write_marker_list(&flow, sheet);
  st_write_roster(&flow, sheet, _("Roster"), TRUE);
}

void
st_write_umpires_key(const StSheet *sheet)
{
  StFlow flow = st_sheet_open(sheet, _("Umpire’s key"), 0);
  StSheet of_side = *sheet;
  gboolean has_goals = FALSE;

  st_write_title(&flow, _("Umpire’s key"), _("Every counter on the table, and what is under it"),
                 NULL);
  st_write_setup_map(&flow, sheet, NULL);
  st_write_prose(&flow, _("Umpire’s notes"), sheet->scenario, &st_umpire_notes_element);
  ST_EACH(const StSide, side, sheet->scenario, st_side_element) {
    st_write_prose(&flow, st_sheet_format(sheet, _("Briefing: %s"), st_node_name(side)), side,
                   &st_briefing_element);
    st_write_prose(&flow, st_sheet_format(sheet, _("Special rules: %s"), st_node_name(side)), side,
                   &st_special_rules_element);
    has_goals |= st_node_child(side, &st_goal_element) != NULL;
  }
  if (has_goals)
    st_write_victory(&flow, sheet, &st_prose_font);
  flow.compact = TRUE;
  st_write_marker_list(&flow, sheet);
  ST_EACH(const StSide, side, sheet->scenario, st_side_element) {
    of_side.side = side;
    st_write_roster(&flow, &of_side, st_sheet_format(sheet, _("Roster: %s"), st_node_name(side)),
                    FALSE);
  }
  flow.compact = FALSE;
  st_write_prose(&flow, _("Aftermath"), sheet->scenario, &st_aftermath_element);
}
