#include "app/import/import-failure.h"

#include "app/kit/dialogs.h"

#include <glib/gi18n.h>

void
st_show_import_failure(GtkWidget *parent, const char *path, const StProblems *problems)
{
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *heading = g_strdup_printf(_("Could Not Import “%s”"), name);

  st_show_error(parent, heading, NULL, problems);
}
