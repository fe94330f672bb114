#include "print/flow-private.h"

#include "base/arrays.h"
#include "base/limits.h"
#include "base/prose.h"

#include <string.h>

enum {
  GUTTER = 16
};

static void
enter_column(StFlow *flow, guint column, double top)
{
  double pitch = (flow->whole.x1 - flow->whole.x0 + GUTTER) / flow->n_columns;
  double left = flow->whole.x0 + column * pitch;

  flow->column = column;
  flow->body = (StRect){left, top, left + pitch - GUTTER, flow->whole.y1};
  flow->aside = (StRect){0};
  flow->y = top;
}

void
st_flow_new_page(StFlow *flow)
{
  flow->pen.cr = st_page_writer_start_page(flow->writer, flow->size);
  flow->page = st_page_writer_count(flow->writer);
  st_paint_margins(&flow->pen, &flow->margins, flow->size, flow->page);
  flow->deepest = 0;
  enter_column(flow, 0, flow->whole.y0);
}

StFlow
st_flow_open(StPageWriter *writer, StPoint size, const StMargins *margins)
{
  StFlow flow = {.pen = {NULL, 1},
                 .writer = writer,
                 .margins = *margins,
                 .size = size,
                 .whole = st_margins_body(margins, size),
                 .n_columns = 1};

  st_flow_new_page(&flow);
  return flow;
}

void
st_flow_new_column(StFlow *flow)
{
  flow->deepest = MAX(flow->deepest, MAX(flow->y, flow->aside.y1));
  if (flow->column + 1 < flow->n_columns)
    enter_column(flow, flow->column + 1, flow->body.y0);
  else
    st_flow_new_page(flow);
}

gboolean
st_flow_need(StFlow *flow, double height)
{
  gboolean moved = FALSE;

  for (; flow->y + height > flow->body.y1 && flow->y > flow->whole.y0; moved = TRUE)
    st_flow_new_column(flow);
  return moved;
}

gboolean
st_flow_has_stopped(const StFlow *flow)
{
  return st_page_writer_has_stopped(flow->writer);
}

void
st_flow_set_columns(StFlow *flow, guint n_columns)
{
  st_flow_pass_aside(flow);
  flow->n_columns = n_columns;
  enter_column(flow, 0, MAX(flow->y, flow->deepest));
  if (n_columns == 1)
    flow->body = flow->whole;
}

StRect
st_flow_set_aside(StFlow *flow, StPoint size)
{
  st_flow_pass_aside(flow);
  st_flow_need(flow, size.y);

  StRect box = {flow->body.x1 - size.x, flow->y, flow->body.x1, flow->y + size.y};

  flow->aside = (StRect){box.x0 - GUTTER, box.y0, box.x1, box.y1 + 6};
  return box;
}

void
st_flow_pass_aside(StFlow *flow)
{
  flow->y = MAX(flow->y, flow->aside.y1);
}

/* The width that is left here, beside a box that was set aside. */
static double
free_width(const StFlow *flow)
{
  return (flow->y < flow->aside.y1 ? flow->aside.x0 : flow->body.x1) - flow->body.x0;
}

void
st_flow_rule(const StFlow *flow, StColour colour, double width)
{
  st_pen_line(&flow->pen, (StPoint){flow->body.x0, flow->y},
              (StPoint){flow->body.x0 + free_width(flow), flow->y});
  st_pen_stroke(&flow->pen, colour, 1, width);
}

PangoLayout *
st_layout_new_wrapped(const char *text, const StFont *font, double width)
{
  PangoLayout *layout = st_layout_new(text, font);

  pango_layout_set_width(layout, pango_units_from_double(MAX(width, 1)));
  return layout;
}

double
st_flow_write_lines(const StFlow *flow, PangoLayout *layout, StColour colour, StPoint at,
                    double stop, int *line)
{
  g_autoptr(PangoLayoutIter) lines = pango_layout_get_iter(layout);
  int first = *line;

  for (int skip = 0; skip < first; skip++)
    pango_layout_iter_next_line(lines);
  st_pen_colour(&flow->pen, colour, 1);
  for (; *line < pango_layout_get_line_count(layout) && at.y < stop;
       ++*line, pango_layout_iter_next_line(lines)) {
    PangoRectangle extent;

    pango_layout_iter_get_line_extents(lines, NULL, &extent);
    if (at.y + pango_units_to_double(extent.height) > flow->body.y1 &&
        (*line > first || at.y > flow->whole.y0))
      break;
    cairo_move_to(flow->pen.cr, at.x + pango_units_to_double(extent.x),
                  at.y + pango_units_to_double(pango_layout_iter_get_baseline(lines) - extent.y));
    pango_cairo_show_layout_line(flow->pen.cr, pango_layout_iter_get_line_readonly(lines));
    at.y += pango_units_to_double(extent.height);
  }
  cairo_new_path(flow->pen.cr);
  return at.y;
}

/* What is left to write of a paragraph. */
typedef struct {
  const char *text;
  guint done; /* the bytes before `text`, which the spans count too */
  const StSpan *spans;
  guint n_spans;
  double indent;
} Rest;

static PangoLayout *
dup_styled(const Rest *rest, const char *piece, const StFont *font, double width)
{
  PangoLayout *layout = st_layout_new_wrapped(piece, font, width - rest->indent);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  gsize end = rest->done + strlen(piece);

  for (guint i = 0; i < rest->n_spans; i++) {
    const StSpan *span = &rest->spans[i];

    if (span->end <= rest->done || span->start >= end)
      continue;

    PangoAttribute *style = span->bold ? pango_attr_weight_new(PANGO_WEIGHT_BOLD)
                                       : pango_attr_style_new(PANGO_STYLE_ITALIC);

    style->start_index = MAX(span->start, rest->done) - rest->done;
    style->end_index = span->end - rest->done;
    pango_attr_list_insert(attributes, style);
  }
  pango_layout_set_attributes(layout, attributes);
  return layout;
}

/* Writes for as long as the width stays the same. Returns the bytes written. */
static gsize
write_at_one_width(StFlow *flow, const Rest *rest, const char *text, const StFont *font)
{
  double width = free_width(flow);
  g_autoptr(PangoLayout) layout = dup_styled(rest, text, font, width);
  int line = 0;

  while (!st_flow_has_stopped(flow)) {
    double stop = flow->y < flow->aside.y1 ? flow->aside.y1 : INFINITY;

    flow->y = st_flow_write_lines(flow, layout, font->colour,
                                  (StPoint){flow->body.x0 + rest->indent, flow->y}, stop, &line);
    if (line == pango_layout_get_line_count(layout))
      break;
    if (flow->y < stop)
      st_flow_new_column(flow);
    if (fabs(free_width(flow) - width) > 1)
      return (gsize)pango_layout_get_line_readonly(layout, line)->start_index;
  }
  return strlen(text);
}

char *
st_text_dup_first_piece(const char *text)
{
  gsize length = strnlen(text, ST_MAX_LAYOUT_BYTES);
  const char *space = text[length] ? g_strrstr_len(text, (gssize)length, " ") : NULL;

  if (space)
    length = (gsize)(space + 1 - text);
  while (length > 1 && (text[length] & 0xC0) == 0x80)
    length--;
  return g_strndup(text, length);
}

static void
write_paragraph(StFlow *flow, Rest rest, const StFont *font)
{
  do {
    g_autofree char *piece = st_text_dup_first_piece(rest.text);
    gsize written = write_at_one_width(flow, &rest, piece, font);

    rest.text += written;
    rest.done += (guint)written;
  } while (*rest.text && !st_flow_has_stopped(flow));
  flow->y += flow->compact ? 2 : 4;
}

/* It hangs to the left of the item. Returns the item's indent. */
static double
write_bullet(StFlow *flow, const StParagraph *item, const StFont *font)
{
  g_autoptr(PangoLayout) bullet = st_layout_new(item->bullet, font);
  StPoint size = st_layout_size(bullet);
  double left = item->depth * font->size * 1.3;

  st_flow_need(flow, size.y);
  st_pen_layout(&flow->pen, (StPoint){flow->body.x0 + left, flow->y}, bullet, font);
  return left + MAX(size.x + font->size * 0.45, font->size * 1.1);
}

void
st_flow_prose(StFlow *flow, const char *prose, const StFont *font)
{
  g_autoptr(GArray) paragraphs = st_prose_parse(prose);

  for (ST_ITEMS(const StParagraph, paragraph, paragraphs)) {
    Rest rest = {paragraph->text, 0, (const StSpan *)paragraph->spans->data, paragraph->spans->len,
                 0};

    if (st_flow_has_stopped(flow))
      break;
    if (paragraph->bullet)
      rest.indent = write_bullet(flow, paragraph, font);
    write_paragraph(flow, rest, font);
  }
}

void
st_flow_text(StFlow *flow, const char *text, const StFont *font)
{
  g_auto(GStrv) paragraphs = g_strsplit(text ? text : "", "\n", -1);

  for (guint i = 0; paragraphs[i] && !st_flow_has_stopped(flow); i++)
    write_paragraph(flow, (Rest){.text = paragraphs[i]}, font);
}

void
st_flow_item(StFlow *flow, const char *lead, const char *text, const StFont *font)
{
  g_autofree char *whole = g_strjoin(" ", lead, text, NULL);
  const Rest rest = {whole, 0, &(StSpan){0, (guint)strlen(lead), TRUE}, 1, 0};
  g_autoptr(PangoLayout) layout = dup_styled(&rest, whole, font, free_width(flow));

  /* A short one is not split. */
  st_flow_need(flow, MIN(st_layout_size(layout).y, font->size * 7));
  write_paragraph(flow, rest, font);
}

void
st_flow_heading_over(StFlow *flow, const char *text, double following)
{
  double size = flow->compact ? 10.5 : 12.5, gap = flow->compact ? 5 : 7;

  if (!st_flow_need(flow, gap + size * 2 + following) && flow->y > flow->body.y0)
    flow->y += gap;
  st_flow_text(flow, text, &(StFont){size, ST_INK, .bold = TRUE, .serif = TRUE});
  flow->y -= flow->compact ? 2 : 3.5;
  st_flow_rule(flow, ST_INK, 0.6);
  flow->y += flow->compact ? 3 : 4.5;
}

void
st_flow_heading(StFlow *flow, const char *text)
{
  st_flow_heading_over(flow, text, flow->compact ? 36 : 56);
}
