#include "print/flow-private.h"

#include <string.h>

/* One row's cells, and how many lines of each have been written. */
typedef struct {
  GPtrArray *layouts;
  int *lines;
  double height;
} Row;

static void
row_clear(Row *row)
{
  g_ptr_array_unref(row->layouts);
  g_free(row->lines);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Row, row_clear)

static double
padding_of(const StTable *table)
{
  return table->flow->compact ? 1.2 : 4;
}

static double
indent_of(const StTable *table)
{
  return table->flow->compact ? 2 : 3;
}

static Row
row_new(const StTable *table, const char *const *cells, StFont font)
{
  Row row = {g_ptr_array_new_with_free_func(g_object_unref), g_new0(int, table->n_columns), 0};
  gboolean bold = font.bold;

  for (guint i = 0; i < table->n_columns; i++) {
    const StColumn *column = &table->columns[i];
    char style = table->styles[MIN(i, strlen(table->styles) - 1)];

    font.bold = bold || g_ascii_isupper(style);

    PangoLayout *layout =
        st_layout_new_wrapped(cells ? cells[i] : column->title, &font,
                              st_flow_width(table->flow) * column->share - 2 * indent_of(table));

    if (g_ascii_tolower(style) == 'c')
      pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    layout = st_paragraph_cache_exchange(table->flow->paragraphs, layout, &font);
    row.height = MAX(row.height, st_layout_size(layout).y + 2 * padding_of(table));
    g_ptr_array_add(row.layouts, layout);
  }
  return row;
}

/* Writes what fits of each cell. Returns whether they are all finished. */
static gboolean
write_cells(const StTable *table, Row *row)
{
  StFlow *flow = table->flow;
  StPoint at = {flow->body.x0 + indent_of(table), flow->y + padding_of(table)};
  gboolean finished = TRUE;

  for (guint i = 0; i < table->n_columns; i++) {
    PangoLayout *layout = row->layouts->pdata[i];
    int n_lines = pango_layout_get_line_count(layout);
    double end = st_flow_write_lines(flow, layout, ST_INK, at, INFINITY, &row->lines[i], n_lines);

    flow->y = MAX(flow->y, end + padding_of(table));
    finished &= row->lines[i] == n_lines;
    at.x += st_flow_width(flow) * table->columns[i].share;
  }
  return finished;
}

static void
write_titles(const StTable *table)
{
  StFlow *flow = table->flow;
  gboolean titled = FALSE;

  for (guint i = 0; i < table->n_columns; i++)
    titled |= table->columns[i].title != NULL;
  if (!titled)
    return;

  g_auto(Row) row = row_new(table, NULL, (StFont){flow->compact ? 7 : 8, .bold = TRUE});

  if (!st_pen_saves_ink(&flow->pen)) {
    cairo_rectangle(flow->pen.cr, flow->body.x0, flow->y, st_flow_width(flow), row.height);
    st_pen_fill(&flow->pen, ST_SHADE, 1);
  }
  write_cells(table, &row);
  st_flow_rule(flow, ST_INK, 0.6);
}

StTable
st_table_begin(StFlow *flow, const StColumn *columns, guint n_columns)
{
  return st_table_begin_styled(flow, columns, n_columns, "l");
}

StTable
st_table_begin_styled(StFlow *flow, const StColumn *columns, guint n_columns, const char *styles)
{
  StTable table = {flow, columns, n_columns, styles};

  st_flow_pass_aside(flow);
  st_flow_need(flow, flow->compact ? 36 : 56);
  write_titles(&table);
  return table;
}

StRect
st_table_row(StTable *table, const char *const *cells, double least_height)
{
  StFlow *flow = table->flow;
  g_auto(Row) row = row_new(table, cells, (StFont){.size = flow->compact ? 7.8 : 9.5});

  /* Only a row that is too tall for half a page is split. */
  if (st_flow_need(flow, MAX(least_height, MIN(row.height, (flow->whole.y1 - flow->whole.y0) / 2))))
    write_titles(table);

  double top = flow->y;

  /* Short text beside a picture does not hug the line above. */
  flow->y += CLAMP((least_height - row.height) / 2, 0, 3);
  while (!write_cells(table, &row) && !st_flow_has_stopped(flow)) {
    st_flow_new_column(flow);
    write_titles(table);
    top = flow->y;
  }
  flow->y = MAX(flow->y, top + least_height);
  st_flow_rule(flow, ST_RULE, 0.4);
  return (StRect){flow->body.x0, top, flow->body.x0 + st_flow_width(flow) * table->columns[0].share,
                  top + least_height};
}

StRect
st_table_cell(const StTable *table, StRect first, guint column)
{
  for (guint i = 1; i <= column; i++) {
    first.x0 = first.x1;
    first.x1 += st_flow_width(table->flow) * table->columns[i].share;
  }
  return first;
}
