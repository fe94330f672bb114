/* The tables of a file, whether it is xlsx, ods, Markdown or CSV. Each is held as a CSV file's is.
 */
#pragma once

#include "base/csv.h"
#include "base/progress.h"

enum {
  ST_MAX_WORKBOOK_MEGABYTES = 64, /* packed and unpacked */
  ST_MAX_WORKBOOK_SHEETS = 256,
  ST_MAX_WORKBOOK_CELLS = 4000000,
  ST_MAX_MARKDOWN_COLUMNS = 100,
};

typedef struct {
  char *name; /* "" for the one table of a CSV file */
  gboolean hidden;
  /* It has at least one row. From xlsx or ods its separator is 0, its encoding NULL, and a line is
   * a row's number. There a cell that is merged with the one above is the very same pointer. */
  StCsv *csv;
  GHashTable *levels; /* of Markdown's headings, from 1, by line */
} StTable;

/* An array that owns its StTable items, of which there is at least one. */
typedef GPtrArray StWorkbook;

/* It goes by the content. The `encoding` of text is guessed if NULL, and the `separator` of CSV if
 * 0. NULL after adding an error, or when cancelled. */
StWorkbook *st_workbook_read(GBytes *bytes, const char *encoding, char separator, const char *file,
                             StProgress *progress, StProblems *problems);
/* The bytes of a file for that, of which it takes no more than the limit needs. */
GBytes *st_workbook_dup_bytes(const char *path, StProgress *progress, StProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StWorkbook, g_ptr_array_unref)
