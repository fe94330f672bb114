#include "edit/rules-grid-private.h"

#include "base/csv-writer.h"

#include <glib/gi18n.h>

enum {
  MOST_TITLE_ROWS = 20 /* above the headings of an imported table */
};

static gboolean
is_effect_table(const StRulesGrid *grid)
{
  return grid->entry == &st_effect_row_element;
}

static gconstpointer
parent_in(const StRulesGrid *grid, const StRules *rules)
{
  if (grid->table)
    return st_node_find(rules, &st_table_element, grid->table);
  return grid->section ? st_node_child(rules, grid->section) : rules;
}

/* The node that holds the entries; one is added if `rules` lack it. */
static gpointer
need_parent(const StRulesGrid *grid, StRules *rules)
{
  gpointer parent = (gpointer)parent_in(grid, rules);

  if (!parent && grid->table) {
    parent = st_node_add(rules, &st_table_element);
    ((StRuleTable *)parent)->id = grid->table;
  }
  return parent ? parent : st_node_add(rules, grid->section);
}

StCells *
st_cells_new(guint n_rows, guint n_columns)
{
  return g_memdup2(&(StCells){n_rows, n_columns, g_new0(StGridColumn, n_columns),
                              g_new0(StCell, (gsize)n_rows * n_columns), FALSE, FALSE},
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

static int
first_row(const StCells *cells)
{
  return cells->heads_itself ? 0 : -1;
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
st_rules_grid_read(const StRulesGrid *grid, const StRules *rules, const StRules *original)
{
  if (grid->table)
    return st_table_grid_read(parent_in(grid, rules), parent_in(grid, original));
  if (is_effect_table(grid))
    return st_effect_grid_read(parent_in(grid, rules), parent_in(grid, original));
  return st_entry_grid_read(parent_in(grid, rules), grid->entry, parent_in(grid, original));
}

gboolean
st_rules_grid_set(const StRulesGrid *grid, StRules *rules, StCellPlace place, const char *text,
                  GError **error)
{
  gpointer parent = need_parent(grid, rules);

  if (grid->table) {
    st_table_grid_set(parent, place, text);
    return TRUE;
  }
  return is_effect_table(grid) ? st_effect_grid_set(parent, place, text, error)
                               : st_entry_grid_set(parent, grid->entry, place, text, error);
}

gboolean
st_rules_grid_add(const StRulesGrid *grid, StRules *rules, const StRules *original,
                  StCellPlace *place, GError **error)
{
  gpointer parent = need_parent(grid, rules);

  if (grid->table)
    return st_table_grid_add(parent, place, error);
  if (!is_effect_table(grid))
    return st_entry_grid_add(parent, grid->entry, parent_in(grid, original), place, error);
  st_effect_grid_add(parent, place);
  return TRUE;
}

gboolean
st_rules_grid_remove(const StRulesGrid *grid, StRules *rules, StCellPlace place, GError **error)
{
  gpointer parent = need_parent(grid, rules);

  if (grid->table)
    return st_table_grid_remove(parent, place, error);
  return is_effect_table(grid) ? st_effect_grid_remove(parent, place, error)
                               : st_entry_grid_remove(parent, grid->entry, place, error);
}

gboolean
st_rules_grid_locate_error(GError **error, const StCsvRow *row, guint column)
{
  g_prefix_error(error, _("Line %u, column %u, “%s”: "), row->line, column + 1,
                 st_csv_row_get(row, column));
  return FALSE;
}

static gboolean
import_block(const StRulesGrid *grid, StRules *rules, const StCsv *csv, StCellPlace first,
             GError **error)
{
  g_autoptr(StCells) cells = st_rules_grid_read(grid, rules, NULL);
  guint width = 0;

  for (guint i = 0; i < csv->n_rows; i++)
    width = MAX(width, csv->rows[i].n_cells);
  if (first.row + csv->n_rows > cells->n_rows || first.column + width > cells->n_columns)
    return ST_GRID_FAIL(error,
                        _("A block of %u × %u cells does not fit here. Start farther up or left, "
                          "or copy the table with its headings."),
                        csv->n_rows, width);
  for (guint i = 0; i < csv->n_rows; i++) {
    for (guint j = 0; j < width; j++) {
      StCellPlace place = {first.row + i, first.column + j};

      if (!st_rules_grid_set(grid, rules, place, st_csv_row_get(&csv->rows[i], j), error))
        return st_rules_grid_locate_error(error, &csv->rows[i], j);
    }
  }
  return TRUE;
}

gboolean
st_rules_grid_import(const StRulesGrid *grid, StRules *rules, const StCsv *csv,
                     const StCellPlace *place, GError **error)
{
  gpointer parent = need_parent(grid, rules);

  if (csv->n_rows == 0)
    return ST_GRID_FAIL(error, "%s", _("There are no cells in it."));
  for (guint titles = 0; titles < MIN(csv->n_rows, MOST_TITLE_ROWS); titles++) {
    StCsv table = {.rows = csv->rows + titles, .n_rows = csv->n_rows - titles};

    while (table.n_rows > 1 && st_csv_row_says_total(&table.rows[table.n_rows - 1]))
      table.n_rows--;

    if (grid->table && (!place || place->row + place->column == 0) &&
        st_table_grid_is_labelled(&table))
      return st_table_grid_import(parent, &table, error);
    if (is_effect_table(grid) && st_effect_grid_is_labelled(&table))
      return st_effect_grid_import(parent, &table, error);
    if (!grid->table && !is_effect_table(grid) && st_entry_grid_is_labelled(grid->entry, &table))
      return st_entry_grid_import(parent, grid->entry, &table, error);
  }
  if (place)
    return import_block(grid, rules, csv, *place, error);
  return ST_GRID_FAIL(
      error, "%s",
      is_effect_table(grid)
          ? _("An effect table needs the firepower along one edge and the rolls "
              "from 2 to 12 along the other.")
          : _("It needs a line of headings such as this table has, with rows below."));
}
