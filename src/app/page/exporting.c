#include "app/page/exporting.h"

#include "app/kit/file-chooser.h"
#include "app/kit/job.h"
#include "app/kit/toast.h"
#include "app/page/saving.h"
#include "io/safe-write.h"

#include <glib/gi18n.h>

typedef struct {
  StExport export;
  gpointer options;
  StDocument *document;
  GBytes *bytes; /* in place of the document, if the content is ready */
  char *path;
} Errand;

static void
errand_free(gpointer data)
{
  Errand *errand = data;

  st_document_free(errand->document);
  g_clear_pointer(&errand->bytes, g_bytes_unref);
  g_free(errand->options);
  g_free(errand->path);
  g_free(errand);
}

static gboolean
make_and_write(gpointer data, StProgress *progress, GError **error)
{
  const Errand *errand = data;
  g_autoptr(GBytes) bytes = errand->bytes ? g_bytes_ref(errand->bytes)
                                          : errand->export.make(errand->document, errand->path,
                                                                errand->options, progress, error);

  return bytes && st_progress_report(progress, 1, error) &&
         st_safe_write(errand->path, bytes, error);
}

static void
say_written(GtkWidget *page, gpointer data)
{
  g_autofree char *name = g_filename_display_basename(((Errand *)data)->path);
  g_autofree char *text = g_strdup_printf(_("Saved “%s”"), name);

  st_widget_toast(page, text);
}

static void
on_path_chosen(GObject *object, const char *path)
{
  StPage *page = ST_PAGE(object);

  if (!g_object_get_data(object, "errand-to-export") || !gtk_widget_get_root(GTK_WIDGET(page)) ||
      !st_may_export_to(page, path))
    return;

  Errand *errand = g_object_steal_data(object, "errand-to-export");
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *failure = g_strdup_printf(_("Could Not Save “%s”"), name);

  errand->path = g_strdup(path);
  if (!errand->bytes)
    errand->document = st_document_copy(errand->export.as_shown ? st_page_get_shown(page)
                                                                : st_page_get_document(page));
  st_job_start(GTK_WIDGET(page),
               &(StJob){_("Exporting"), failure, make_and_write, say_written, errand, errand_free});
}

static void
ask_for_file(StPage *page, const char *name, const Errand *errand)
{
  g_object_set_data_full(G_OBJECT(page), "errand-to-export", g_memdup2(errand, sizeof *errand),
                         errand_free);
  st_choose_file_to_save(GTK_WIDGET(page), errand->export.title, name,
                         st_page_get_document(page)->path, on_path_chosen, page);
}

void
st_export(StPage *page, const char *name, const StExport *export)
{
  ask_for_file(
      page, name,
      &(Errand){.export = *export, .options = g_memdup2(export->options, export->options_size)});
}

void
st_export_bytes(GtkWidget *widget, const char *title, const char *name, GBytes *bytes)
{
  ask_for_file(ST_PAGE(gtk_widget_get_ancestor(widget, ST_TYPE_PAGE)), name,
               &(Errand){.export.title = title, .bytes = bytes});
}
