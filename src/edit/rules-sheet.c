#include "edit/rules-sheet-private.h"

#include "base/csv-writer.h"

#include <glib/gi18n.h>

enum {
  MOST_TITLE_ROWS = 20 /* above the headings of an imported table */
};

static gboolean
is_effect_table(const StRulesSheet *sheet)
{
  return sheet->entry == &st_effect_row_element;
}

static gconstpointer
parent_in(const StRulesSheet *sheet, const StRules *rules)
{
  return sheet->section ? st_node_child(rules, sheet->section) : rules;
}

/* The node that holds the entries; one is added if `rules` lack it. */
static gpointer
need_parent(const StRulesSheet *sheet, StRules *rules)
{
  gpointer parent = (gpointer)parent_in(sheet, rules);

  return parent ? parent : st_node_add(rules, sheet->section);
}

StCells *
st_cells_new(guint n_rows, guint n_columns)
{
  return g_memdup2(&(StCells){n_rows, n_columns, g_new0(StSheetColumn, n_columns),
                              g_new0(StCell, (gsize)n_rows * n_columns), FALSE},
                   sizeof(StCells));
}

void
st_cells_free(StCells *cells)
{
  for (guint i = 0; i < cells->n_rows * cells->n_columns; i++) {
    g_free(cells->cells[i].text);
    g_free(cells->cells[i].original);
  }
  for (guint i = 0; i < cells->n_columns; i++)
    g_free(cells->columns[i].heading);
  g_free(cells->cells);
  g_free(cells->columns);
  g_free(cells);
}

StCell *
st_cells_at(const StCells *cells, guint row, guint column)
{
  return &cells->cells[row * cells->n_columns + column];
}

void
st_cell_fill(StCell *cell, char *text, char *original)
{
  cell->text = text;
  cell->original = original;
  if (g_strcmp0(text, original) == 0)
    g_clear_pointer(&cell->original, g_free);
}

/* Row -1 has the headings. */
static const char *
text_at(const StCells *cells, int row, guint column)
{
  return row < 0 ? cells->columns[column].heading : st_cells_at(cells, (guint)row, column)->text;
}

/* The effect table's first row labels it already. */
static int
first_row(const StCells *cells)
{
  return cells->is_effect_table ? 0 : -1;
}

GBytes *
st_cells_dup_csv(const StCells *cells)
{
  StCsvWriter *writer = st_csv_writer_new();

  for (int i = first_row(cells); i < (int)cells->n_rows; i++) {
    for (guint j = 0; j < cells->n_columns; j++)
      st_csv_writer_add_text(writer, text_at(cells, i, j));
    st_csv_writer_end_row(writer);
  }
  return st_csv_writer_finish(writer);
}

char *
st_cells_dup_tabbed(const StCells *cells)
{
  GString *out = g_string_new(NULL);

  for (int i = first_row(cells); i < (int)cells->n_rows; i++) {
    for (guint j = 0; j < cells->n_columns; j++) {
      g_autofree char *text = g_strdelimit(g_strdup(text_at(cells, i, j)), "\t\n", ' ');

      g_string_append_printf(out, "%s%s%c", st_csv_needs_guard(text) ? "'" : "", text,
                             j + 1 < cells->n_columns ? '\t' : '\n');
    }
  }
  return g_string_free(out, FALSE);
}

StCells *
st_rules_sheet_read(const StRulesSheet *sheet, const StRules *rules, const StRules *original)
{
  if (is_effect_table(sheet))
    return st_effect_sheet_read(parent_in(sheet, rules), parent_in(sheet, original));
  return st_entry_sheet_read(parent_in(sheet, rules), sheet->entry, parent_in(sheet, original));
}

gboolean
st_rules_sheet_set(const StRulesSheet *sheet, StRules *rules, StCellPlace place, const char *text,
                   GError **error)
{
  gpointer parent = need_parent(sheet, rules);

  return is_effect_table(sheet) ? st_effect_sheet_set(parent, place, text, error)
                                : st_entry_sheet_set(parent, sheet->entry, place, text, error);
}

gboolean
st_rules_sheet_add(const StRulesSheet *sheet, StRules *rules, const StRules *original,
                   StCellPlace *place, GError **error)
{
  gpointer parent = need_parent(sheet, rules);

  if (!is_effect_table(sheet))
    return st_entry_sheet_add(parent, sheet->entry, parent_in(sheet, original), place, error);
  st_effect_sheet_add(parent, place);
  return TRUE;
}

gboolean
st_rules_sheet_remove(const StRulesSheet *sheet, StRules *rules, StCellPlace place, GError **error)
{
  gpointer parent = need_parent(sheet, rules);

  return is_effect_table(sheet) ? st_effect_sheet_remove(parent, place, error)
                                : st_entry_sheet_remove(parent, sheet->entry, place, error);
}

gboolean
st_rules_sheet_blame(GError **error, const StCsvRow *row, guint column)
{
  g_prefix_error(error, _("Line %u, column %u, “%s”: "), row->line, column + 1,
                 st_csv_row_get(row, column));
  return FALSE;
}

static gboolean
import_block(const StRulesSheet *sheet, StRules *rules, const StCsv *csv, StCellPlace first,
             GError **error)
{
  g_autoptr(StCells) cells = st_rules_sheet_read(sheet, rules, NULL);
  guint width = 0;

  for (guint i = 0; i < csv->n_rows; i++)
    width = MAX(width, csv->rows[i].n_cells);
  if (first.row + csv->n_rows > cells->n_rows || first.column + width > cells->n_columns)
    return ST_SHEET_FAIL(error,
                         _("A block of %u × %u cells does not fit here. Start farther up or left, "
                           "or copy the table with its headings."),
                         csv->n_rows, width);
  for (guint i = 0; i < csv->n_rows; i++) {
    for (guint j = 0; j < width; j++) {
      StCellPlace place = {first.row + i, first.column + j};

      if (!st_rules_sheet_set(sheet, rules, place, st_csv_row_get(&csv->rows[i], j), error))
        return st_rules_sheet_blame(error, &csv->rows[i], j);
    }
  }
  return TRUE;
}

gboolean
st_rules_sheet_import(const StRulesSheet *sheet, StRules *rules, const StCsv *csv,
                      const StCellPlace *place, GError **error)
{
  gpointer parent = need_parent(sheet, rules);

  if (csv->n_rows == 0)
    return ST_SHEET_FAIL(error, "%s", _("There are no cells in it."));
  for (guint titles = 0; titles < MIN(csv->n_rows, MOST_TITLE_ROWS); titles++) {
    StCsv table = {.rows = csv->rows + titles, .n_rows = csv->n_rows - titles};

    while (table.n_rows > 1 && st_csv_row_says_total(&table.rows[table.n_rows - 1]))
      table.n_rows--;

    if (is_effect_table(sheet) && st_effect_sheet_is_labelled(&table))
      return st_effect_sheet_import(parent, &table, error);
    if (!is_effect_table(sheet) && st_entry_sheet_is_labelled(sheet->entry, &table))
      return st_entry_sheet_import(parent, sheet->entry, &table, error);
  }
  if (place)
    return import_block(sheet, rules, csv, *place, error);
  return ST_SHEET_FAIL(
      error, "%s",
      is_effect_table(sheet)
          ? _("An effect table needs the firepower along one edge and the rolls "
              "from 2 to 12 along the other.")
          : _("It needs a line of headings such as this table has, with rows below."));
}
