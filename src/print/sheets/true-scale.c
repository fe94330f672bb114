#include "print/sheets/true-scale.h"

#include "base/limits.h"
#include "model/grid.h"
#include "print/sheets/blocks.h"
#include "print/sheets/page-map.h"

#include <glib/gi18n.h>

#define OVERLAP (10 * ST_MM)

enum {
  CAPTION = 14,
  MARK = 9, /* the room for a crop mark */
  LEAST_POSTER_WIDTH = 595
};

/* In points. A tile shows a step of the table, and the overlap to its right and below. */
typedef struct {
  StPoint table, step;
  double columns, rows;
} Tiling;

static PangoLayout *
lay_out_credit(const StSheet *sheet, double width)
{
  PangoLayout *layout = st_layout_new(sheet->map->credit, &(StFont){.size = 7});

  pango_layout_set_width(layout, pango_units_from_double(width));
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_height(layout, -4);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  return layout;
}

/* What a page loses to the margins, the caption, the marks and the credit. */
static StPoint
surround_of(const StSheet *sheet, StPoint page)
{
  StMargins margins = st_sheet_margins(sheet, NULL, ST_PART_CUT_OUT);
  StRect body = st_margins_body(&margins, page);
  g_autoptr(PangoLayout) credit = lay_out_credit(sheet, body.x1 - body.x0);

  return (StPoint){page.x - (body.x1 - body.x0),
                   page.y - (body.y1 - body.y0) + CAPTION + 2 * MARK +
                       (sheet->map->credit ? st_layout_size(credit).y : 0)};
}

static Tiling
tiling_of(const StSheet *sheet)
{
  const double round_to = 5 * ST_MM, slack = 0.01;
  StPoint page = st_paper_size(sheet->pack->options->paper), lost = surround_of(sheet, page);
  Tiling tiling = {.table = {st_sheet_points(sheet, sheet->map->width),
                             st_sheet_points(sheet, sheet->map->height)},
                   .step = {floor((page.x - lost.x) / round_to) * round_to - OVERLAP,
                            floor((page.y - lost.y) / round_to) * round_to - OVERLAP}};

  tiling.columns = MAX(ceil((tiling.table.x - OVERLAP - slack) / tiling.step.x), 1);
  tiling.rows = MAX(ceil((tiling.table.y - OVERLAP - slack) / tiling.step.y), 1);
  return tiling;
}

static StPoint
poster_size(const StSheet *sheet)
{
  Tiling tiling = tiling_of(sheet);
  StPoint page = {LEAST_POSTER_WIDTH, 1000};

  page.x = ceil(MAX(page.x, tiling.table.x + surround_of(sheet, page).x));
  return (StPoint){page.x, ceil(tiling.table.y + surround_of(sheet, page).y)};
}

guint
st_plan_true_scale(const StSheet *sheet, gboolean as_poster)
{
  const StPackOptions *options = sheet->pack->options;
  Tiling tiling = tiling_of(sheet);
  StPoint poster = poster_size(sheet);
  double pages = (tiling.columns * tiling.rows + 1) * (options->duplex ? 2 : 1);

  if (as_poster && MAX(poster.x, poster.y) > ST_MAX_PAGE_CM * 10 * ST_MM)
    st_page_writer_stop(
        sheet->pack->writer,
        _("The map needs a page of %.0f × %.0f cm, and the limit is %d cm a side. Print "
          "it as tiles, or give the map more metres to the centimetre."),
        ceil(poster.x / ST_MM / 10), ceil(poster.y / ST_MM / 10), ST_MAX_PAGE_CM);
  if (!as_poster && pages > ST_MAX_PAGES)
    st_page_writer_stop(
        sheet->pack->writer,
        _("The map needs %.0f pages, and the limit is %d. Choose larger paper, or give "
          "the map more metres to the centimetre."),
        pages, ST_MAX_PAGES);
  return as_poster ? 1 : (guint)MIN(pages, ST_MAX_PAGES);
}

/* In each square's corner, so that a roster can be followed anywhere on the table. */
static void
paint_square_names(const StPen *pen, const StMap *map, StRect seen)
{
  const StFont font = {.size = 6.5, .colour = 0x6A7385};
  double spacing = st_grid_spacing(map);

  for (long row = (long)(seen.y0 / spacing); (double)row * spacing < seen.y1 - 0.01; row++) {
    for (long column = (long)(seen.x0 / spacing); (double)column * spacing < seen.x1 - 0.01;
         column++) {
      StPoint corner = {(double)column * spacing + 3 * pen->point,
                        (double)row * spacing + 2 * pen->point};

      if (column >= st_grid_count(map, map->width) || row >= st_grid_count(map, map->height))
        continue;

      g_autofree char *name = st_grid_dup_square(map, corner);
      g_autoptr(PangoLayout) layout = st_layout_new(name, &font);

      st_pen_layout(pen, corner, layout, &font);
    }
  }
}

/* `from` is the point of the table, in points, that goes to the window's top left corner. */
static void
paint_ground(const StPen *pen, const StSheet *sheet, const StTrueScale *subject, StRect window,
             StPoint from)
{
  double scale = st_sheet_points(sheet, 1);
  StPen ground = {pen->cr, ST_TRUE_SCALE_POINT / scale};

  cairo_save(pen->cr);
  cairo_rectangle(pen->cr, window.x0, window.y0, window.x1 - window.x0, window.y1 - window.y0);
  cairo_clip(pen->cr);
  cairo_translate(pen->cr, window.x0 - from.x, window.y0 - from.y);
  cairo_scale(pen->cr, scale, scale);
  subject->paint(&ground, sheet, subject->data);
  paint_square_names(&ground, sheet->map,
                     (StRect){from.x / scale, from.y / scale,
                              (from.x + window.x1 - window.x0) / scale,
                              (from.y + window.y1 - window.y0) / scale});
  cairo_rectangle(pen->cr, 0, 0, sheet->map->width, sheet->map->height);
  st_pen_stroke(&ground, ST_FADED_INK, 1, ground.point);
  cairo_restore(pen->cr);
}

/* Outside the window, in line with the edges of `kept`. */
static void
paint_crop_marks(const StPen *pen, StRect window, StRect kept)
{
  for (int i = 0; i < 2; i++) {
    double x = i ? kept.x1 : kept.x0, y = i ? kept.y1 : kept.y0;

    st_pen_line(pen, (StPoint){x, window.y0 - 2}, (StPoint){x, window.y0 - MARK});
    st_pen_line(pen, (StPoint){x, window.y1 + 2}, (StPoint){x, window.y1 + MARK});
    st_pen_line(pen, (StPoint){window.x0 - 2, y}, (StPoint){window.x0 - 2 * MARK, y});
    st_pen_line(pen, (StPoint){window.x1 + 2, y}, (StPoint){window.x1 + 2 * MARK, y});
  }
  st_pen_stroke(pen, 0x000000, 1, 0.4);
  /* These lie just inside the overlap, where the next tile covers them. */
  if (kept.x1 < window.x1)
    st_pen_line(pen, (StPoint){kept.x1 + 0.3, window.y0}, (StPoint){kept.x1 + 0.3, window.y1});
  if (kept.y1 < window.y1)
    st_pen_line(pen, (StPoint){window.x0, kept.y1 + 0.3}, (StPoint){window.x1, kept.y1 + 0.3});
  st_pen_dash(pen, 4, 4);
  st_pen_stroke(pen, ST_INK, 1, 0.4);
  st_pen_dash(pen, 0, 0);
}

/* `part` is of the table, in points, and `kept` is how much of it no other tile covers. */
static void
paint_part(StFlow *flow, const StSheet *sheet, const StTrueScale *subject, StRect part,
           StPoint kept)
{
  double left = flow->body.x0, top = flow->body.y0 + CAPTION + MARK;
  StRect window = {left, top, left + part.x1 - part.x0, top + part.y1 - part.y0};
  g_autoptr(PangoLayout) credit = lay_out_credit(sheet, st_flow_width(flow));

  paint_ground(&flow->pen, sheet, subject, window, (StPoint){part.x0, part.y0});
  paint_crop_marks(&flow->pen, window, (StRect){left, top, left + kept.x, top + kept.y});
  st_pen_layout(&flow->pen, (StPoint){left, window.y1 + MARK}, credit, &st_plain_font);
}

static void
write_caption(StFlow *flow, const char *name, const char *text)
{
  flow->y -= 4;
  st_flow_item(flow, name, text, &st_plain_font);
}

static const char *
name_tile(const StSheet *sheet, int row, int column)
{
  return st_sheet_format(sheet, "%d-%d", row + 1, column + 1);
}

static void
write_tile(const StSheet *sheet, const Tiling *tiling, const StTrueScale *subject, int row,
           int column)
{
  const char *name = st_sheet_format(sheet, _("Tile %s"), name_tile(sheet, row, column));
  gboolean east = column + 1 < tiling->columns, south = row + 1 < tiling->rows;
  StRect part = {column * tiling->step.x, row * tiling->step.y,
                 east ? (column + 1) * tiling->step.x + OVERLAP : tiling->table.x,
                 south ? (row + 1) * tiling->step.y + OVERLAP : tiling->table.y};
  StFlow flow = st_sheet_open(sheet, name, ST_PART_CUT_OUT | ST_PART_CONTINUED);

  write_caption(&flow, name,
                /* Translators: this follows the name of a tile, and names its neighbours. */
                st_sheet_format(sheet, _("· above: %s · left: %s · right: %s · below: %s"),
                                row > 0 ? name_tile(sheet, row - 1, column) : _("edge"),
                                column > 0 ? name_tile(sheet, row, column - 1) : _("edge"),
                                east ? name_tile(sheet, row, column + 1) : _("edge"),
                                south ? name_tile(sheet, row + 1, column) : _("edge")));
  paint_part(&flow, sheet, subject, part,
             (StPoint){part.x1 - part.x0 - (east ? OVERLAP : 0),
                       part.y1 - part.y0 - (south ? OVERLAP : 0)});
}

static void
paint_tile_grid(const StPen *pen, const StSheet *sheet, const Tiling *tiling, StRect box)
{
  double scale = (box.x1 - box.x0) / tiling->table.x;
  StPoint step = {tiling->step.x * scale, tiling->step.y * scale};
  StFont font = {MIN(step.x / 3.6, 11), ST_FIRE, .bold = TRUE, .halo = TRUE};

  for (int row = 0; row < tiling->rows; row++) {
    for (int column = 0; column < tiling->columns; column++) {
      StRect tile = {box.x0 + column * step.x, box.y0 + row * step.y,
                     column + 1 < tiling->columns ? box.x0 + (column + 1) * step.x : box.x1,
                     row + 1 < tiling->rows ? box.y0 + (row + 1) * step.y : box.y1};

      cairo_rectangle(pen->cr, tile.x0, tile.y0, tile.x1 - tile.x0, tile.y1 - tile.y0);
      st_pen_stroke(pen, ST_FIRE, 1, 0.6);
      /* A narrow last tile has its name beside the map. */
      st_pen_text(pen,
                  (StPoint){MAX(st_rect_centre(tile).x, tile.x0 + font.size * 1.4),
                            MAX(st_rect_centre(tile).y, tile.y0 + font.size * 0.7)},
                  name_tile(sheet, row, column), &font);
    }
  }
}

static void
write_index(const StSheet *sheet, const Tiling *tiling, const StTrueScale *subject)
{
  StFlow flow = st_sheet_open(sheet, subject->title, 0);
  gulong count = (gulong)(tiling->columns * tiling->rows);

  st_write_title(&flow, subject->title,
                 st_sheet_format(sheet,
                                 ngettext("%lu tile, %g across and %g down, at %s",
                                          "%lu tiles, %g across and %g down, at %s", count),
                                 count, tiling->columns, tiling->rows, st_sheet_scale(sheet)),
                 NULL);
  st_flow_item(&flow, "1.",
               sheet->pack->options->duplex
                   ? _("Print the tiles at 100%, and measure the bar at the foot of one.")
                   /* xgettext:no-c-format */
                   : _("Print the tiles at 100% on one side of the paper, and measure the bar at "
                       "the foot of one."),
               &st_plain_font);
  st_flow_item(
      &flow, "2.",
      _("Cut the top and the left off each tile, along its crop marks. A tile’s name is its "
        "row, then its column."),
      &st_plain_font);
  st_flow_item(
      &flow, "3.",
      _("Start with 1-1. Glue each tile over the 10 mm overlap of those above it and to its "
        "left, up to their dashed lines."),
      &st_plain_font);
  flow.y += 4;
  /* Room for the names of a narrow last row, and for the credit. */
  StRect box = st_place_map(&flow, sheet->map, NULL, 40);

  subject->paint_small(&flow.pen, sheet, box, subject->data);
  paint_tile_grid(&flow.pen, sheet, tiling, box);
  flow.y += 10;
  if (sheet->map->credit)
    st_flow_text(&flow, sheet->map->credit, &st_note_font);
}

static void
write_poster(const StSheet *sheet, const StTrueScale *subject, StPoint table)
{
  StFlow flow = st_sheet_open_sized(sheet, subject->title, ST_PART_CUT_OUT, poster_size(sheet));

  write_caption(&flow, subject->title,
                /* Translators: this follows "Table map". */
                st_sheet_format(sheet, _("· %g × %s inside the crop marks · %s"),
                                st_sheet_amount(sheet, sheet->map->width),
                                st_sheet_on_table(sheet, sheet->map->height),
                                st_sheet_scale(sheet)));
  paint_part(&flow, sheet, subject, (StRect){0, 0, table.x, table.y}, table);
}

void
st_write_true_scale(const StSheet *sheet, const StTrueScale *subject)
{
  Tiling tiling = tiling_of(sheet);

  if (subject->as_poster) {
    write_poster(sheet, subject, tiling.table);
    return;
  }
  write_index(sheet, &tiling, subject);
  for (int row = 0; row < tiling.rows; row++)
    for (int column = 0;
         column < tiling.columns && !st_page_writer_has_stopped(sheet->pack->writer); column++)
      write_tile(sheet, &tiling, subject, row, column);
}
