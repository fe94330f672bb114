#include "io/file-paths.h"
#include "io/safe-write.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

typedef enum {
  NO_FAULT,
  FULL_AT_WRITE,
  FULL_AT_SYNC,
  KILLED_AT_WRITE,
  KILLED_AT_SYNC
} Fault;

static Fault fault;

/* These two take the place of the C library's. A faulty disk takes one byte at a time, and fails
 * at the last. */
ssize_t
write(int fd, const void *buf, size_t n)
{
  if (fault == KILLED_AT_WRITE && n == 1)
    (void)raise(SIGKILL);
  if (fault == FULL_AT_WRITE && n == 1) {
    errno = ENOSPC;
    return -1;
  }
  return syscall(SYS_write, fd, buf, fault == NO_FAULT ? n : 1);
}

int
fsync(int fd)
{
  if (fault == KILLED_AT_SYNC)
    (void)raise(SIGKILL);
  errno = ENOSPC;
  return fault == FULL_AT_SYNC ? -1 : 0;
}

static void
remove_folder(gpointer path)
{
  g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);

  for (const char *name; (name = g_dir_read_name(folder));)
    g_unlink(name);
  g_assert_no_errno(g_rmdir(path));
  g_free(path);
}

static void
enter_empty_folder(void)
{
  char *path = g_dir_make_tmp(NULL, NULL);

  g_assert_no_errno(g_chdir(path));
  g_test_queue_destroy(remove_folder, path);
}

static gboolean
save(const char *path, const char *text, GError **error)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

  return st_safe_write(path, bytes, error);
}

static void
assert_holds(const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_assert_cmpstr(text, ==, expected);
}

static void
assert_only_the_old_file_is_there(void)
{
  g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);

  assert_holds("a.xml", "old");
  g_assert_cmpstr(g_dir_read_name(folder), ==, "a.xml");
  g_assert_null(g_dir_read_name(folder));
}

static void
test_a_failed_save_leaves_only_the_old_file(void)
{
  g_autoptr(GError) error = NULL;
  struct rlimit usual;

  enter_empty_folder();
  g_assert_true(save("a.xml", "old", NULL));
  (void)signal(SIGXFSZ, SIG_IGN);
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, usual.rlim_max}));

  gboolean saved = save("a.xml", "more than eight bytes", &error);

  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
  g_assert_false(saved);
  g_assert_nonnull(error);
  assert_only_the_old_file_is_there();
}

static void
test_a_full_disk(void)
{
  enter_empty_folder();
  g_assert_true(save("a.xml", "old", NULL));
  for (Fault kind = FULL_AT_WRITE; kind <= FULL_AT_SYNC; kind++) {
    g_autoptr(GError) error = NULL;

    fault = kind;
    save("a.xml", "new", &error);
    fault = NO_FAULT;
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_NOSPC);
    g_assert_cmpstr(error->message, ==, "No space left on device");
    assert_only_the_old_file_is_there();
  }
}

static void
test_being_killed(void)
{
  enter_empty_folder();
  g_assert_true(save("a.xml", "old", NULL));
  for (Fault kind = KILLED_AT_WRITE; kind <= KILLED_AT_SYNC; kind++) {
    pid_t child = fork();
    int status;

    if (child == 0) {
      fault = kind;
      _exit(save("a.xml", "new", NULL));
    }
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    assert_holds("a.xml", "old");
  }
  g_assert_true(save("a.xml", "new", NULL));
  assert_holds("a.xml", "new");
}

/* Modes do not hold root back, so root tries as another user. */
static void
assert_refused(mode_t folder_mode, mode_t file_mode, const char *cause)
{
  g_autoptr(GError) error = NULL;
  uid_t self = geteuid(), user = self == 0 ? 65534 : self;

  g_assert_no_errno(g_chmod("a.xml", file_mode));
  g_assert_no_errno(g_chmod(".", folder_mode));
  g_assert_no_errno(setreuid(user, user == self ? self : 0));
  g_assert_no_errno(seteuid(user));
  save("a.xml", "new", &error);
  g_assert_no_errno(seteuid(self));
  g_assert_no_errno(setreuid(self, self));
  g_assert_no_errno(g_chmod(".", 0700));
  g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_ACCES);
  g_assert_cmpstr(error->message, ==, cause);
  assert_only_the_old_file_is_there();
}

static void
test_what_is_read_only(void)
{
  enter_empty_folder();
  g_assert_true(save("a.xml", "old", NULL));
  assert_refused(0555, 0666, "Its folder is read-only (Permission denied)");
  assert_refused(0777, 0444, "Permission denied");
}

static void
test_links_that_lead_to_no_file(void)
{
  g_autoptr(GError) error = NULL;

  enter_empty_folder();
  g_assert_no_errno(symlink("a.xml", "link.xml"));
  g_assert_true(save("link.xml", "new", NULL));
  assert_holds("a.xml", "new");
  g_assert_no_errno(symlink("circle.xml", "circle.xml"));
  g_assert_false(save("circle.xml", "new", &error));
  g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_LOOP);
}

static void
test_a_missing_folder_is_an_error(void)
{
  g_autoptr(GError) error = NULL;

  enter_empty_folder();
  g_assert_false(save("nowhere/a.xml", "new", &error));
  g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
}

static void
test_links_and_modes_survive(void)
{
  GStatBuf status;

  enter_empty_folder();
  g_assert_true(save("a.xml", "old", NULL));
  g_assert_no_errno(g_chmod("a.xml", 0640));
  g_assert_no_errno(symlink("a.xml", "link.xml"));
  g_assert_true(save("link.xml", "new", NULL));
  assert_holds("a.xml", "new");
  g_assert_true(g_file_test("link.xml", G_FILE_TEST_IS_SYMLINK));
  g_assert_true(st_same_file("link.xml", "a.xml"));
  g_assert_no_errno(g_stat("a.xml", &status));
  g_assert_cmpuint(status.st_mode & 0777, ==, 0640);
}

#define ACCESS_ACL "system.posix_acl_access"

/* As Linux stores it: the owner and user 1234 may read and write, and nobody else anything. */
static const char shared_with_one[] = "\2\0\0\0"
                                      "\1\0\6\0\xff\xff\xff\xff"
                                      "\2\0\6\0\xd2\4\0\0"
                                      "\4\0\0\0\xff\xff\xff\xff"
                                      "\x10\0\6\0\xff\xff\xff\xff"
                                      "\x20\0\0\0\xff\xff\xff\xff";

static gboolean
set_or_skip(const char *path, const char *name, const char *value, gsize size)
{
  if (setxattr(path, name, value, size, 0) == 0)
    return TRUE;
  g_assert_cmpint(errno, ==, ENOTSUP);
  g_test_skip("This file system has no such attributes");
  return FALSE;
}

static void
assert_attribute(const char *name, const char *expected, gsize expected_size)
{
  char value[256];
  gssize size = getxattr("a.xml", name, value, sizeof value);

  g_assert_cmpint(size, ==, expected_size);
  g_assert_cmpmem(value, size, expected, expected_size);
}

static void
test_an_acl_and_attributes_survive(void)
{
  enter_empty_folder();
  g_assert_true(save("a.xml", "old", NULL));
  if (!set_or_skip("a.xml", ACCESS_ACL, shared_with_one, sizeof shared_with_one - 1) ||
      !set_or_skip("a.xml", "user.xdg.tags", "a\0b", 3))
    return;
  g_assert_true(save("a.xml", "new", NULL));
  assert_holds("a.xml", "new");
  assert_attribute(ACCESS_ACL, shared_with_one, sizeof shared_with_one - 1);
  assert_attribute("user.xdg.tags", "a\0b", 3);
}

static void
test_only_a_new_file_inherits_an_acl(void)
{
  enter_empty_folder();
  g_assert_true(save("a.xml", "old", NULL));
  if (!set_or_skip(".", "system.posix_acl_default", shared_with_one, sizeof shared_with_one - 1))
    return;
  g_assert_true(save("a.xml", "new", NULL));
  g_assert_cmpint(getxattr("a.xml", ACCESS_ACL, NULL, 0), ==, -1);
  g_unlink("a.xml");
  g_assert_true(save("a.xml", "new", NULL));
  assert_attribute(ACCESS_ACL, shared_with_one, sizeof shared_with_one - 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/safe-write/failed-save", test_a_failed_save_leaves_only_the_old_file);
  g_test_add_func("/safe-write/missing-folder", test_a_missing_folder_is_an_error);
  g_test_add_func("/safe-write/links-and-modes", test_links_and_modes_survive);
  g_test_add_func("/safe-write/links-to-nothing", test_links_that_lead_to_no_file);
  g_test_add_func("/safe-write/full-disk", test_a_full_disk);
  g_test_add_func("/safe-write/killed", test_being_killed);
  g_test_add_func("/safe-write/read-only", test_what_is_read_only);
  g_test_add_func("/safe-write/acl-and-attributes", test_an_acl_and_attributes_survive);
  g_test_add_func("/safe-write/inherited-acl", test_only_a_new_file_inherits_an_acl);
  return g_test_run();
}
