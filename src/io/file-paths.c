#include "io/file-paths.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

char *
st_file_path_dup_beside(const char *file, const char *reference)
{
  g_autofree char *folder = g_path_get_dirname(file ? file : "");

  if (g_path_is_absolute(reference) || g_str_equal(folder, "."))
    return g_strdup(reference);
  return g_build_filename(folder, reference, NULL);
}

char *
st_file_path_dup_relative(const char *file, const char *target)
{
  g_autofree char *absolute_file = g_canonicalize_filename(file, NULL);
  g_autofree char *absolute_target = g_canonicalize_filename(target, NULL);
  g_auto(GStrv) from = g_strsplit(absolute_file, G_DIR_SEPARATOR_S, -1);
  g_auto(GStrv) to = g_strsplit(absolute_target, G_DIR_SEPARATOR_S, -1);
  g_autoptr(GStrvBuilder) way = g_strv_builder_new();
  guint shared = 0;

  while (from[shared + 1] && to[shared + 1] && g_str_equal(from[shared], to[shared]))
    shared++;
  for (guint i = shared; from[i + 1]; i++)
    g_strv_builder_add(way, "..");
  g_strv_builder_addv(way, (const char **)to + shared);

  g_auto(GStrv) parts = g_strv_builder_end(way);

  return g_build_pathv("/", parts);
}

GFile *
st_regular_file_new(const char *path, const char *name, gsize *size, StProblems *problems)
{
  GStatBuf status;
  const char *cause;
  /* GIO takes "link/.." to cancel out, and would read another file than the one that was checked.
   */
  g_autofree char *real = st_dup_real_path(path);

  if (g_stat(path, &status) != 0) {
    cause = g_strerror(errno);
  } else if (!S_ISREG(status.st_mode)) {
    cause = S_ISDIR(status.st_mode) ? _("It is a folder") : _("It is not a regular file");
  } else if (!real) {
    cause = g_strerror(ENOENT);
  } else {
    *size = (gsize)status.st_size;
    return g_vfs_get_file_for_path(g_vfs_get_local(), real);
  }
  st_problems_add(problems, ST_FAILURE, name, 0, _("Could not read the file: %s"), cause);
  return NULL;
}

int
st_file_path_find_ending(const char *path, const char *const *endings)
{
  g_autofree char *lower = g_ascii_strdown(path, -1);

  for (int i = 0; endings[i]; i++)
    if (g_str_has_suffix(lower, endings[i]))
      return i;
  return -1;
}

const char *
st_file_path_ending(const char *path)
{
  const char *dot = strrchr(path, '.');

  return dot && dot > path && !G_IS_DIR_SEPARATOR(dot[-1]) &&
                 g_regex_match_simple("^[.][a-z][a-z0-9]{0,6}$", dot,
                                      G_REGEX_CASELESS | G_REGEX_RAW, 0)
             ? dot
             : "";
}

gboolean
st_file_path_check_ending(const char *path, const char *const *endings, GError **error)
{
  if (!*st_file_path_ending(path) || st_file_path_find_ending(path, endings) >= 0)
    return TRUE;

  g_autofree char *list = g_strjoinv(", ", (char **)endings);

  g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
              _("This is not written as a %s file. End the name with: %s"),
              st_file_path_ending(path), list);
  return FALSE;
}
