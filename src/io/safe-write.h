/* Puts bytes in a file so that, whatever goes wrong, the old file or the new one is there whole. */
#pragma once

#include <glib.h>

/* It follows a symbolic link and keeps the file's owner, mode, ACL and extended attributes. A
 * device, such as /dev/stdout, is simply written to. The error gives the cause without the path. */
gboolean st_safe_write(const char *path, GBytes *bytes, GError **error);
