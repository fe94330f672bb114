/* The files in a zip archive. They are only ever unpacked into memory. */
#pragma once

#include "base/problems.h"

typedef struct StZipArchive StZipArchive;

gboolean st_bytes_are_zip(GBytes *bytes);

/* No more than `megabytes` will be unpacked from it in all. `file` labels the errors, and the
 * archive borrows `problems`. NULL after adding an error. */
StZipArchive *st_zip_archive_open(GBytes *bytes, guint megabytes, const char *file,
                                  StProblems *problems);
void st_zip_archive_free(StZipArchive *zip);

/* The paths of its files, as valid UTF-8. NULL ends them. */
const char *const *st_zip_archive_get_members(const StZipArchive *zip);
/* In these two, letter case does not matter. */
gboolean st_zip_archive_has(const StZipArchive *zip, const char *member);
/* NULL after adding an error. */
GBytes *st_zip_archive_dup_member(StZipArchive *zip, const char *member);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StZipArchive, st_zip_archive_free)
