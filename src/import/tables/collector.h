/* Gathers a reader's cells into tables, and holds them to the limits of a workbook. */
#pragma once

#include "import/tables/workbook.h"

/* In place of a formula whose result the file does not hold. It looks like a spreadsheet's error.
 */
#define ST_UNCALCULATED_CELL "#FORMULA?"

typedef struct {
  const char *file;
  StProgress *progress;
  StProblems *problems;
  gboolean failed;

  /*< private >*/
  StWorkbook *tables;
  GArray *rows, *merges; /* of the last table */
  guint n_rows;
  gsize n_cells, n_bytes;
} StCollector;

void st_collector_init(StCollector *self, const char *file, StProgress *progress,
                       StProblems *problems);
/* Frees the rest. NULL if it has failed or was cancelled, or after adding that all is empty. */
StWorkbook *st_collector_finish(StCollector *self);

/* Only the first error is kept, and nothing is gathered after it. */
void st_collector_fail(StCollector *self, guint line, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Takes `csv`, a whole table. */
void st_collector_take_table(StCollector *self, const char *name, StCsv *csv);
/* The cells that follow go into it. Its encoding and separator may be set. */
StCsv *st_collector_start_table(StCollector *self, const char *name, gboolean hidden);
/* Lines count from 1 and never go back; columns count from 0. */
void st_collector_put(StCollector *self, guint line, guint column, const char *text);
void st_collector_put_heading(StCollector *self, guint line, guint level, const char *text);
/* For a number as XML spells it. */
void st_collector_put_number(StCollector *self, guint line, guint column, const char *text);
/* That cell also fills those under it, down to the line `last`. */
void st_collector_merge_down(StCollector *self, guint line, guint column, guint last);
