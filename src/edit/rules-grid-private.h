/* The three kinds of grid behind rules-grid.h. */
#pragma once

#include "edit/figure-text.h"
#include "edit/rules-grid.h"
#include "model/procedure.h"

#define ST_GRID_FAIL(error, ...) (g_set_error(error, ST_FIGURE_ERROR, 0, __VA_ARGS__), FALSE)

StCells *st_cells_new(guint n_rows, guint n_columns);
/* Takes both texts. `original` may be NULL. */
void st_cell_fill(StCell *cell, char *text, char *original);
/* Puts the line and column of a cell of imported text before the error's message. */
gboolean st_rules_grid_locate_error(GError **error, const StCsvRow *row, guint column);

/* Each of these does the work of its namesake in rules-grid.h. Import only what is labelled. */
StCells *st_effect_grid_read(const StEffectTable *table, const StEffectTable *original);
gboolean st_effect_grid_set(StEffectTable *table, StCellPlace place, const char *text,
                            GError **error);
void st_effect_grid_add(StEffectTable *table, StCellPlace *place);
gboolean st_effect_grid_remove(StEffectTable *table, StCellPlace place, GError **error);
gboolean st_effect_grid_is_labelled(const StCsv *csv);
gboolean st_effect_grid_import(StEffectTable *table, const StCsv *csv, GError **error);

StCells *st_entry_grid_read(const StNode *parent, const StElement *entry, const StNode *original);
gboolean st_entry_grid_set(StNode *parent, const StElement *entry, StCellPlace place,
                           const char *text, GError **error);
gboolean st_entry_grid_add(StNode *parent, const StElement *entry, const StNode *original,
                           StCellPlace *place, GError **error);
gboolean st_entry_grid_remove(StNode *parent, const StElement *entry, StCellPlace place,
                              GError **error);
gboolean st_entry_grid_is_labelled(const StElement *entry, const StCsv *csv);
gboolean st_entry_grid_import(StNode *parent, const StElement *entry, const StCsv *csv,
                              GError **error);

StCells *st_table_grid_read(const StRuleTable *table, const StRuleTable *original);
void st_table_grid_set(StRuleTable *table, StCellPlace place, const char *text);
gboolean st_table_grid_add(StRuleTable *table, StCellPlace *place, GError **error);
gboolean st_table_grid_remove(StRuleTable *table, StCellPlace place, GError **error);
gboolean st_table_grid_is_labelled(const StCsv *csv);
gboolean st_table_grid_import(StRuleTable *table, const StCsv *csv, GError **error);
