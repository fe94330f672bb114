#include "app/share/forces-csv.h"

#include "app/page/exporting.h"
#include "app/page/saving.h"
#include "import/forces/export.h"

#include <glib/gi18n.h>

static GBytes *
make_csv(StDocument *shown, const char *path, gconstpointer options, StProgress *progress,
         GError **error)
{
  return st_forces_dup_csv(shown->scenario);
}

void
st_export_forces(StPage *page)
{
  st_page_flush(page);

  g_autofree char *name = st_dup_file_name(st_page_get_document(page),
                                           st_document_view(st_page_get_shown(page)), ".csv");

  st_export(page, name, &(StExport){_("Export Order of Battle"), TRUE, make_csv, NULL, 0, NULL});
}
