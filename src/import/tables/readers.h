/* A reader for each kind of file that workbook.c knows. What goes wrong, they tell the collector.
 */
#pragma once

#include "import/tables/collector.h"
#include "import/zip-archive.h"

void st_xlsx_read(StCollector *collector, StZipArchive *zip);
/* The content.xml of an archive, or the whole of a flat file. */
void st_ods_read(StCollector *collector, GBytes *xml);

/* Whether the text, which is UTF-8, has the row of dashes of a Markdown table. */
gboolean st_markdown_has_table(const char *text);
void st_markdown_read(StCollector *collector, const char *text, const char *encoding);
