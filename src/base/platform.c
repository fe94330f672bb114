#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <langinfo.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

char *
st_dup_real_path(const char *path)
{
  return realpath(path, NULL);
}

char *
st_dup_program_path(void)
{
  return g_file_read_link("/proc/self/exe", NULL);
}

char *
st_dup_file_stamp(const char *path)
{
  GStatBuf status;

  if (g_stat(path, &status) != 0)
    return NULL;
  return g_strdup_printf("%ju %jd %jd.%ld", (uintmax_t)status.st_ino, (intmax_t)status.st_size,
                         (intmax_t)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

gboolean
st_same_file(const char *first, const char *second)
{
  GStatBuf a, b;

  return g_stat(first, &a) == 0 && g_stat(second, &b) == 0 && a.st_dev == b.st_dev &&
         a.st_ino == b.st_ino;
}

gboolean
st_same_volume(const char *first, const char *second)
{
  GStatBuf a, b;

  return g_stat(first, &a) == 0 && g_stat(second, &b) == 0 && a.st_dev == b.st_dev;
}

gboolean
st_anyone_may_write(const char *path)
{
  GStatBuf status;

  return g_stat(path, &status) == 0 && (status.st_mode & S_IWOTH);
}

static int
failure_of(int result)
{
  return result == 0 ? 0 : errno;
}

int
st_fd_open_to_write(const char *path)
{
  return g_open(path, O_WRONLY | O_CLOEXEC, 0);
}

int
st_fd_open_to_update(const char *path, gboolean create)
{
  return g_open(path, O_RDWR | O_CLOEXEC | (create ? O_CREAT : 0), 0600);
}

int
st_fd_open_temporary(char *pattern, gboolean owner_only)
{
  return g_mkstemp_full(pattern, O_WRONLY | O_CLOEXEC, owner_only ? 0600 : 0666);
}

goffset
st_fd_read_end(int fd, char *buffer, gsize size)
{
  off_t start = lseek(fd, -(off_t)size, SEEK_END);

  return start >= 0 && read(fd, buffer, size) == (gssize)size ? start : -1;
}

int
st_fd_truncate(int fd, goffset size)
{
  return ftruncate(fd, size) == 0 && lseek(fd, size, SEEK_SET) == size ? 0 : errno;
}

int
st_fd_write(int fd, const char *data, gsize size)
{
  for (gsize done = 0; done < size;) {
    ssize_t written = write(fd, data + done, size - done);

    if (written < 0 && errno != EINTR)
      return errno;
    done += (gsize)MAX(written, 0);
  }
  return 0;
}

int
st_fd_sync(int fd)
{
  return failure_of(fsync(fd));
}

int
st_fd_close(int fd)
{
  return failure_of(close(fd));
}

gboolean
st_fd_lock(int fd)
{
  return flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

/* An ACL is one of them. FALSE if the file has one that could not be copied. */
static gboolean
copy_extended_attributes(int fd, const char *path)
{
  gboolean has_acl_right = TRUE;
#ifdef __linux__
  static const char *const about_content[] = {"security.capability", "security.evm", "security.ima",
                                              NULL};
  g_autofree char *names = g_malloc(XATTR_LIST_MAX), *value = g_malloc(XATTR_SIZE_MAX);
  ssize_t length = listxattr(path, names, XATTR_LIST_MAX);

  /* A new file inherits one from its folder. */
  (void)fremovexattr(fd, "system.posix_acl_access");
  for (const char *name = names; name - names < length; name += strlen(name) + 1) {
    if (g_strv_contains(about_content, name))
      continue;

    ssize_t size = getxattr(path, name, value, XATTR_SIZE_MAX);

    if (size < 0 || fsetxattr(fd, name, value, (size_t)size, 0) != 0)
      has_acl_right &= !g_str_has_prefix(name, "system.");
  }
#endif
  return has_acl_right;
}

void
st_fd_copy_access(int fd, const char *path)
{
  GStatBuf old;

  if (g_stat(path, &old) != 0)
    return;

  gboolean same_group =
      fchown(fd, old.st_uid, old.st_gid) == 0 || fchown(fd, (uid_t)-1, old.st_gid) == 0;
  mode_t mode = old.st_mode & 0777;

  /* With an ACL, the group's bits are the most that any entry may grant. Without it, or for another
   * group, they would grant all of that. */
  if (!copy_extended_attributes(fd, path) || !same_group)
    mode &= ~S_IRWXG | (mode & S_IRWXO) << 3;
  (void)fchmod(fd, mode);
}

int
st_check_writable(const char *path)
{
  return failure_of(g_access(path, W_OK));
}

void
st_sync_folder(const char *folder)
{
  int fd = g_open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0) {
    st_fd_sync(fd);
    st_fd_close(fd);
  }
}

gboolean
st_is_terminal(FILE *stream)
{
  return isatty(fileno(stream));
}

void
st_survive_file_size_limit(void)
{
  (void)signal(SIGXFSZ, SIG_IGN);
}

#define THREADS "/proc/self/task"
#define SLEEPS "\nvoluntary_ctxt_switches:"

gint64
st_count_thread_sleeps(void)
{
  g_autoptr(GDir) threads = g_dir_open(THREADS, 0, NULL);
  g_autofree char *own = g_file_read_link("/proc/self", NULL);
  gint64 sleeps = 0;

  for (const char *id; threads && (id = g_dir_read_name(threads));) {
    g_autofree char *path = g_build_filename(THREADS, id, "status", NULL), *status = NULL;

    if (g_strcmp0(id, own) == 0)
      continue;
    if (!g_file_get_contents(path, &status, NULL, NULL) || !strstr(status, "\nState:\tS"))
      return -1;

    const char *count = strstr(status, SLEEPS);

    sleeps += count ? g_ascii_strtoll(count + strlen(SLEEPS), NULL, 10) : 0;
  }
  return sleeps;
}

guint
st_locale_paper_width(void)
{
#ifdef __GLIBC__
  /* This item is a number in a pointer's place. */
  union {
    const char *text;
    unsigned int millimetres;
  } width = {nl_langinfo(_NL_PAPER_WIDTH)};

  return width.millimetres;
#else
  return 0;
#endif
}

/* Only on Linux does a priority belong to one thread. */
void
st_lower_thread_priority(void)
{
#ifdef __linux__
  enum {
    NICENESS = 8
  };
  static _Thread_local gboolean done;

  if (!done)
    (void)setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
  done = TRUE;
#endif
}

static const gsize huge_page = 2 << 20;

/* Linux starts a mapping of whole huge pages at one. 0 for a table that is too small for that. */
static gsize
mapped_size(gsize size)
{
  return size < huge_page / 4 ? 0 : (size + huge_page - 1) / huge_page * huge_page;
}

gpointer
st_table_new(gsize size)
{
  if (mapped_size(size) == 0)
    return g_malloc0(size);

  gpointer table =
      mmap(NULL, mapped_size(size), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  if (table == MAP_FAILED)
    g_error("%s: failed to allocate %" G_GSIZE_FORMAT " bytes", G_STRLOC, size);
  st_use_huge_pages(table, mapped_size(size));
  return table;
}

void
st_table_free(gpointer table, gsize size)
{
  if (mapped_size(size) == 0)
    g_free(table);
  else if (table)
    munmap(table, mapped_size(size));
}

void
st_use_huge_pages(guchar *memory, gsize size)
{
#ifdef MADV_HUGEPAGE
  gsize before_first = -(uintptr_t)memory % huge_page;

  if (memory && size >= before_first + huge_page)
    (void)madvise(memory + before_first, (size - before_first) / huge_page * huge_page,
                  MADV_HUGEPAGE);
#endif
}

void
st_keep_freed_memory(void)
{
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 96 << 20);
#endif
}
