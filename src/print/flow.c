#include "print/flow.h"

#include <glib/gi18n.h>
#include <langinfo.h>

enum {
  MARGIN = 42,
  HEADER = 26,
  FOOTER = 16,
  CELL_PADDING = 4,
  RULE = 0xB8B0A0
};

const char *const st_paper_names[] = {"a4", "letter", "a3", NULL};

static const StFont small_font = {.size = 8, .colour = ST_FADED_INK};
static const StFont cell_font = {.size = 9.5, .colour = ST_INK};

StPoint
st_paper_size(StPaper paper)
{
  static const StPoint millimetres[] = {{210, 297}, {215.9, 279.4}, {297, 420}};

  return (StPoint){millimetres[paper].x * 72 / 25.4, millimetres[paper].y * 72 / 25.4};
}

StPaper
st_paper_of_locale(void)
{
#ifdef __GLIBC__
  /* This item is a number in a pointer's place. */
  union {
    const char *text;
    unsigned int millimetres;
  } width = {nl_langinfo(_NL_PAPER_WIDTH)};

  if (width.millimetres == 216)
    return ST_PAPER_LETTER;
#endif
  return ST_PAPER_A4;
}

static double
width_of(const StFlow *flow)
{
  return flow->body.x1 - flow->body.x0;
}

static PangoLayout *
layout_to_width(const char *text, const StFont *font, double width)
{
  PangoLayout *layout = st_layout_new(text, font);

  pango_layout_set_width(layout, pango_units_from_double(width));
  return layout;
}

/* One line at the left or the right, shortened to its share of the width. */
static void
write_margin(const StFlow *flow, const char *text, const StFont *font, double y, double share,
             PangoAlignment side)
{
  g_autoptr(PangoLayout) layout = layout_to_width(text, font, width_of(flow) * share);

  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment(layout, side);
  st_pen_layout(
      &flow->pen,
      (StPoint){side == PANGO_ALIGN_LEFT ? flow->body.x0 : flow->body.x1 - width_of(flow) * share,
                y},
      layout, font);
}

static void
rule_off(const StFlow *flow, double y, StColour colour, double width)
{
  st_pen_line(&flow->pen, (StPoint){flow->body.x0, y}, (StPoint){flow->body.x1, y});
  st_pen_stroke(&flow->pen, colour, 1, width);
}

static void
start_page(StFlow *flow)
{
  g_autofree char *number = g_strdup_printf(_("Page %u"), ++flow->page);

  write_margin(flow, flow->title, &small_font, flow->body.y0 - HEADER, 0.5, PANGO_ALIGN_LEFT);
  write_margin(flow, flow->owner, &(StFont){8, ST_FIRE, .bold = TRUE}, flow->body.y0 - HEADER, 0.48,
               PANGO_ALIGN_RIGHT);
  rule_off(flow, flow->body.y0 - HEADER + 14, RULE, 0.5);
  write_margin(flow, flow->footer, &small_font, flow->body.y1 + 8, 0.85, PANGO_ALIGN_LEFT);
  write_margin(flow, number, &small_font, flow->body.y1 + 8, 0.14, PANGO_ALIGN_RIGHT);
  flow->y = flow->body.y0;
}

StFlow
st_flow_begin(cairo_t *cr, StPaper paper, const char *title, const char *owner, const char *footer)
{
  StPoint size = st_paper_size(paper);
  StFlow flow = {
      .pen = {cr, 1},
      .body = {MARGIN, MARGIN - 10 + HEADER, size.x - MARGIN, size.y - MARGIN + 10 - FOOTER},
      .title = title,
      .owner = owner,
      .footer = footer};

  start_page(&flow);
  return flow;
}

void
st_flow_new_page(StFlow *flow)
{
  cairo_show_page(flow->pen.cr);
  start_page(flow);
}

gboolean
st_flow_need(StFlow *flow, double height)
{
  if (flow->y + height <= flow->body.y1 || flow->y == flow->body.y0)
    return FALSE;
  st_flow_new_page(flow);
  return TRUE;
}

/* Writes lines from `*line` on at `y`, as many as fit on the page. Returns where they end. */
static double
write_lines(const StFlow *flow, PangoLayout *layout, const StFont *font, StPoint at, int *line)
{
  g_autoptr(PangoLayoutIter) lines = pango_layout_get_iter(layout);
  int first = *line;

  for (int skip = 0; skip < first; skip++)
    pango_layout_iter_next_line(lines);
  st_pen_colour(&flow->pen, font->colour, 1);
  for (; *line < pango_layout_get_line_count(layout); ++*line, pango_layout_iter_next_line(lines)) {
    PangoRectangle extent;

    pango_layout_iter_get_line_extents(lines, NULL, &extent);
    if (at.y + pango_units_to_double(extent.height) > flow->body.y1 &&
        (*line > first || at.y > flow->body.y0))
      break;
    cairo_move_to(flow->pen.cr, at.x + pango_units_to_double(extent.x),
                  at.y + pango_units_to_double(pango_layout_iter_get_baseline(lines) - extent.y));
    pango_cairo_show_layout_line(flow->pen.cr, pango_layout_iter_get_line_readonly(lines));
    at.y += pango_units_to_double(extent.height);
  }
  cairo_new_path(flow->pen.cr);
  return at.y;
}

void
st_flow_text(StFlow *flow, const char *text, const StFont *font)
{
  g_auto(GStrv) paragraphs = g_strsplit(text ? text : "", "\n", -1);

  for (guint i = 0; paragraphs[i]; i++) {
    g_autoptr(PangoLayout) layout = layout_to_width(paragraphs[i], font, width_of(flow));
    int line = 0;

    for (;;) {
      flow->y = write_lines(flow, layout, font, (StPoint){flow->body.x0, flow->y}, &line);
      if (line == pango_layout_get_line_count(layout))
        break;
      st_flow_new_page(flow);
    }
    flow->y += 4;
  }
}

void
st_flow_heading(StFlow *flow, const char *text)
{
  if (!st_flow_need(flow, 90) && flow->y > flow->body.y0)
    flow->y += 8;
  st_flow_text(flow, text, &(StFont){13, ST_INK, .bold = TRUE, .serif = TRUE});
}

static void
lay_out_cells(const StTable *table, const char *const *cells, const StFont *font,
              GPtrArray *layouts, double *height)
{
  for (guint i = 0; i < table->n_columns; i++) {
    PangoLayout *layout = layout_to_width(
        cells[i], font, width_of(table->flow) * table->columns[i].share - CELL_PADDING);

    *height = MAX(*height, st_layout_size(layout).y + 2 * CELL_PADDING);
    g_ptr_array_add(layouts, layout);
  }
}

/* Writes what fits of each cell. Returns whether they are all finished. */
static gboolean
write_cells(const StTable *table, GPtrArray *layouts, const StFont *font, int *lines)
{
  StFlow *flow = table->flow;
  StPoint at = {flow->body.x0, flow->y + CELL_PADDING};
  gboolean finished = TRUE;

  for (guint i = 0; i < table->n_columns; i++) {
    double end = write_lines(flow, layouts->pdata[i], font, at, &lines[i]);

    flow->y = MAX(flow->y, end + CELL_PADDING);
    finished &= lines[i] == pango_layout_get_line_count(layouts->pdata[i]);
    at.x += width_of(flow) * table->columns[i].share;
  }
  return finished;
}

static void
write_titles(const StTable *table)
{
  const StFont font = {8.5, ST_FADED_INK, .bold = TRUE};
  g_autoptr(GPtrArray) layouts = g_ptr_array_new_with_free_func(g_object_unref);
  g_autofree const char **titles = g_new(const char *, table->n_columns);
  g_autofree int *lines = g_new0(int, table->n_columns);
  double height = 0;

  for (guint i = 0; i < table->n_columns; i++)
    titles[i] = table->columns[i].title;
  lay_out_cells(table, titles, &font, layouts, &height);
  write_cells(table, layouts, &font, lines);
  rule_off(table->flow, table->flow->y, ST_INK, 0.8);
}

StTable
st_table_begin(StFlow *flow, const StColumn *columns, guint n_columns)
{
  StTable table = {flow, columns, n_columns};

  st_flow_need(flow, 60);
  write_titles(&table);
  return table;
}

StRect
st_table_row(StTable *table, const char *const *cells, double least_height)
{
  StFlow *flow = table->flow;
  g_autoptr(GPtrArray) layouts = g_ptr_array_new_with_free_func(g_object_unref);
  g_autofree int *lines = g_new0(int, table->n_columns);
  double height = least_height;

  lay_out_cells(table, cells, &cell_font, layouts, &height);
  /* Only a row that is too tall for half a page is split. */
  if (st_flow_need(flow, MIN(height, (flow->body.y1 - flow->body.y0) / 2)))
    write_titles(table);

  double top = flow->y;

  while (!write_cells(table, layouts, &cell_font, lines)) {
    st_flow_new_page(flow);
    write_titles(table);
    top = flow->y;
  }
  flow->y = MAX(flow->y, top + least_height);
  rule_off(flow, flow->y, RULE, 0.4);
  return (StRect){flow->body.x0, top, flow->body.x0 + width_of(flow) * table->columns[0].share,
                  top + least_height};
}
