/* A designer's own table. The first row and column hold its headings. */
#include "edit/rules-grid-private.h"

#include "base/limits.h"
#include "base/text.h"
#include "procedures/tables.h"

#include <glib/gi18n.h>

enum {
  MOST_LINES = 100 /* rows, and columns */
};

/* From 1. */
static StTableRow *
row_at(const StRuleTable *table, guint row)
{
  StTableRow *found = st_node_child(table, &st_table_row_element);

  while (--row > 0)
    found = st_node_next_alike(found);
  return found;
}

/* Row 0 has the headings of the columns. */
static char **
text_of(StRuleTable *table, guint row)
{
  return row == 0 ? &table->columns : &row_at(table, row)->cells;
}

static guint
width_of(const StRuleTable *table)
{
  g_auto(GStrv) columns = st_table_dup_words(table ? table->columns : NULL);

  return MAX(g_strv_length(columns), 1);
}

/* Exactly `width` of them. */
static GPtrArray *
dup_line(const char *text, guint width)
{
  g_auto(GStrv) words = st_table_dup_words(text);
  GPtrArray *line = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0, n = g_strv_length(words); i < width; i++)
    g_ptr_array_add(line, g_strdup(i < n ? words[i] : "-"));
  return line;
}

static void
store_line(char **text, GPtrArray *line)
{
  g_ptr_array_add(line, NULL);
  g_free(*text);
  *text = g_strjoinv(" ", (char **)line->pdata);
}

static void
fill_row(StCells *cells, guint row, const char *heading, const char *text)
{
  g_autoptr(GPtrArray) line = dup_line(text, cells->n_columns - 1);

  st_cells_at(cells, row, 0)->text = g_strdup(heading ? heading : "");
  for (guint j = 1; j < cells->n_columns; j++)
    st_cells_at(cells, row, j)->text =
        g_strdup(g_str_equal(line->pdata[j - 1], "-") ? "–" : line->pdata[j - 1]);
}

StCells *
st_table_grid_read(const StRuleTable *table, const StRuleTable *original)
{
  StCells *cells = st_cells_new(1 + MIN(st_node_count(table, &st_table_row_element), MOST_LINES),
                                1 + MIN(width_of(table), MOST_LINES));
  g_autoptr(StCells) before = original ? st_table_grid_read(original, NULL) : NULL;
  guint i = 0;

  cells->heads_itself = TRUE;
  fill_row(cells, i++, NULL, table ? table->columns : NULL);
  ST_EACH(const StTableRow, row, table, st_table_row_element)
    if (i < cells->n_rows)
      fill_row(cells, i++, row->heading, row->cells);
  st_cells_at(cells, 0, 0)->fixed = TRUE;
  for (guint j = 0; j < cells->n_columns; j++) {
    cells->columns[j] =
        (StGridColumn){g_strdup(j > 0 ? st_cells_at(cells, 0, j)->text : _("Heading")),
                       _("A number, a code of your own, or – for nothing"), &st_text_type};
    for (i = 0; before && j < before->n_columns && i < MIN(cells->n_rows, before->n_rows); i++)
      st_cell_fill(st_cells_at(cells, i, j), st_cells_at(cells, i, j)->text,
                   g_strdup(st_cells_at(before, i, j)->text));
  }
  return cells;
}

static void
replace(char **text, const char *pattern, const char *replacement)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  g_autofree char *old = *text;

  *text = g_regex_replace(regex, old, -1, 0, replacement, 0, NULL);
}

/* One word, as a file has it: "Roll 2 – 5" is "2-5", "≥ 12" is "12+" and "1 MC" is "1MC". */
static char *
dup_word(const char *typed, gboolean is_heading)
{
  g_autofree char *text = g_strstrip(st_text_dup_clean(typed));

  replace(&text, "[–—−]", "-");
  replace(&text, "^(\\d+)[.,]00?$", "\\1");
  replace(&text, "(?<=\\d),(?=\\d)", ".");
  if (is_heading) {
    replace(&text, "^\\pL+\\s+(?=\\d)", "");
    replace(&text, "^(?:≥|>=)(.+)", "\\1+");
    replace(&text, "^(?:≤|<=)(.+)", "\\1-");
    replace(&text, "(?<=\\pL)\\s+(?=\\pL)", "-");
    replace(&text, "[\"″]$", "in");
  }
  replace(&text, "\\s", "");
  return !*text ? g_strdup("-") : is_heading ? g_utf8_strdown(text, -1) : g_steal_pointer(&text);
}

void
st_table_grid_set(StRuleTable *table, StCellPlace place, const char *text)
{
  g_autoptr(GPtrArray) line = dup_line(*text_of(table, place.row), width_of(table));

  if (place.column > 0) {
    g_free(line->pdata[place.column - 1]);
    line->pdata[place.column - 1] = dup_word(text, place.row == 0);
    store_line(text_of(table, place.row), line);
  } else if (place.row > 0) {
    g_free(row_at(table, place.row)->heading);
    row_at(table, place.row)->heading = *text ? dup_word(text, TRUE) : NULL;
  }
}

static gboolean
check_size(guint n_rows, guint n_columns, GError **error)
{
  return (MAX(n_rows, n_columns) <= MOST_LINES && n_rows * n_columns <= ST_MAX_TABLE_CELLS) ||
         ST_GRID_FAIL(error, _("A table here has at most %d rows, as many columns, and %d cells."),
                      MOST_LINES, ST_MAX_TABLE_CELLS);
}

/* The whole number after the last one in a heading. */
static char *
dup_next_heading(const char *heading)
{
  const char *last = heading && strrchr(heading, '-') ? strrchr(heading, '-') + 1 : heading;
  gint64 number;

  return last && g_ascii_string_to_signed(last, 10, 0, G_MAXINT16, &number, NULL)
             ? g_strdup_printf("%d", (int)number + 1)
             : g_strdup(heading);
}

gboolean
st_table_grid_add(StRuleTable *table, StCellPlace *place, GError **error)
{
  guint n_rows = st_node_count(table, &st_table_row_element), width = width_of(table);
  gboolean adds_row = place->row > 0 || n_rows == 0;

  if (!check_size(n_rows + adds_row, width + !adds_row, error))
    return FALSE;
  if (adds_row) {
    StTableRow *model = n_rows > 0 ? row_at(table, place->row) : NULL,
               *row = st_node_new(&st_table_row_element);
    g_autoptr(GPtrArray) line = dup_line(model ? model->cells : NULL, width);

    row->heading = dup_next_heading(model ? model->heading : "0");
    store_line(&row->cells, line);
    st_node_insert(table, model, row);
    place->row++;
    return TRUE;
  }
  place->column = place->column > 0 ? place->column : width;
  for (guint i = 0; i <= n_rows; i++) {
    g_autoptr(GPtrArray) line = dup_line(*text_of(table, i), width);
    const char *model = line->pdata[place->column - 1];

    g_ptr_array_insert(line, (int)place->column, i > 0 ? g_strdup(model) : dup_next_heading(model));
    store_line(text_of(table, i), line);
  }
  place->column++;
  return TRUE;
}

gboolean
st_table_grid_remove(StRuleTable *table, StCellPlace place, GError **error)
{
  guint n_rows = st_node_count(table, &st_table_row_element), width = width_of(table);

  if (place.row > 0 && n_rows > 1) {
    st_node_free(row_at(table, place.row));
    return TRUE;
  }
  if (place.row > 0 || place.column == 0 || width < 2)
    return ST_GRID_FAIL(error, "%s",
                        place.row > 0 ? _("There is no row to remove.")
                                      : _("That column cannot be removed."));
  for (guint i = 0; i <= n_rows; i++) {
    g_autoptr(GPtrArray) line = dup_line(*text_of(table, i), width);

    g_ptr_array_remove_index(line, place.column - 1);
    store_line(text_of(table, i), line);
  }
  return TRUE;
}

gboolean
st_table_grid_is_labelled(const StCsv *csv)
{
  return csv->n_rows > 1 && csv->rows[0].n_cells > 1;
}

gboolean
st_table_grid_import(StRuleTable *table, const StCsv *csv, GError **error)
{
  guint width = csv->rows[0].n_cells - 1;

  if (!check_size(csv->n_rows - 1, width, error))
    return FALSE;
  while (st_node_child(table, &st_table_row_element))
    st_node_free(st_node_child(table, &st_table_row_element));
  for (guint i = 0; i < csv->n_rows; i++) {
    const StCsvRow *source = &csv->rows[i];
    g_autoptr(GPtrArray) line = g_ptr_array_new_with_free_func(g_free);

    if (source->n_cells > width + 1 || (i > 0 && !*source->cells[0])) {
      g_set_error_literal(error, ST_FIGURE_ERROR, 0, _("It has no heading."));
      return st_rules_grid_locate_error(error, source, *source->cells[0] ? source->n_cells - 1 : 0);
    }
    if (i > 0) {
      st_node_insert(table, i > 1 ? row_at(table, i - 1) : NULL,
                     st_node_new(&st_table_row_element));
      row_at(table, i)->heading = dup_word(source->cells[0], TRUE);
    }
    for (guint j = 1; j <= width; j++)
      g_ptr_array_add(line, dup_word(st_csv_row_get(source, j), i == 0));
    store_line(text_of(table, i), line);
  }
  return TRUE;
}
