#include "io/safe-write.h"

#include "base/platform.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* These return 0 or an errno value. */

static int
write_all(int fd, GBytes *bytes)
{
  return st_fd_write(fd, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static int
close_after(int fd, int failure)
{
  int late_failure = st_fd_close(fd);

  return failure != 0 ? failure : late_failure;
}

static int
write_through(const char *path, GBytes *bytes)
{
  int fd = st_fd_open_to_write(path);

  return fd < 0 ? errno : close_after(fd, write_all(fd, bytes));
}

/* The link's target need not exist yet, which st_dup_real_path() would refuse. */
static char *
dup_link_target(const char *path)
{
  enum {
    MOST_LINKS = 40
  };
  char *target = g_strdup(path);

  for (int i = 0; i < MOST_LINKS; i++) {
    g_autofree char *next = g_file_read_link(target, NULL);
    g_autofree char *folder = g_path_get_dirname(target);

    if (!next)
      break;
    g_free(target);
    target = g_path_is_absolute(next) ? g_strdup(next) : g_build_filename(folder, next, NULL);
  }
  return target;
}

/* g_file_set_contents() would replace a link, and its errors name the temporary file. */
static int
replace(const char *path, GBytes *bytes, gboolean exists, gboolean *folder_refuses)
{
  g_autofree char *target = dup_link_target(path);
  g_autofree char *folder = g_path_get_dirname(target);
  g_autofree char *temporary = g_build_filename(folder, ".sandtable-XXXXXX", NULL);

  int failure = exists ? st_check_writable(target) : 0;

  if (failure != 0)
    return failure;

  int fd = st_fd_open_temporary(temporary, exists);

  if (fd < 0) {
    *folder_refuses = errno == EACCES;
    return errno;
  }
  failure = write_all(fd, bytes);
  if (exists)
    st_fd_copy_access(fd, target);
  failure = close_after(fd, failure != 0 ? failure : st_fd_sync(fd));
  if (failure == 0 && g_rename(temporary, target) != 0)
    failure = errno;
  if (failure != 0)
    g_unlink(temporary);
  else
    st_sync_folder(folder);
  return failure;
}

gboolean
st_safe_write(const char *path, GBytes *bytes, GError **error)
{
  GStatBuf old;
  gboolean exists = g_stat(path, &old) == 0, folder_refuses = FALSE;
  int failure = !exists && errno != ENOENT        ? errno
                : exists && !S_ISREG(old.st_mode) ? write_through(path, bytes)
                                                  : replace(path, bytes, exists, &folder_refuses);

  if (folder_refuses)
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_ACCES, _("Its folder is read-only (%s)"),
                g_strerror(failure));
  else if (failure != 0)
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(failure), g_strerror(failure));
  return failure == 0;
}
