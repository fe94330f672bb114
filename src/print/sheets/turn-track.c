#include "print/sheets/turn-track.h"

#include "draw/counter-face.h"
#include "draw/roundels.h"
#include "model/setup.h"
#include "print/sheets/fitted-text.h"
#include "rules/sequence.h"

#include <glib/gi18n.h>

enum {
  NARROWEST = 26,
  HEIGHT = 38,
  CAPTION = 11,
  ARRIVAL = 22, /* the width of one side's */
  MOST_BOXES = 96
};

const StSide *
st_first_to_move(const StSheet *sheet)
{
  StStart start = st_sequence_of(sheet->rules)->start;
  const StSide *named = st_scenario_side(sheet->scenario, sheet->scenario->first);

  if (start == ST_NOBODY_STARTS)
    return NULL;
  return named || start == ST_HIGHER_ROLL_STARTS ? named
                                                 : st_node_child(sheet->scenario, &st_side_element);
}

static int
count_arrivals(const StSide *side, int turn)
{
  int n = 0;

  ST_EACH(const StUnit, unit, side, st_unit_element)
    n += unit->arrives == turn && st_support(unit) != ST_SUPPORT_DECLINED;
  return n;
}

/* Side by side along the foot of the box, or where it is narrow, one above the other. */
static void
paint_arrivals(const StPen *pen, const StSheet *sheet, StRect box, int turn)
{
  StPoint at = {box.x0 + 7, box.y1 - (turn >= sheet->scenario->turns ? 7 + CAPTION : 7)};

  ST_EACH(const StSide, side, sheet->scenario, st_side_element) {
    int n = count_arrivals(side, turn);

    if (n == 0 || at.y < box.y0 + 5)
      continue;
    st_paint_roundel(pen, side->nation, at, 4.6, st_side_line_colour(side));
    st_paint_fitted(pen, (StRect){at.x + 5, at.y - 5, at.x + ARRIVAL - 4, at.y + 5},
                    st_sheet_format(sheet, "+%d", n),
                    &(StFont){7, st_side_line_colour(side), .bold = TRUE});
    if (at.x + 2 * ARRIVAL - 5 <= box.x1)
      at.x += ARRIVAL + 2;
    else
      at = (StPoint){box.x0 + 7, at.y - 10};
  }
}

/* Turn 0 stands for those that are left out. */
static void
paint_turn(const StPen *pen, const StSheet *sheet, StRect box, int turn)
{
  const StSide *first = st_first_to_move(sheet);
  const StScenario *scenario = sheet->scenario;
  gboolean last = turn >= scenario->turns, roomy = box.x1 - box.x0 > 40;

  st_pen_box(pen, box, 0);
  st_pen_fill_and_stroke(pen, last ? st_pen_wash(pen, ST_SHADE) : 0xFFFFFF, ST_INK, 0.7);
  st_paint_fitted(pen, (StRect){box.x0 + 2, box.y0 + 4, box.x1 - 2, box.y1 - CAPTION},
                  turn > 0 ? st_sheet_number(sheet, turn) : "…",
                  &(StFont){roomy ? 16 : 12, ST_INK, .bold = TRUE, .serif = TRUE});
  if (roomy && turn == 1 && first)
    st_paint_roundel(pen, first->nation, (StPoint){box.x0 + 8.5, box.y0 + 8.5}, 5.5,
                     st_side_line_colour(first));
  if (roomy && last)
    st_paint_fitted(pen, (StRect){box.x0 + 2, box.y1 - CAPTION - 1, box.x1 - 2, box.y1 - 2},
                    turn < scenario->turns + scenario->extra_turns
                        ? st_sheet_format(sheet, _("Goes on: %d+"), scenario->extra_turn_on)
                        : _("Game ends"),
                    &(StFont){.size = 6.5, .colour = ST_INK});
  paint_arrivals(pen, sheet, box, turn);
}

void
st_write_turn_track(StFlow *flow, const StSheet *sheet)
{
  int turns = sheet->scenario->turns + sheet->scenario->extra_turns, n = MIN(turns, MOST_BOXES);
  int most = (int)(st_flow_width(flow) / NARROWEST), rows = (n + most - 1) / most;
  int across = (n + rows - 1) / rows;
  double pitch = st_flow_width(flow) / across;

  st_flow_heading_over(flow, _("Turn track"), HEIGHT + 2);
  flow->y -= 3;
  for (int i = 0; i < n; i++) {
    double left = flow->body.x0 + i % across * pitch;
    int turn = i == n - 1 ? turns : i == n - 2 && n < turns ? 0 : i + 1;

    st_flow_need(flow, HEIGHT);
    if (!st_flow_is_trial(flow))
      paint_turn(&flow->pen, sheet, (StRect){left, flow->y, left + pitch, flow->y + HEIGHT}, turn);
    if (i % across == across - 1 || i == n - 1)
      flow->y += HEIGHT;
  }
  flow->y += 4;
}
