#include "app/import/forces-files.h"

#include "app/import/forces-dialog.h"
#include "app/shell/dialogs.h"
#include "app/shell/job.h"
#include "app/shell/saving.h"
#include "app/shell/widgets.h"
#include "app/source/source-pane.h"
#include "import/forces-export.h"
#include "io/safe-write.h"

#include <glib/gi18n.h>

typedef struct {
  char *path;
  StForcesSheet *sheet;
  StProblems *problems;
} Reading;

static void
free_reading(gpointer data)
{
  Reading *reading = data;

  g_free(reading->path);
  g_clear_pointer(&reading->sheet, st_forces_sheet_free);
  g_ptr_array_unref(reading->problems);
  g_free(reading);
}

static gboolean
read_sheet(gpointer data, StProgress *progress, GError **error)
{
  Reading *reading = data;

  reading->sheet = st_forces_sheet_open(reading->path, progress, reading->problems);
  return reading->sheet || reading->problems->len > 0;
}

static void
show_sheet(GtkWidget *window, gpointer data)
{
  Reading *reading = data;
  g_autofree char *name = g_filename_display_basename(reading->path);
  g_autofree char *heading = g_strdup_printf(_("Could Not Import “%s”"), name);

  if (reading->sheet)
    st_forces_dialog_show(ST_WINDOW(window), g_steal_pointer(&reading->sheet));
  else
    st_show_error(window, heading, NULL, reading->problems);
}

void
st_import_forces(StWindow *window, const char *path)
{
  Reading reading = {g_strdup(path), NULL, st_problems_new()};

  st_job_start(GTK_WIDGET(window),
               &(StJob){_("Importing"), _("Could Not Import"), read_sheet, show_sheet,
                        g_memdup2(&reading, sizeof reading), free_reading});
}

typedef struct {
  char *path;
  GBytes *bytes;
} Writing;

static void
free_writing(gpointer data)
{
  Writing *writing = data;

  g_free(writing->path);
  g_bytes_unref(writing->bytes);
  g_free(writing);
}

static gboolean
write_sheet(gpointer data, StProgress *progress, GError **error)
{
  const Writing *writing = data;

  return st_safe_write(writing->path, writing->bytes, error);
}

static void
say_written(GtkWidget *page, gpointer data)
{
  g_autofree char *name = g_filename_display_basename(((const Writing *)data)->path);
  g_autofree char *sentence = g_strdup_printf(_("Exported “%s”"), name);

  st_widget_toast(page, sentence);
}

static void
on_path_chosen(GObject *owner, const char *path)
{
  StPage *page = ST_PAGE(owner);

  if (!path || !gtk_widget_get_root(GTK_WIDGET(page)))
    return;
  if (!st_may_export_to(page, path))
    return;

  Writing writing = {g_strdup(path), st_forces_dup_csv(st_page_get_shown(page)->scenario)};

  st_job_start(GTK_WIDGET(page),
               &(StJob){_("Exporting"), _("Could Not Export"), write_sheet, say_written,
                        g_memdup2(&writing, sizeof writing), free_writing});
}

void
st_export_forces(StPage *page)
{
  st_source_flush(page);

  const StDocument *shown = st_page_get_shown(page);
  StId side = st_document_view(shown);
  g_autofree char *name =
      g_strconcat(st_document_title(shown), side ? "-" : "", side ? side : "", ".csv", NULL);

  st_choose_file_to_save(GTK_WIDGET(page), _("Export Order of Battle"),
                         g_strdelimit(name, "/\n", '-'), st_page_get_document(page)->path,
                         on_path_chosen, page);
}
