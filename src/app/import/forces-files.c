#include "app/import/forces-files.h"

#include "app/import/forces-dialog.h"
#include "app/import/import-failure.h"
#include "app/kit/job.h"
#include "app/page/exporting.h"
#include "app/page/saving.h"
#include "import/forces/export.h"

#include <glib/gi18n.h>

typedef struct {
  char *path;
  StSpreadsheet *sheet;
  StProblems *problems;
} Reading;

static void
free_reading(gpointer data)
{
  Reading *reading = data;

  g_free(reading->path);
  g_clear_pointer(&reading->sheet, st_spreadsheet_free);
  g_ptr_array_unref(reading->problems);
  g_free(reading);
}

static gboolean
read_sheet(gpointer data, StProgress *progress, GError **error)
{
  Reading *reading = data;

  reading->sheet = st_spreadsheet_open(reading->path, NULL, progress, reading->problems);
  return st_progress_report(progress, 1, error);
}

static void
show_sheet(GtkWidget *window, gpointer data)
{
  Reading *reading = data;

  if (reading->sheet)
    st_forces_dialog_show(ST_WINDOW(window), g_steal_pointer(&reading->sheet));
  else
    st_show_import_failure(window, reading->path, reading->problems);
}

void
st_import_forces(StWindow *window, const char *path)
{
  Reading reading = {g_strdup(path), NULL, st_problems_new()};

  st_job_start(GTK_WIDGET(window),
               &(StJob){_("Importing"), _("Could Not Import"), read_sheet, show_sheet,
                        g_memdup2(&reading, sizeof reading), free_reading});
}

static GBytes *
make_sheet(StDocument *shown, const char *path, gconstpointer options, StProgress *progress,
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

  st_export(page, name, &(StExport){_("Export Order of Battle"), TRUE, make_sheet, NULL, 0});
}
