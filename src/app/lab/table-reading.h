/* Reading a table from a CSV file into the lab. Errors show over `parent`. */
#pragma once

#include "app/lab/open-part.h"
#include "base/csv.h"

#include <gtk/gtk.h>

/* NULL after showing why. */
StCsv *st_read_table_file(GtkWidget *parent, const char *path);
/* Adds it as a table of the designer's own, named after the file if `path` is not NULL, and opens
 * that. */
void st_read_as_own_table(GtkWidget *parent, StOpenPart *part, const StCsv *csv, const char *path);
