/* Reads the cells of one row of an order of battle, and says what is wrong with them. */
#pragma once

#include "import/forces/spreadsheet.h"
#include "import/ground/earth.h"
#include "model/ruleset.h"
#include "model/scenario.h"

enum {
  ST_MAX_QUANTITY = 500
};

typedef struct {
  const StSpreadsheet *sheet;
  StProblems *problems;
  guint64 warned; /* a bit for each column, so that one of another meaning is mentioned once */
  const StCsvRow *row;
  char *cells[ST_N_FORCES_COLUMNS]; /* of that row; "" where it says nothing */
  const StCsvRow *above;            /* the last that was loaded before it, or NULL */

  /*< private >*/
  const StCsvRow *undittoed[ST_N_FORCES_COLUMNS]; /* where each cell was last spelt out */
  gboolean in_degrees, latitude_first;
  StProjection projection;
  gboolean hip_is_switch, hip_says_shown;
} StForcesRow;

gboolean st_row_repeats_header(const StSpreadsheet *sheet, const StCsvRow *row);
/* Whether it is a remark, a footnote or a total. */
gboolean st_row_is_aside(const StSpreadsheet *sheet, const StCsvRow *row);

/* These two look down whole columns, and go before the first row. The first gives FALSE after
 * adding an error, if the places are degrees and the map is nowhere on Earth. */
gboolean st_forces_row_survey_places(StForcesRow *self, const StMap *map);
void st_forces_row_survey_hiding(StForcesRow *self);

/* Moves to `row`. FALSE if that is to be skipped: a repeated header, a remark, a total, or a row
 * whose cells may have slipped. */
gboolean st_forces_row_load(StForcesRow *self, const StCsvRow *row);
void st_forces_row_clear(StForcesRow *self);

void st_forces_row_report(const StForcesRow *self, StSeverity severity, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Whether the sheet has that column. */
gboolean st_forces_row_has(const StForcesRow *self, StForcesColumn column);
/* Whether its cell is merged with the one above. */
gboolean st_forces_row_continues(const StForcesRow *self, StForcesColumn column);
/* From the quantity column, or else from the name or the type, which lose it. */
int st_forces_row_take_quantity(StForcesRow *self);

/* Zeros after the decimal mark do no harm. */
gboolean st_forces_parse_whole(const char *text, const StValueType *type, int *value);

/* Sets the node's attribute that has the column's name, if it has one. An empty cell gives the
 * default. A wrong cell changes nothing, and nor does a column that the sheet lacks. */
void st_forces_row_set(StForcesRow *self, StForcesColumn column, gpointer node);
void st_forces_row_add_weapons(StForcesRow *self, const StRuleset *rules, gpointer holder);
void st_forces_row_set_stats(StForcesRow *self, StUnit *unit);
void st_forces_row_set_other_attributes(StForcesRow *self, gpointer node);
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
/* For a unit that stands in the open: warns if another cell says that it is hidden. */
void st_forces_row_question_openness(StForcesRow *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StForcesRow, st_forces_row_clear)
