/* A part of a ruleset as a spreadsheet: the effect table, a table of the designer's own, or a list
 * such as the unit types with a row for each entry. `rules` is always a whole tree, with `extends`
 * flattened.
 *
 * A change that fails says why and may leave `rules` half changed, so make it on a copy. */
#pragma once

#include "base/csv.h"
#include "model/rules.h"

typedef struct {
  const StElement *section; /* NULL if the entries stand directly in the rules */
  const StElement *entry;
  StId table; /* of the designer's own, whose rows the entries are; or NULL */
} StRulesGrid;

typedef struct {
  guint row, column;
} StCellPlace;

typedef struct {
  char *text;
  char *original; /* NULL unless it differs there; empty for what is new */
  gboolean fixed; /* it only shows */
} StCell;

typedef struct {
  char *heading;
  const char *help;
  const StValueType *type;
} StGridColumn;

/* What a grid shows at one moment. Its first column names the rows. */
typedef struct {
  guint n_rows, n_columns;
  StGridColumn *columns;
  StCell *cells;
  gboolean heads_itself; /* its first row has the headings */
  gboolean is_effect_table;
} StCells;

/* `original` may be NULL. */
StCells *st_rules_grid_read(const StRulesGrid *grid, const StRules *rules, const StRules *original);
void st_cells_free(StCells *cells);
StCell *st_cells_at(const StCells *cells, guint row, guint column);
/* For a file and for the clipboard, as st_rules_grid_import() reads them back. */
GBytes *st_cells_dup_csv(const StCells *cells);
char *st_cells_dup_tabbed(const StCells *cells);

gboolean st_rules_grid_set(const StRulesGrid *grid, StRules *rules, StCellPlace place,
                           const char *text, GError **error);

/* These add and remove a row, or a column in the effect table and from the headings of a designer's
 * own. A new one starts as a copy of the
 * one at `place`, which then moves to it. A new id is one that `original` does not have either. */
gboolean st_rules_grid_add(const StRulesGrid *grid, StRules *rules, const StRules *original,
                           StCellPlace *place, GError **error);
gboolean st_rules_grid_remove(const StRulesGrid *grid, StRules *rules, StCellPlace place,
                              GError **error);

/* A table that labels itself goes where its labels say: a whole effect table replaces the present
 * one, and rows under headings change the entries that they name or add new ones. Any other block
 * of cells has its first at `place`; with no place it is refused. A designer's own table is
 * replaced whole unless the place is another than its corner. */
gboolean st_rules_grid_import(const StRulesGrid *grid, StRules *rules, const StCsv *csv,
                              const StCellPlace *place, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StCells, st_cells_free)
