/* Reads the cells of one row of an order of battle, and says what is wrong with them. */
#pragma once

#include "import/forces/spreadsheet.h"
#include "model/ruleset.h"
#include "model/scenario.h"

typedef struct {
  const StSpreadsheet *sheet;
  StProblems *problems;
  guint64 warned; /* a bit for each column, so that one of another meaning is mentioned once */
  const StCsvRow *row;
  char *cells[ST_N_FORCES_COLUMNS]; /* of that row; "" where it says nothing */
} StForcesRow;

/* Moves to `row`. FALSE if that is to be skipped: a repeated header, a remark, a total, or a row
 * whose cells may have slipped. */
gboolean st_forces_row_load(StForcesRow *self, const StCsvRow *row);
void st_forces_row_clear(StForcesRow *self);

void st_forces_row_report(const StForcesRow *self, StSeverity severity, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Sets the node's attribute that has the column's name, unless the cell is empty or wrong. */
void st_forces_row_set(StForcesRow *self, StForcesColumn column, gpointer node);
void st_forces_row_add_weapons(StForcesRow *self, const StRuleset *rules, gpointer holder);
void st_forces_row_add_stats(StForcesRow *self, StUnit *unit);
/* An error in the main columns, and otherwise one warning for the column. */
void st_forces_row_refuse(StForcesRow *self, StForcesColumn column, const char *advice);

/* In metres; unset if the row gives none. */
StPoint st_forces_row_get_place(StForcesRow *self, double metres_per_cm);

enum {
  ST_FORCES_NOT_HIDDEN = 0,
  ST_FORCES_ANY_HIP = -1
};

/* A number from 1, or one of those two. */
int st_forces_row_get_hip(StForcesRow *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StForcesRow, st_forces_row_clear)
