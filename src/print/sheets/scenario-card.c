/* The scenario card. It is public, so it can lie on the table with a marker on its turn track. */
#include "base/text.h"
#include "draw/counter-face.h"
#include "draw/roundels.h"
#include "model/grid.h"
#include "print/sheets/blocks.h"
#include "print/sheets/fitted-text.h"
#include "print/sheets/page-map.h"
#include "print/sheets/parts.h"

#include <glib/gi18n.h>

enum {
  MARKER_BOX = 60, /* it takes a counter */
  SMALL_BOX = 31,
  ROOMY_BOX = 50,
  MOST_BOXES = 96
};

/* NULL where dice decide: by a roll for it, or by command dice, under which there are no turns. */
static const StSide *
first_to_move(const StSheet *sheet)
{
  StSequenceKind sequence = sheet->rules->mechanisms->sequence;
  const StSide *named = st_scenario_side(sheet->scenario, sheet->scenario->first);

  if (sequence == ST_SEQUENCE_COMMAND_DICE)
    return NULL;
  return named || sequence == ST_SEQUENCE_ALTERNATING
             ? named
             : st_node_child(sheet->scenario, &st_side_element);
}

static void
write_start(StFlow *flow, const StSheet *sheet)
{
  const StScenario *scenario = sheet->scenario;
  const StSide *moves = first_to_move(sheet);
  const StSide *sets_up = st_scenario_first_to_set_up(scenario);
  double scale = sheet->map->metres_per_cm;
  double width = sheet->map->width / scale, height = sheet->map->height / scale;

  st_flow_heading_over(flow, _("The game"), 30);
  st_flow_item(flow, _("Sets up first:"), sets_up ? st_node_name(sets_up) : _("both sides at once"),
               &st_plain_font);
  if (moves || sheet->rules->mechanisms->sequence == ST_SEQUENCE_ALTERNATING)
    st_flow_item(flow, _("Moves first:"),
                 moves ? st_node_name(moves) : _("the higher roll of a D6"), &st_plain_font);
  st_flow_item(flow, _("Length:"),
               st_sheet_format(sheet, ngettext("%d turn", "%d turns", (gulong)scenario->turns),
                               scenario->turns),
               &st_plain_font);
  st_flow_item(flow, _("Table:"),
               st_sheet_format(sheet, _("%g × %g cm (%.1f × %.1f in)"), round(width * 10) / 10,
                               round(height * 10) / 10, width / ST_CM_PER_INCH,
                               height / ST_CM_PER_INCH),
               &st_plain_font);
  st_flow_item(flow, _("Scale:"), st_sheet_format(sheet, _("1 cm = %g m"), scale), &st_plain_font);
}

static void
write_victory(StFlow *flow, const StSheet *sheet)
{
  StVictoryRules scoring = st_scenario_scoring(sheet->scenario, sheet->rules->victory);
  g_autoptr(GString) text = g_string_new(NULL);

  st_flow_heading_over(flow, _("Victory conditions"), 30);
  st_write_prose(flow, NULL, sheet->scenario, &st_victory_conditions_element);
  ST_EACH(const StObjective, objective, sheet->scenario, st_objective_element) {
    int points =
        (int)CLAMP((double)objective->value * scoring.per_objective_value, 0, st_count_type.max);
    g_autofree char *square = st_grid_dup_square(sheet->map, objective->at);

    if (points > 0)
      st_story_add(text,
                   ngettext("Holding “%s” (%s) scores %d point.",
                            "Holding “%s” (%s) scores %d points.", (gulong)points),
                   st_node_name(objective), square, points);
  }
  if (scoring.per_loss_value == 1)
    st_story_add(text, _("An eliminated enemy unit scores its value."));
  if (scoring.per_loss_value > 1)
    st_story_add(text, _("An eliminated enemy unit scores its value × %d."),
                 scoring.per_loss_value);
  st_story_add(text,
               ngettext("A lead of %d point after the last turn wins.",
                        "A lead of %d points after the last turn wins.", (gulong)scoring.margin),
               scoring.margin);
  st_flow_text(flow, text->str, &st_prose_font);
}

static void
paint_turn(const StPen *pen, const StSheet *sheet, StRect box, int turn)
{
  const StSide *first = first_to_move(sheet);
  gboolean last = turn == sheet->scenario->turns, roomy = box.y1 - box.y0 > ROOMY_BOX;

  st_pen_box(pen, box, 3);
  st_pen_fill_and_stroke(pen, last ? st_pen_wash(pen, ST_SHADE) : 0xFFFFFF, ST_INK,
                         last ? 1.6 : 0.7);
  st_paint_fitted(pen, st_rect_grow(box, -2), turn > 0 ? st_sheet_number(sheet, turn) : "…",
                  &(StFont){roomy ? 22 : 14, ST_INK, .bold = TRUE, .serif = TRUE});
  if (roomy && turn == 1 && first)
    st_paint_roundel(pen, first->nation, (StPoint){box.x0 + 10, box.y0 + 10}, 6.5,
                     st_side_colours(st_side_index(first))->line);
  if (roomy && last)
    st_paint_fitted(pen, (StRect){box.x0 + 2, box.y1 - 15, box.x1 - 2, box.y1 - 3}, _("Game ends"),
                    &(StFont){.size = 7, .colour = ST_INK});
}

static void
write_turn_track(StFlow *flow, const StSheet *sheet)
{
  int turns = sheet->scenario->turns, n = MIN(turns, MOST_BOXES);
  /* Boxes shrink to stay on one line, for as long as they can. */
  int across =
      CLAMP(n, (int)(st_flow_width(flow) / MARKER_BOX), (int)(st_flow_width(flow) / SMALL_BOX));
  double pitch = (st_flow_width(flow) + 3) / across, height = MIN(pitch - 3, MARKER_BOX - 2);

  st_flow_pass_aside(flow);
  st_flow_heading_over(flow, _("Turn track"), height + 6);
  for (int i = 0; i < n; i++) {
    double left = flow->body.x0 + i % across * pitch;
    int turn = i == n - 1 ? turns : i == n - 2 && n < turns ? 0 : i + 1;

    st_flow_need(flow, height + 3);
    paint_turn(&flow->pen, sheet,
               (StRect){left, flow->y + 2, left + pitch - 3, flow->y + 2 + height}, turn);
    if (i % across == across - 1 || i == n - 1)
      flow->y += height + 3;
  }
  flow->y += 3;
}

static void
write_forces(StFlow *flow, const StSheet *sheet, const StSide *side)
{
  g_autoptr(GPtrArray) units = g_ptr_array_new();
  guint n_flags = st_node_count(side, &st_flag_element);
  StFont font = {10, st_side_colours(st_side_index(side))->line, .bold = TRUE};

  ST_EACH(StUnit, unit, side, st_unit_element)
    g_ptr_array_add(units, unit);
  st_flow_need(flow, 84);
  st_flow_text(flow,
               side->sniper_number > 0 ? st_sheet_format(sheet, _("%s (sniper number %d)"),
                                                         st_node_name(side), side->sniper_number)
                                       : st_node_name(side),
               &font);
  if (units->len + n_flags == 0)
    st_flow_text(flow, _("Nothing starts on the table."), &st_note_font);
  st_write_counter_row(flow, sheet, units, side, n_flags);
}

void
st_write_scenario_card(const StSheet *sheet)
{
  StFlow flow = st_sheet_open(sheet, _("Scenario card"), 0);
  StPoint room = {st_flow_width(&flow) * 0.62, (flow.body.y1 - flow.body.y0) * 0.5};

  st_write_title(&flow, st_document_title(sheet->document),
                 st_sheet_keep(sheet, st_scenario_dup_setting(sheet->scenario)), NULL);
  flow.y += 2;

  StRect box = st_flow_set_aside(&flow, st_map_size_within(sheet->map, room));

  st_paint_bare_map(&flow.pen, sheet, box, TRUE);
  flow.y -= 10;
  st_write_prose(&flow, _("Situation"), sheet->scenario, &st_briefing_element);
  write_start(&flow, sheet);
  write_victory(&flow, sheet);
  st_write_prose(&flow, _("Special rules"), sheet->scenario, &st_special_rules_element);
  write_turn_track(&flow, sheet);
  if (!st_node_child(sheet->scenario, &st_side_element))
    return;
  st_flow_heading_over(&flow, _("Order of battle"), 104);
  st_flow_text(&flow, _("As both sides see it at the start. Each side’s secret page has the rest."),
               &st_note_font);
  ST_EACH(const StSide, side, sheet->scenario, st_side_element)
    write_forces(&flow, sheet, side);
}
