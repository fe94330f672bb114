/* Finds the few files that are not compiled in, from where the program itself is. So it runs from
 * the build folder, and from a prefix that has been moved. */
#pragma once

/* `built` is a folder under the build folder, and `installed` the same folder under the prefix. */
char *st_dup_install_path(const char *built, const char *installed);
