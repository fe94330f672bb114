#include "print/flow-private.h"

#include "base/arrays.h"
#include "base/limits.h"
#include "base/prose.h"

#include <string.h>

enum {
  GUTTER = 16,
  SHORTEST_COLUMN = 44,
  MOST_BALANCED = 6000 /* points of text in one column */
};

double
st_flow_column_start(const StFlow *flow, guint n_columns, guint column)
{
  return flow->whole.x0 + column * (flow->whole.x1 - flow->whole.x0 + GUTTER) / n_columns;
}

static double
top_of(const StFlow *flow, guint column)
{
  double middle = st_flow_column_start(flow, 2 * flow->n_columns, 2 * column + 1);

  return middle > flow->figure.x0 && middle < flow->figure.x1 ? flow->figure.y1 : flow->top;
}

/* Where this column ends, if those after it are to end there too. */
static double
level_of(const StFlow *flow)
{
  double sum = flow->to_balance, alone = flow->body.y0 + flow->to_balance;

  /* A few lines are not sent on to start a column of their own. */
  if (alone < MAX(flow->figure.y1, flow->body.y0) + SHORTEST_COLUMN)
    return INFINITY;
  for (guint column = flow->column; column < flow->n_columns; column++)
    sum += top_of(flow, column);
  sum = sum / (flow->n_columns - flow->column) + 9;
  return MAX(sum, MAX(flow->figure.y1, flow->body.y0 + SHORTEST_COLUMN));
}

static void
enter_column(StFlow *flow, guint column)
{
  flow->column = column;
  flow->body =
      (StRect){st_flow_column_start(flow, flow->n_columns, column), top_of(flow, column),
               st_flow_column_start(flow, flow->n_columns, column + 1) - GUTTER, flow->whole.y1};
  if (flow->to_balance > 0 && column + 1 < flow->n_columns)
    flow->body.y1 = fmin(flow->body.y1, level_of(flow));
  flow->aside = (StRect){0};
  flow->y = flow->body.y0;
}

static void
measure_page(StFlow *flow)
{
  StRect body = st_margins_body(&flow->margins, flow->size);
  double zoom = flow->fit.zoom;

  flow->whole = (StRect){body.x0 / zoom, body.y0 / zoom, body.x1 / zoom,
                         (body.y0 + (body.y1 - body.y0) * flow->fit.depth) / zoom};
}

static void
start_page(StFlow *flow)
{
  flow->pen.cr = st_page_writer_start_page(flow->writer, flow->size);
  flow->page = st_page_writer_count(flow->writer);
  if (!st_flow_is_trial(flow))
    st_paint_margins(&flow->pen, &flow->margins, flow->size, flow->page);
  cairo_scale(flow->pen.cr, flow->fit.zoom, flow->fit.zoom);
  flow->deepest = 0;
  flow->figure = (StRect){0};
  flow->top = flow->whole.y0;
  enter_column(flow, 0);
}

void
st_flow_new_page(StFlow *flow)
{
  if (flow->margins.cover || flow->fit.zoom != flow->next_fit.zoom ||
      flow->fit.depth != flow->next_fit.depth) {
    flow->margins.cover = FALSE;
    flow->fit = flow->next_fit;
    measure_page(flow);
  }
  start_page(flow);
}

StFlow
st_flow_open_fitted(StPageWriter *writer, StPoint size, const StMargins *margins, StFit fit)
{
  StFlow flow = {.pen = {NULL, 1},
                 .writer = writer,
                 .margins = *margins,
                 .size = size,
                 .fit = fit,
                 .next_fit = fit,
                 .n_columns = 1};

  measure_page(&flow);
  start_page(&flow);
  return flow;
}

StFlow
st_flow_open(StPageWriter *writer, StPoint size, const StMargins *margins)
{
  return st_flow_open_fitted(writer, size, margins, ST_FULL_SIZE);
}

void
st_flow_new_column(StFlow *flow)
{
  flow->deepest = MAX(flow->deepest, MAX(flow->y, flow->aside.y1));
  flow->to_balance -= flow->y - flow->body.y0;
  if (flow->column + 1 < flow->n_columns)
    enter_column(flow, flow->column + 1);
  else
    st_flow_new_page(flow);
}

gboolean
st_flow_need(StFlow *flow, double height)
{
  gboolean moved = FALSE;

  for (; flow->y + height > flow->body.y1 && flow->y > flow->whole.y0; moved = TRUE) {
    /* A column that ends early, to be level with the next, stretches for what mostly fits. */
    if (flow->to_balance > 0 && flow->y + height <= flow->whole.y1 &&
        (flow->y + height / 2 <= flow->body.y1 || flow->y == flow->body.y0)) {
      flow->body.y1 = flow->y + height;
      break;
    }
    st_flow_new_column(flow);
  }
  return moved;
}

static void
note_fill(const StFlow *flow, double y)
{
  st_page_writer_note_fill(flow->writer, (y - flow->whole.y0) * flow->fit.depth /
                                             (flow->whole.y1 - flow->whole.y0));
}

void
st_flow_advance(StFlow *flow, double height)
{
  flow->y += height;
  note_fill(flow, flow->y);
}

gboolean
st_flow_is_trial(const StFlow *flow)
{
  return st_page_writer_is_trial(flow->writer);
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
  flow->top = MAX(flow->y, flow->deepest);
  enter_column(flow, 0);
  if (n_columns == 1)
    flow->body = flow->whole;
}

void
st_flow_in_columns(StFlow *flow, guint n_columns, StRect figure,
                   void (*write)(StFlow *flow, gconstpointer data), gconstpointer data)
{
  g_autoptr(StPageWriter) trial = st_page_writer_new_trial(1);
  StFlow galley = {.pen = {NULL, 1},
                   .compact = flow->compact,
                   .writer = trial,
                   .paragraphs = flow->paragraphs,
                   .fit = ST_FULL_SIZE,
                   .next_fit = ST_FULL_SIZE,
                   .whole = {flow->whole.x0, 0, st_flow_column_start(flow, n_columns, 1) - GUTTER,
                             MOST_BALANCED},
                   .n_columns = 1};

  start_page(&galley);
  write(&galley, data);
  flow->to_balance = st_flow_has_stopped(&galley) ? 0 : galley.y;
  flow->figure = figure;
  st_flow_set_columns(flow, n_columns);
  flow->deepest = figure.y1;
  write(flow, data);
  flow->to_balance = 0;
  flow->figure = (StRect){0};
  st_flow_set_columns(flow, 1);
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
                    double stop, int *line, int end)
{
  g_autoptr(PangoLayoutIter) lines = pango_layout_get_iter(layout);
  int first = *line;

  for (int skip = 0; skip < first; skip++)
    pango_layout_iter_next_line(lines);
  st_pen_colour(&flow->pen, colour, 1);
  for (; *line < end && at.y < stop; ++*line, pango_layout_iter_next_line(lines)) {
    PangoRectangle extent;

    pango_layout_iter_get_line_extents(lines, NULL, &extent);
    if (at.y + pango_units_to_double(extent.height) > flow->body.y1 &&
        (*line > first || at.y > flow->whole.y0))
      break;
    cairo_move_to(flow->pen.cr, at.x + pango_units_to_double(extent.x),
                  at.y + pango_units_to_double(pango_layout_iter_get_baseline(lines) - extent.y));
    if (!st_flow_is_trial(flow))
      pango_cairo_show_layout_line(flow->pen.cr, pango_layout_iter_get_line_readonly(lines));
    at.y += pango_units_to_double(extent.height);
  }
  cairo_new_path(flow->pen.cr);
  note_fill(flow, at.y);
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
dup_styled(const StFlow *flow, const Rest *rest, const char *piece, const StFont *font,
           double width)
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
  return st_paragraph_cache_exchange(flow->paragraphs, layout, font);
}

/* In level columns, a paragraph's last line does not start the next. */
static gboolean
stretch_for_last_line(StFlow *flow, PangoLayout *layout, int line)
{
  int n = pango_layout_get_line_count(layout);
  double end = flow->y + st_layout_size(layout).y / n + 1;

  if (line == 0 || line + 1 < n || end <= flow->body.y1 || end > flow->whole.y1)
    return FALSE;
  flow->body.y1 = end;
  return TRUE;
}

/* Writes a piece for as long as the width stays the same. If more follows, its last line is left
 * to be filled up by that. Returns the bytes written. */
static gsize
write_at_one_width(StFlow *flow, const Rest *rest, const char *text, const StFont *font)
{
  double width = free_width(flow);
  g_autoptr(PangoLayout) layout = dup_styled(flow, rest, text, font, width);
  int line = 0, n = pango_layout_get_line_count(layout);
  int end = n > 1 && rest->text[strlen(text)] ? n - 1 : n;

  while (!st_flow_has_stopped(flow)) {
    double stop = flow->y < flow->aside.y1 ? flow->aside.y1 : INFINITY;

    flow->y =
        st_flow_write_lines(flow, layout, font->colour,
                            (StPoint){flow->body.x0 + rest->indent, flow->y}, stop, &line, end);
    if (line == end)
      break;
    if (flow->y < stop && !stretch_for_last_line(flow, layout, line))
      st_flow_new_column(flow);
    if (fabs(free_width(flow) - width) > 1)
      break;
  }
  return line < n ? (gsize)pango_layout_get_line_readonly(layout, line)->start_index : strlen(text);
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

/* Pango shapes all the rest of a word again for each line that it breaks off, so a long one is
 * given to it a few lines at a time: a byte for each point of the width. */
static char *
dup_next_piece(const char *text, double width)
{
  gsize length = strnlen(text, (gsize)CLAMP(width, 100, ST_MAX_LAYOUT_BYTES));

  if (!text[length] || memchr(text, ' ', length))
    return st_text_dup_first_piece(text);
  return g_strndup(text, (gsize)(g_utf8_prev_char(text + length) - text));
}

static void
write_paragraph(StFlow *flow, Rest rest, const StFont *font)
{
  do {
    g_autofree char *piece = dup_next_piece(rest.text, free_width(flow));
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
  g_autoptr(PangoLayout) layout = dup_styled(flow, &rest, whole, font, free_width(flow));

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
