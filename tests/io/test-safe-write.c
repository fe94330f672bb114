#include "io/safe-write.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static void
remove_folder(gpointer path)
{
  g_unlink("a.xml");
  g_unlink("link.xml");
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
  assert_holds("a.xml", "old");

  g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);

  g_assert_cmpstr(g_dir_read_name(folder), ==, "a.xml");
  g_assert_null(g_dir_read_name(folder));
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

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/safe-write/failed-save", test_a_failed_save_leaves_only_the_old_file);
  g_test_add_func("/safe-write/missing-folder", test_a_missing_folder_is_an_error);
  g_test_add_func("/safe-write/links-and-modes", test_links_and_modes_survive);
  return g_test_run();
}
