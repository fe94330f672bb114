#include "io/safe-write.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* These return 0 or an errno value. */

static int
write_all(int fd, GBytes *bytes)
{
  gsize left;
  const char *data = g_bytes_get_data(bytes, &left);

  while (left > 0) {
    ssize_t written = write(fd, data, left);

    if (written < 0 && errno != EINTR)
      return errno;
    if (written > 0) {
      data += written;
      left -= (gsize)written;
    }
  }
  return 0;
}

static int
close_after(int fd, int failure)
{
  return close(fd) != 0 && failure == 0 ? errno : failure;
}

static int
write_through(const char *path, GBytes *bytes)
{
  int fd = g_open(path, O_WRONLY | O_CLOEXEC, 0);

  return fd < 0 ? errno : close_after(fd, write_all(fd, bytes));
}

/* The link's target need not exist yet, which realpath() would refuse. */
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

/* Until then a power cut could bring back the old name. Not every file system can do it. */
static void
sync_folder(const char *folder)
{
  int fd = g_open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0)
    close_after(fd, fsync(fd));
}

/* g_file_set_contents() would replace a link, and its errors name the temporary file. */
static int
replace(const char *path, GBytes *bytes, const GStatBuf *old, gboolean *folder_refuses)
{
  g_autofree char *target = dup_link_target(path);
  g_autofree char *folder = g_path_get_dirname(target);
  g_autofree char *temporary = g_build_filename(folder, ".sandtable-XXXXXX", NULL);

  if (old && g_access(target, W_OK) != 0)
    return errno;

  int fd = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);

  if (fd < 0) {
    *folder_refuses = errno == EACCES;
    return errno;
  }

  int failure = write_all(fd, bytes);

  /* Some file systems have no owners or modes, which is no reason to lose the work. */
  if (old) {
    if (fchown(fd, old->st_uid, old->st_gid) != 0)
      (void)!fchown(fd, (uid_t)-1, old->st_gid);
    (void)fchmod(fd, old->st_mode & 0777);
  }
  if (failure == 0 && fsync(fd) != 0)
    failure = errno;
  failure = close_after(fd, failure);
  if (failure == 0 && g_rename(temporary, target) != 0)
    failure = errno;
  if (failure != 0)
    g_unlink(temporary);
  else
    sync_folder(folder);
  return failure;
}

gboolean
st_safe_write(const char *path, GBytes *bytes, GError **error)
{
  GStatBuf old;
  gboolean exists = g_stat(path, &old) == 0, folder_refuses = FALSE;
  int failure = !exists && errno != ENOENT ? errno
                : exists && !S_ISREG(old.st_mode)
                    ? write_through(path, bytes)
                    : replace(path, bytes, exists ? &old : NULL, &folder_refuses);

  if (folder_refuses)
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_ACCES, _("Its folder is read-only (%s)"),
                g_strerror(failure));
  else if (failure != 0)
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(failure), g_strerror(failure));
  return failure == 0;
}
