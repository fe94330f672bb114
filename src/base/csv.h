/* Reads a table as spreadsheets save it or put it on the clipboard. See also csv-writer.h. */
#pragma once

#include "base/problems.h"

enum {
  ST_MAX_CSV_MEGABYTES = 16,
  ST_MAX_CSV_ROWS = 200000,
  ST_MAX_CSV_COLUMNS = 1024,
};

typedef struct {
  guint line;    /* where it starts in the file, from 1 */
  guint n_cells; /* up to the last that is not empty, so at least 1 */
  const char **cells;
} StCsvRow;

/* It owns its rows and their cells. Rows with nothing in them are left out. A cell is UTF-8, its
 * line breaks are "\n", and the spaces round it are gone unless they were in quotes. */
typedef struct {
  StCsvRow *rows;
  guint n_rows;
  const char *encoding; /* interned */
  char separator;
  gboolean decimal_points, decimal_commas; /* what st_csv_note_number() has seen */
  GStringChunk *text;
} StCsv;

/* Guesses the encoding (see encoding.h) and, if `separator` is 0, whether cells are parted by
 * commas, semicolons, tabs or bars. NULL, with an error in `problems`, for what is not text, a
 * quote that is never closed, or a passed limit. `file` only labels the error, and may be NULL. */
StCsv *st_csv_read(const char *bytes, gsize length, char separator, const char *file,
                   StProblems *problems);
/* The same in that encoding; NULL guesses. */
StCsv *st_csv_read_in(const char *encoding, const char *bytes, gsize length, char separator,
                      const char *file, StProblems *problems);
void st_csv_free(StCsv *csv);

/* "" past the end of a short row. */
const char *st_csv_row_get(const StCsvRow *row, guint column);

typedef enum {
  ST_CSV_NUMBER,
  ST_CSV_NOT_A_NUMBER,
  ST_CSV_AMBIGUOUS, /* "1,250", where nothing tells a decimal mark from a thousands mark */
} StCsvNumber;

/* Reads "12.5", "12,5", "1,250.5", "1.250,5", "1 250", "−3", "+2" or "1.25E+03". */
StCsvNumber st_csv_parse_number(const StCsv *csv, const char *cell, double *value);

/* Learns the table's decimal mark from a cell that should hold a number. Show it all such cells
 * first, and the plain ones settle the ambiguous. */
void st_csv_note_number(StCsv *csv, const char *cell);

/* Whether the first cell with anything in it is a word such as "Total:". */
gboolean st_csv_row_says_total(const StCsvRow *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StCsv, st_csv_free)
