/* Writes a table that spreadsheets open safely and st_csv_read() takes back unchanged: UTF-8,
 * commas, and a line feed after each row. */
#pragma once

#include <glib.h>

typedef struct StCsvWriter StCsvWriter;

StCsvWriter *st_csv_writer_new(void);

/* NULL is an empty cell. Text that a spreadsheet would run as a formula gets an apostrophe before
 * it, which the reader takes off again. */
void st_csv_writer_add_text(StCsvWriter *writer, const char *text);

/* With a point and at most nine decimals, whatever the locale. NAN is an empty cell. */
void st_csv_writer_add_number(StCsvWriter *writer, double value);

void st_csv_writer_end_row(StCsvWriter *writer);

/* A whole row of text, such as the header. `cells` ends with NULL. */
void st_csv_writer_add_row(StCsvWriter *writer, const char *const *cells);

/* Frees the writer. A table that is not plain ASCII starts with a byte order mark, without which
 * Excel garbles it. */
GBytes *st_csv_writer_finish(StCsvWriter *writer);

/* Whether the writer puts an apostrophe before this text. */
gboolean st_csv_needs_guard(const char *text);
