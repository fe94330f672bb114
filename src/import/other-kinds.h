/* Files in which people keep army lists, and which Sandtable does not read. Each function gives a
 * translated message that names the kind and says what to do. */
#pragma once

#include "import/zip-archive.h"

/* From the first bytes. NULL if it is none of them. */
const char *st_other_kind_of(const char *head, gsize size);
/* For an archive that is no workbook. Never NULL. */
const char *st_other_kind_of_archive(const StZipArchive *zip);

/* Whether these first bytes are those of a workbook, or of one of those kinds in an archive. */
gboolean st_starts_like_office_file(const char *head, gsize size);
