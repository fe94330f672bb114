/* Measuring tools at true scale, sized by the rules: movement sticks, the impact template and a
 * bearing rose. */
#include "model/grid.h"
#include "print/sheets/fitted-text.h"
#include "print/sheets/parts.h"
#include "rules/scatter.h"

#include <glib/gi18n.h>

#define CM (10 * ST_MM)
#define INCH (ST_CM_PER_INCH * CM)
#define STICK (16 * ST_MM)
#define STICK_PITCH (18 * ST_MM)
#define TEMPLATE_ROOM (120 * ST_MM)
#define LEAST_ROSE (70 * ST_MM)

static const StFont scale_font = {.size = 6.5, .colour = ST_INK};

static double
points_of(const StSheet *sheet, StLength length)
{
  return st_sheet_points(sheet, st_length_metres(length, sheet->map->metres_per_cm));
}

static StFlow
open_more(const StSheet *sheet)
{
  StFlow flow = st_sheet_open(sheet, _("Templates"), ST_PART_CUT_OUT | ST_PART_CONTINUED);

  flow.compact = TRUE;
  return flow;
}

/* Along the stick's edge at `y`, with ticks that point `inward` (1 or -1). */
static void
paint_scale(const StPen *pen, const StSheet *sheet, double from, double to, double unit, int parts,
            double y, int inward)
{
  for (long i = lround(ceil(from / unit * parts)); (double)i * unit / parts < to; i++) {
    double x = (double)i * unit / parts, length = i % parts == 0 ? 7 : 2 * i % parts == 0 ? 4.5 : 3;

    st_pen_line(pen, (StPoint){x, y}, (StPoint){x, y + inward * length});
    st_pen_stroke(pen, ST_INK, 1, 0.4);
    if (i % parts == 0 && x > from + 6 && x < to - 6)
      st_pen_text(pen, (StPoint){x, y + inward * 11.5}, st_sheet_number(sheet, (int)(i / parts)),
                  &scale_font);
  }
}

/* The stick runs down the page from `at`, its top left corner. */
static void
paint_stick(const StPen *pen, const StSheet *sheet, StPoint at, double from, double to,
            const char *name)
{
  cairo_save(pen->cr);
  cairo_translate(pen->cr, at.x + STICK, at.y - from);
  cairo_rotate(pen->cr, G_PI_2);
  for (long inch = (long)(from / INCH); (double)inch * INCH < to; inch++) {
    double start = MAX((double)inch * INCH, from);

    if (inch % 2 == 0 && !st_pen_saves_ink(pen))
      cairo_rectangle(pen->cr, start, 0, MIN((double)(inch + 1) * INCH, to) - start, STICK);
  }
  st_pen_fill(pen, ST_SHADE, 1);
  cairo_rectangle(pen->cr, from, 0, to - from, STICK);
  st_pen_stroke(pen, 0x000000, 1, 0.4);
  paint_scale(pen, sheet, from, to, INCH, 4, 0, 1);
  paint_scale(pen, sheet, from, to, CM, 2, STICK, -1);
  if (from == 0 && to > CM) {
    st_pen_text(pen, (StPoint){CM / 2, 11.5}, C_("unit", "in"), &scale_font);
    st_pen_text(pen, (StPoint){CM / 2, STICK - 11.5}, C_("unit", "cm"), &scale_font);
  }
  st_paint_fitted(pen, (StRect){from + 2, STICK / 2 - 6.5, MAX(to - 2, from + 3), STICK / 2 + 6.5},
                  name, &(StFont){8.5, ST_INK, .bold = TRUE});
  cairo_restore(pen->cr);
}

/* Fills `box` with sticks, or with a long stick's pieces from `*piece` on. Returns whether there
 * are pieces still to come. */
static gboolean
paint_sticks(const StPen *pen, const StSheet *sheet, StRect box, long *piece)
{
  StLength move = sheet->rules->hidden->move_limit;
  double length = points_of(sheet, move);
  long n_pieces = lround(ceil(length / (box.y1 - box.y0)));
  long across = (long)((box.x1 - box.x0 + STICK_PITCH - STICK) / STICK_PITCH);
  long wanted = n_pieces > 0 && n_pieces <= across ? across / n_pieces * n_pieces : n_pieces;

  for (long i = 0; i < across && *piece < wanted; i++, ++*piece) {
    long which = *piece % n_pieces;
    double each = length / (double)n_pieces;
    const char *name =
        n_pieces > 1
            ? st_sheet_format(sheet, _("Movement stick, %s: piece %ld of %ld"),
                              st_sheet_length(sheet, move), which + 1, n_pieces)
            : st_sheet_format(
                  sheet, _("Movement stick: %s, or %s of ground"), st_sheet_length(sheet, move),
                  st_sheet_on_ground(sheet, st_length_metres(move, sheet->map->metres_per_cm)));

    paint_stick(pen, sheet, (StPoint){box.x1 - STICK - (double)i * STICK_PITCH, box.y0},
                (double)which * each, (double)(which + 1) * each, name);
  }
  return *piece < wanted;
}

static void
paint_impact(const StPen *pen, const StSheet *sheet, StPoint centre, StPoint size)
{
  double reach = MIN(size.x, size.y) / 2, tick = st_sheet_points(sheet, st_grid_step(sheet->map));

  cairo_save(pen->cr);
  cairo_translate(pen->cr, centre.x, centre.y);
  cairo_scale(pen->cr, size.x / 2, size.y / 2);
  st_pen_circle(pen, (StPoint){0, 0}, 1);
  cairo_restore(pen->cr);
  st_pen_fill_and_stroke(pen, st_pen_saves_ink(pen) ? 0xFFFFFF : 0xFBEAE6, 0x000000, 0.5);
  st_pen_line(pen, (StPoint){centre.x - size.x / 2, centre.y},
              (StPoint){centre.x + size.x / 2, centre.y});
  st_pen_line(pen, (StPoint){centre.x, centre.y - size.y / 2},
              (StPoint){centre.x, centre.y + size.y / 2});
  st_pen_circle(pen, centre, MIN(4 * ST_MM, reach / 2));
  for (int i = 1; i * tick < MIN(reach, 30 * CM) - 1; i++) {
    for (int way = -1; way <= 1; way += 2) {
      st_pen_line(pen, (StPoint){centre.x + way * i * tick, centre.y - 3},
                  (StPoint){centre.x + way * i * tick, centre.y + 3});
      st_pen_line(pen, (StPoint){centre.x - 3, centre.y + way * i * tick},
                  (StPoint){centre.x + 3, centre.y + way * i * tick});
    }
  }
  st_pen_stroke(pen, ST_FIRE, 1, 0.6);
  if (reach < 12 * ST_MM)
    return;
  st_paint_fitted(
      pen, (StRect){centre.x - size.x * 0.36, centre.y - reach * 0.62, centre.x - 6, centre.y - 6},
      _("Impact area"), &(StFont){15, ST_FIRE, .bold = TRUE, .serif = TRUE});
  st_paint_fitted(
      pen, (StRect){centre.x + 6, centre.y + 6, centre.x + size.x * 0.36, centre.y + reach * 0.62},
      st_sheet_impact_size(sheet), &(StFont){.size = 11, .colour = ST_INK});
}

/* A template that is too large to go beside the sticks, in as many pages as it takes. */
static void
write_large_impact(const StSheet *sheet, StRect body, StPoint size)
{
  StPoint room = {body.x1 - body.x0 - 2, body.y1 - body.y0 - 22};
  long columns = lround(ceil(size.x / room.x)), rows = lround(ceil(size.y / room.y));

  for (long i = 0; i < columns * rows && !st_page_writer_has_stopped(sheet->pack->writer); i++) {
    StFlow flow = open_more(sheet);
    long row = i / columns, column = i % columns;
    StPoint corner = {body.x0 + 1, body.y0 + 21};

    st_flow_text(&flow,
                 st_sheet_format(sheet, _("Impact template, piece %ld-%ld of %ld-%ld"), row + 1,
                                 column + 1, rows, columns),
                 &st_plain_font);
    cairo_save(flow.pen.cr);
    cairo_rectangle(flow.pen.cr, corner.x, corner.y, room.x, room.y);
    cairo_clip_preserve(flow.pen.cr);
    st_pen_stroke(&flow.pen, ST_RULE, 1, 0.5);
    paint_impact(&flow.pen, sheet,
                 (StPoint){corner.x + size.x / 2 - (double)column * room.x,
                           corner.y + size.y / 2 - (double)row * room.y},
                 size);
    cairo_restore(flow.pen.cr);
  }
}

/* The faces of the D6 that picks a direction under hex accuracy. */
static void
paint_hex_directions(const StPen *pen, const StSheet *sheet, StPoint centre, double radius)
{
  for (int face = 1; face <= 6; face++) {
    StPoint at = st_point_at_bearing(centre, (face - 1) * 60, radius * 0.6);

    st_pen_box(pen, st_rect_around(at, 7.5), 2.5);
    st_pen_fill_and_stroke(pen, 0xFFFFFF, ST_FIRE, 1);
    st_pen_text(pen, at, st_sheet_number(sheet, face), &(StFont){10, ST_FIRE, .bold = TRUE});
  }
}

static void
paint_rose(const StPen *pen, const StSheet *sheet, StPoint centre, double radius)
{
  const StScatterSystem *scatter = st_scatter_system(sheet->rules);

  st_pen_circle(pen, centre, radius);
  st_pen_circle(pen, centre, 2);
  for (int degrees = 0; degrees < 360; degrees++) {
    double length = degrees % 10 == 0 ? 9 : degrees % 5 == 0 ? 6 : 3.5;

    st_pen_line(pen, st_point_at_bearing(centre, degrees, radius),
                st_point_at_bearing(centre, degrees, radius - length));
  }
  st_pen_stroke(pen, ST_INK, 1, 0.35);
  for (int degrees = 0; degrees < 360; degrees += 10) {
    gboolean main = degrees % 30 == 0;

    if (main) {
      st_pen_line(pen, st_point_at_bearing(centre, degrees, 6),
                  st_point_at_bearing(centre, degrees, radius - 24));
      st_pen_stroke(pen, ST_RULE, 1, 0.4);
    }
    st_pen_text(pen, st_point_at_bearing(centre, degrees, radius - 16),
                st_sheet_number(sheet, degrees), &(StFont){main ? 7 : 5, ST_INK, .bold = main});
  }
  for (int half = -1; half <= 1; half += 2) {
    StPoint needle[] = {{centre.x, centre.y - radius * 0.36},
                        {centre.x + half * 6, centre.y - 7},
                        {centre.x, centre.y - 12}};

    st_pen_path(pen, (StPath){needle, 3}, TRUE);
    st_pen_fill_and_stroke(pen, half < 0 ? ST_INK : 0xFFFFFF, ST_INK, 0.5);
  }
  if (scatter && scatter->degrees_apart == ST_HEX_DEGREES)
    paint_hex_directions(pen, sheet, centre, radius);
  st_paint_fitted(pen,
                  (StRect){centre.x - radius * 0.4, centre.y + radius * 0.12,
                           centre.x + radius * 0.4, centre.y + radius * 0.42},
                  _("Bearing rose"), &(StFont){10, ST_INK, .bold = TRUE, .serif = TRUE});
}

static void
write_rose(StFlow *flow, const StSheet *sheet, double width)
{
  if (flow->body.y1 - flow->y < LEAST_ROSE)
    *flow = open_more(sheet);

  double radius = MIN(flow->body.y1 - flow->y, TEMPLATE_ROOM) / 2;

  paint_rose(&flow->pen, sheet, (StPoint){flow->body.x0 + width / 2, flow->y + radius}, radius);
}

void
st_write_templates(const StSheet *sheet)
{
  const StBarrageRules *barrage = sheet->rules->barrage;
  StFlow flow = st_sheet_open(sheet, _("Templates"), ST_PART_CUT_OUT);
  StPoint impact = {barrage ? points_of(sheet, barrage->area_length) : 0,
                    barrage ? points_of(sheet, barrage->area_width) : 0};
  gboolean beside = MAX(impact.x, impact.y) <= TEMPLATE_ROOM + 0.01;
  StRect sticks = st_flow_set_aside(
      &flow, (StPoint){st_flow_width(&flow) - TEMPLATE_ROOM - 16, flow.body.y1 - flow.y - 0.01});
  long piece = 0;
  gboolean more = paint_sticks(&flow.pen, sheet, sticks, &piece);

  flow.compact = TRUE;
  st_flow_heading_over(&flow, _("Templates"), 0);
  st_flow_text(&flow,
               _("Cut along the outlines, and pierce the centres. Lay the rose with 0 towards the "
                 "top of the map. A hidden counter that goes farther than the stick in one turn "
                 "shows its type."),
               &st_note_font);
  flow.y += 4;
  if (beside && impact.x > 0 && impact.y > 0) {
    paint_impact(&flow.pen, sheet,
                 (StPoint){flow.body.x0 + TEMPLATE_ROOM / 2, flow.y + impact.y / 2}, impact);
    flow.y += impact.y + 8;
  }
  write_rose(&flow, sheet, TEMPLATE_ROOM);
  while (more && !st_flow_has_stopped(&flow)) {
    flow = open_more(sheet);
    more = paint_sticks(&flow.pen, sheet, (StRect){flow.body.x0, sticks.y0, sticks.x1, sticks.y1},
                        &piece);
  }
  if (!beside && impact.x > 0 && impact.y > 0)
    write_large_impact(sheet, flow.body, impact);
}
