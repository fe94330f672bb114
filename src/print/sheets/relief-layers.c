/* The relief as boards to cut and stack: a plan, and one pattern at true scale for them all. */
#include "measure/relief-layers.h"

#include "base/arrays.h"
#include "base/limits.h"
#include "draw/grid-lines.h"
#include "model/grid.h"
#include "print/sheets/blocks.h"
#include "print/sheets/page-map.h"
#include "print/sheets/parts.h"
#include "print/sheets/true-scale.h"

#include <glib/gi18n.h>

enum {
  NUMBER_EVERY = 170, /* points along a line */
  ROW = 14
};

static const StReliefLayer *
layer_of(const StReliefStack *stack, guint index)
{
  return &g_array_index(stack->layers, StReliefLayer, index);
}

static StColour
colour_of(const StPen *pen, const StReliefStack *stack, guint index)
{
  return st_pen_wash(pen, st_colour_mix(0xF0E4C4, 0xB98648, (index + 1.0) / stack->layers->len));
}

static void
trace(const StPen *pen, const StReliefLayer *layer)
{
  for (ST_ITEMS(const StPath, ring, layer->rings))
    if (st_rect_overlaps(st_path_bounds(*ring), st_rect_grow(st_pen_visible(pen), pen->point)))
      st_pen_path(pen, *ring, TRUE);
}

/* Beside the line, on the side that is kept. */
static void
write_numbers(const StPen *pen, const StMap *map, StPath ring, guint number)
{
  StRect room = st_rect_intersection(st_rect_grow(st_map_bounds(map), -9 * pen->point),
                                     st_rect_grow(st_pen_visible(pen), 9 * pen->point));
  g_autofree char *text = g_strdup_printf("%u", number);
  double left = 20 * pen->point * (number % 4);

  for (guint i = 0; i < ring.n; i++) {
    StPoint a = ring.points[i], b = ring.points[(i + 1) % ring.n];
    double length = st_distance(a, b);

    left -= length;
    if (left > 0 || length == 0)
      continue;

    double aside = 6.5 * pen->point / length;
    StPoint at = {(a.x + b.x) / 2 + (a.y - b.y) * aside, (a.y + b.y) / 2 + (b.x - a.x) * aside};

    if (st_rect_contains(st_rect_grow(st_map_bounds(map), -9 * pen->point), at))
      left = NUMBER_EVERY * pen->point;
    if (st_rect_contains(room, at))
      st_pen_text(pen, at, text, &(StFont){8.5, ST_INK, .bold = TRUE});
  }
}

static void
paint_lines(const StPen *ground, const StSheet *sheet, gconstpointer data)
{
  const StReliefStack *stack = data;

  st_paint_grid(ground, sheet->map);
  for (guint i = 0; i < stack->layers->len; i++) {
    trace(ground, layer_of(stack, i));
    st_pen_stroke(ground, ST_INK, 1, 0.8 * ground->point);
    for (ST_ITEMS(const StPath, ring, layer_of(stack, i)->rings))
      write_numbers(ground, sheet->map, *ring, i + 1);
  }
}

static void
paint_plan(const StPen *pen, const StSheet *sheet, StRect box, gconstpointer data)
{
  const StReliefStack *stack = data;
  double scale = (box.x1 - box.x0) / sheet->map->width;
  StPen ground = {pen->cr, 0.8 / scale};

  cairo_save(pen->cr);
  cairo_translate(pen->cr, box.x0, box.y0);
  cairo_scale(pen->cr, scale, scale);
  st_pen_box(&ground, st_map_bounds(sheet->map), 0);
  st_pen_stroke_keeping(&ground, ST_FADED_INK, 1, 2 * ground.point);
  st_pen_clip(&ground);
  cairo_set_fill_rule(pen->cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (guint i = 0; i < stack->layers->len; i++) {
    trace(&ground, layer_of(stack, i));
    st_pen_fill(&ground, colour_of(pen, stack, i), 1);
  }
  paint_lines(&ground, sheet, stack);
  cairo_restore(pen->cr);
}

static double
millimetres(const StSheet *sheet, double metres)
{
  return round(metres / sheet->map->metres_per_cm * 1000) / 100;
}

static void
write_layer(StTable *table, const StSheet *sheet, const StReliefStack *stack, guint index)
{
  const StReliefLayer *layer = layer_of(stack, index);
  double step = st_grid_step(sheet->map), most = 0;
  StRect box = {0};
  int pieces = 0;

  for (ST_ITEMS(const StPath, ring, layer->rings)) {
    pieces += st_ring_area(*ring) > 0;
    if (st_ring_area(*ring) > most) {
      most = st_ring_area(*ring);
      box = st_path_bounds(*ring);
    }
  }

  const char *cells[] = {
      NULL, st_sheet_number(sheet, (int)index + 1),
      st_sheet_format(sheet, _("%ld m"), lround(layer->level)), st_sheet_number(sheet, pieces),
      st_sheet_format(sheet, "%g × %s", ceil((box.x1 - box.x0) / step - 0.01),
                      st_sheet_on_table(sheet, ceil((box.y1 - box.y0) / step - 0.01) * step))};
  StRect swatch = st_table_row(table, cells, ROW);

  st_pen_box(&table->flow->pen, st_rect_grow(swatch, -2), 0);
  st_pen_fill_and_stroke(&table->flow->pen, colour_of(&table->flow->pen, stack, index), ST_INK,
                         0.5);
}

static void
write_plan(const StSheet *sheet, const StReliefStack *stack)
{
  const StColumn columns[] = {{"", 0.08},
                              {_("Layer"), 0.15},
                              {_("Its top stands for"), 0.27},
                              {_("Pieces"), 0.17},
                              {_("The largest"), 0.33}};
  StFlow flow = st_sheet_open(sheet, _("Relief in layers"), 0);

  st_write_title(
      &flow, _("Relief in layers"),
      st_sheet_format(sheet,
                      ngettext("%u layer of %g mm, for %g m of height",
                               "%u layers of %g mm, each for %g m of height", stack->layers->len),
                      stack->layers->len, millimetres(sheet, stack->thickness), stack->thickness),
      NULL);
  st_flow_item(
      &flow, "1.",
      _("Glue the tiles that follow into one pattern, or copy this plan square by square."),
      &st_plain_font);
  st_flow_item(
      &flow, "2.",
      _("Cut the pattern along line 1, keeping the side that has the numbers. Trace it on "
        "the board, and cut that out. Then cut the same pattern down to line 2, and so on."),
      &st_plain_font);
  st_flow_item(
      &flow, "3.",
      st_sheet_format(sheet,
                      _("Stack the layers on the table, whose top stands for %ld m, and "
                        "slope their edges. Hills that the map draws as shapes go on top."),
                      lround(stack->base)),
      &st_plain_font);
  flow.y += 6;

  StTable table = st_table_begin(&flow, columns, G_N_ELEMENTS(columns));

  for (guint i = 0; i < stack->layers->len; i++)
    write_layer(&table, sheet, stack, i);
  flow.y += 12;
  paint_plan(&flow.pen, sheet, st_place_map(&flow, sheet->map, NULL, 10), stack);
}

void
st_write_relief_layers(const StSheet *sheet)
{
  StPageWriter *writer = sheet->pack->writer;
  g_autoptr(StReliefStack) stack = st_relief_stack_new(
      sheet->map, st_length_metres(sheet->pack->options->thickness, sheet->map->metres_per_cm));

  if (!stack) {
    st_page_writer_stop(writer, "%s", _("The map has no relief."));
  } else if (stack->n_needed > ST_MAX_RELIEF_LAYERS) {
    st_page_writer_stop(writer,
                        _("The relief needs %d layers of %g mm, and the limit is %d. Choose a "
                          "thicker board."),
                        stack->n_needed, millimetres(sheet, stack->thickness),
                        ST_MAX_RELIEF_LAYERS);
  } else if (stack->is_too_ragged) {
    st_page_writer_stop(writer, "%s",
                        _("The relief is too ragged to cut out. Smooth it, or choose a thicker "
                          "board."));
  } else if (stack->layers->len == 0) {
    st_page_writer_stop(writer,
                        _("The relief is too low for a layer of %g mm. Choose a thinner board."),
                        millimetres(sheet, stack->thickness));
  } else {
    write_plan(sheet, stack);
    st_write_true_scale(
        sheet, &(StTrueScale){_("Pattern for the layers"), FALSE, paint_lines, paint_plan, stack});
  }
}
