#include "app/page/exporting.h"

#include "app/kit/dialogs.h"
#include "app/kit/file-chooser.h"
#include "app/kit/job.h"
#include "app/kit/toast.h"
#include "app/page/saving.h"
#include "io/file-paths.h"
#include "io/safe-write.h"

#include <glib/gi18n.h>

typedef struct {
  StExport export;
  gpointer options;
  StDocument *document;
  GBytes *bytes; /* in place of the document, if the content is ready */
  char *path;
  const char *ending; /* of the name that was offered; interned */
} Request;

static void
request_free(gpointer data)
{
  Request *request = data;

  st_document_free(request->document);
  g_clear_pointer(&request->bytes, g_bytes_unref);
  g_free(request->options);
  g_free(request->path);
  g_free(request);
}

static gboolean
make_and_write(gpointer data, StProgress *progress, GError **error)
{
  const Request *request = data;
  g_autoptr(GBytes) bytes = request->bytes
                                ? g_bytes_ref(request->bytes)
                                : request->export.make(request->document, request->path,
                                                       request->options, progress, error);

  return bytes && st_progress_report(progress, 1, error) &&
         st_safe_write(request->path, bytes, error);
}

static void
say_written(GtkWidget *page, gpointer data)
{
  g_autofree char *name = g_filename_display_basename(((Request *)data)->path);
  g_autofree char *text = g_strdup_printf(_("Saved “%s”"), name);

  st_widget_toast(page, text);
}

static gboolean
check_ending(GtkWidget *page, const Request *request, const char *path)
{
  const char *const *endings = request->export.endings;
  g_autoptr(GError) error = NULL;

  if (st_file_path_check_ending(path, endings ? endings : ST_WORDS(request->ending), &error))
    return TRUE;
  st_show_error(page, _("Choose Another File"), error->message, NULL);
  return FALSE;
}

static void
on_path_chosen(GObject *object, const char *path)
{
  StPage *page = ST_PAGE(object);

  if (!g_object_get_data(object, "request-to-export") || !gtk_widget_get_root(GTK_WIDGET(page)) ||
      !st_may_export_to(page, path) ||
      !check_ending(GTK_WIDGET(page), g_object_get_data(object, "request-to-export"), path))
    return;

  Request *request = g_object_steal_data(object, "request-to-export");
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *failure = g_strdup_printf(_("Could Not Save “%s”"), name);

  request->path = g_strdup(path);
  if (!request->bytes)
    request->document = st_document_copy(request->export.as_shown ? st_page_get_shown(page)
                                                                  : st_page_get_document(page));
  st_job_start(GTK_WIDGET(page), &(StJob){_("Exporting"), failure, make_and_write, say_written,
                                          request, request_free});
}

static void
ask_for_file(StPage *page, const char *name, Request *request)
{
  request->ending = g_intern_string(st_file_path_ending(name));
  g_object_set_data_full(G_OBJECT(page), "request-to-export", g_memdup2(request, sizeof *request),
                         request_free);
  st_choose_file_to_save(GTK_WIDGET(page), request->export.title, name,
                         st_page_get_document(page)->path, on_path_chosen, page);
}

void
st_export(StPage *page, const char *name, const StExport *export)
{
  ask_for_file(
      page, name,
      &(Request){.export = *export, .options = g_memdup2(export->options, export->options_size)});
}

void
st_export_bytes(GtkWidget *widget, const char *title, const char *name, GBytes *bytes)
{
  ask_for_file(ST_PAGE(gtk_widget_get_ancestor(widget, ST_TYPE_PAGE)), name,
               &(Request){.export.title = title, .bytes = bytes});
}
