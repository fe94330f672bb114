/* The paths by which one file names another. */
#pragma once

#include "base/platform.h"
#include "base/problems.h"

#include <gio/gio.h>

/* `reference` as seen from the folder of `file`, which may be NULL. */
char *st_file_path_dup_beside(const char *file, const char *reference);
/* The way from the folder of `file` to `target`, as files spell it on every system. */
char *st_file_path_dup_relative(const char *file, const char *target);

/* The file to read for `path`, with its size. NULL, after adding a failure under `name`, unless it
 * is a regular file, so that a pipe or a device cannot hang the program. */
GFile *st_regular_file_new(const char *path, const char *name, gsize *size, StProblems *problems);

/* The index of the first of `endings`, such as ".png", that the path has in any letter case; or -1.
 */
int st_file_path_find_ending(const char *path, const char *const *endings);
/* Its last dot and the few letters and digits after it, or "" if it does not end so. */
const char *st_file_path_ending(const char *path);
/* FALSE, with an error that lists `endings`, if it has an ending that is not among them. */
gboolean st_file_path_check_ending(const char *path, const char *const *endings, GError **error);
