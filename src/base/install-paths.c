#include "base/install-paths.h"

#include "config.h"

#include "base/platform.h"

#include <string.h>

char *
st_dup_install_path(const char *built, const char *installed)
{
  g_autofree char *program = st_dup_program_path();
  g_autofree char *folder =
      program ? g_path_get_dirname(program) : g_build_filename(PREFIX, BINDIR, NULL);
  g_autofree char *build_file = g_build_filename(folder, "..", "..", "build.ninja", NULL);

  if (g_str_has_suffix(folder, G_DIR_SEPARATOR_S BINDIR)) {
    folder[strlen(folder) - strlen(BINDIR)] = '\0';
    return g_canonicalize_filename(installed, folder);
  }
  if (g_file_test(build_file, G_FILE_TEST_EXISTS))
    return g_build_filename(folder, "..", "..", built, NULL);
  return g_canonicalize_filename(installed, PREFIX);
}
