#include "import/tables/collector.h"

#include "base/arrays.h"
#include "base/csv-writer.h"
#include "base/text.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  guint line, column, last;
} Merge;

static void
free_table(gpointer data)
{
  StTable *table = data;

  g_free(table->name);
  st_csv_free(table->csv);
  g_hash_table_unref(table->levels);
  g_free(table);
}

void
st_collector_init(StCollector *self, const char *file, StProgress *progress, StProblems *problems)
{
  *self =
      (StCollector){file, progress, problems, .tables = g_ptr_array_new_with_free_func(free_table),
                    .merges = g_array_new(FALSE, FALSE, sizeof(Merge))};
}

void
st_collector_fail(StCollector *self, guint line, const char *format, ...)
{
  va_list args;

  if (self->failed)
    return;
  va_start(args, format);
  st_problems_take(self->problems, (StProblem){ST_ERROR, g_intern_string(self->file), line,
                                               g_strdup_vprintf(format, args), NULL, NULL, NULL});
  va_end(args);
  self->failed = TRUE;
}

/* Repeats and shared texts let a small file stand for a huge table, so each use counts. */
static gboolean
spend(StCollector *self, guint line, gsize cells, gsize bytes)
{
  self->n_cells += cells;
  self->n_bytes += bytes;
  if (self->n_rows > ST_MAX_CSV_ROWS || self->n_cells > ST_MAX_WORKBOOK_CELLS ||
      self->n_bytes > (gsize)ST_MAX_CSV_MEGABYTES << 20)
    st_collector_fail(self, line,
                      _("The workbook passes the limit of %d rows, %d cells or %d MB of text. Copy "
                        "the list to a workbook of its own."),
                      ST_MAX_CSV_ROWS, ST_MAX_WORKBOOK_CELLS, ST_MAX_CSV_MEGABYTES);
  return !self->failed;
}

static void
set_cell(StCollector *self, StCsvRow *row, guint column, const char *text)
{
  if (!spend(self, row->line, column < row->n_cells ? 1 : column + 1 - row->n_cells, strlen(text)))
    return;
  if (column >= row->n_cells)
    row->cells = g_renew(const char *, row->cells, column + 1);
  while (row->n_cells <= column)
    row->cells[row->n_cells++] = "";
  row->cells[column] = text;
}

static int
compare_lines(gconstpointer first, gconstpointer second)
{
  guint a = ((const StCsvRow *)first)->line, b = ((const StCsvRow *)second)->line;

  return (a > b) - (a < b);
}

static void
fill_merged(StCollector *self, const Merge *merge)
{
  guint index;

  if (!g_array_binary_search(self->rows, &(StCsvRow){.line = merge->line}, compare_lines, &index))
    return;

  StCsvRow *rows = (StCsvRow *)self->rows->data;
  const char *text = st_csv_row_get(&rows[index], merge->column);

  for (guint i = index + 1;
       *text && !self->failed && i < self->rows->len && rows[i].line <= merge->last; i++)
    set_cell(self, &rows[i], merge->column, text);
}

static StTable *
last_table(const StCollector *self)
{
  return self->tables->pdata[self->tables->len - 1];
}

static void
end_table(StCollector *self)
{
  if (!self->rows)
    return;

  StCsv *csv = last_table(self)->csv;

  for (ST_ITEMS(const Merge, merge, self->merges))
    fill_merged(self, merge);
  g_array_set_size(self->merges, 0);
  csv->n_rows = self->rows->len;
  csv->rows = (StCsvRow *)g_array_free(g_steal_pointer(&self->rows), FALSE);
}

static void
add_table(StCollector *self, const char *name, gboolean hidden, StCsv *csv)
{
  StTable table = {st_text_dup_excerpt(name), hidden, csv, g_hash_table_new(NULL, NULL)};

  end_table(self);
  g_ptr_array_add(self->tables, g_memdup2(&table, sizeof table));
  if (self->tables->len > ST_MAX_WORKBOOK_SHEETS)
    st_collector_fail(self, 0, _("The workbook passes the limit of %d sheets."),
                      ST_MAX_WORKBOOK_SHEETS);
}

void
st_collector_take_table(StCollector *self, const char *name, StCsv *csv)
{
  add_table(self, name, FALSE, csv);
}

StCsv *
st_collector_start_table(StCollector *self, const char *name, gboolean hidden)
{
  StCsv *csv = g_new0(StCsv, 1);

  csv->text = g_string_chunk_new(4096);
  add_table(self, name, hidden, csv);
  self->rows = g_array_new(FALSE, FALSE, sizeof(StCsvRow));
  return csv;
}

/* Without the spaces round it, of any kind, and with "\n" for each line break. */
static char *
dup_trimmed(const char *text)
{
  GString *cell = g_string_new(NULL);
  gsize kept = 0;

  for (const char *p = text; *p; p = g_utf8_next_char(p)) {
    gboolean padding = g_unichar_isspace(g_utf8_get_char(p)) ||
                       g_utf8_strchr(ST_ODD_SPACES, -1, g_utf8_get_char(p));

    if ((!padding || kept > 0) && !g_str_has_prefix(p, "\r\n"))
      g_string_append_unichar(cell, *p == '\r' ? '\n' : g_utf8_get_char(p));
    if (!padding)
      kept = cell->len;
  }
  return g_string_free(g_string_truncate(cell, kept), FALSE);
}

void
st_collector_put(StCollector *self, guint line, guint column, const char *text)
{
  g_autofree char *cell = self->rows && !self->failed ? dup_trimmed(text) : NULL;

  if (!cell || !spend(self, line, 0, strlen(text) - strlen(cell)) || !*cell)
    return;
  if (column >= ST_MAX_CSV_COLUMNS) {
    st_collector_fail(self, line, _("A table may have at most %d columns."), ST_MAX_CSV_COLUMNS);
    return;
  }

  guint n = self->rows->len;

  if (n == 0 || g_array_index(self->rows, StCsvRow, n - 1).line < line) {
    g_array_append_vals(self->rows, &(StCsvRow){.line = line}, 1);
    self->n_rows++;
  }

  /* An export that was opened as CSV and saved as a workbook keeps its apostrophes. */
  set_cell(self, &g_array_index(self->rows, StCsvRow, self->rows->len - 1), column,
           g_string_chunk_insert(last_table(self)->csv->text,
                                 cell + (*cell == '\'' && st_csv_needs_guard(cell))));
}

void
st_collector_put_heading(StCollector *self, guint line, guint level, const char *text)
{
  g_hash_table_insert(last_table(self)->levels, GUINT_TO_POINTER(line), GUINT_TO_POINTER(level));
  st_collector_put(self, line, 0, text);
}

void
st_collector_put_number(StCollector *self, guint line, guint column, const char *text)
{
  char shown[G_ASCII_DTOSTR_BUF_SIZE], *end;
  double number = g_ascii_strtod(text, &end);

  if (end == text || *end || !isfinite(number)) {
    st_collector_put(self, line, column, text);
    return;
  }
  /* Spreadsheets show 15 digits of the 17 that they save. Three decimals could be thousands. */
  g_ascii_formatd(shown, sizeof shown - 1, "%.15g", number);
  if (strchr(shown, '.') && strlen(strchr(shown, '.')) == 4)
    g_strlcat(shown, "0", sizeof shown);
  st_collector_put(self, line, column, shown);
}

void
st_collector_merge_down(StCollector *self, guint line, guint column, guint last)
{
  if (self->rows && last > line && spend(self, line, 1, 0))
    g_array_append_vals(self->merges, &(Merge){line, column, last}, 1);
}

StWorkbook *
st_collector_finish(StCollector *self)
{
  g_autoptr(StWorkbook) tables = self->tables;

  end_table(self);
  g_array_unref(self->merges);
  if (st_progress_is_cancelled(self->progress))
    return NULL;
  for (guint i = tables->len; i-- > 0;)
    if (((StTable *)tables->pdata[i])->csv->n_rows == 0)
      g_ptr_array_remove_index(tables, i);
  if (tables->len == 0)
    st_collector_fail(self, 0, _("Every cell of this table is empty."));
  return self->failed ? NULL : g_steal_pointer(&tables);
}
