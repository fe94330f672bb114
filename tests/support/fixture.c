#include "support/fixture.h"

#include "checks/check.h"
#include "io/document-file.h"
#include "io/writer.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

static StDocument *
checked(StDocument *document, StProblems *problems)
{
  if (document)
    st_check_document(document, problems);
  for (guint i = 0; i < problems->len; i++)
    if (((const StProblem *)problems->pdata[i])->severity > ST_WARNING)
      g_error("%s", st_problem_to_string(problems->pdata[i]));
  return document;
}

StDocument *
fixture_parse(const char *xml)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));

  return checked(st_document_open_bytes(bytes, NULL, problems), problems);
}

StDocument *
fixture_example(const char *name)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "data", "examples", name, NULL);

  return checked(st_document_open(path, problems), problems);
}

char *
fixture_dup_xml(gconstpointer node)
{
  g_autoptr(GBytes) bytes = st_write_bytes(node);

  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static char *folder;

static void
remove_tree(const char *path)
{
  g_autoptr(GDir) dir =
      g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);

  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *child = g_build_filename(path, name, NULL);

    remove_tree(child);
  }
  (void)g_remove(path);
}

static void
remove_folder(void)
{
  remove_tree(folder);
}

const char *
fixture_folder(void)
{
  if (!folder) {
    folder = g_dir_make_tmp("sandtable-XXXXXX", NULL);
    g_assert_nonnull(folder);
    (void)atexit(remove_folder);
  }
  return folder;
}
