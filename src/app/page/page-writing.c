#include "app/page/page-writing.h"

#include "app/kit/dialogs.h"
#include "app/kit/job.h"
#include "app/kit/recent.h"
#include "app/kit/toast.h"
#include "app/page/disk-watch.h"
#include "io/document-file.h"
#include "io/safe-write.h"

#include <glib/gi18n.h>

typedef struct {
  StPage *page;
  StDocument *copy;
  char *path;
  StPageSaved done;
  gulong watch;
  gboolean edited_since, written;
} Writing;

static const StSaver *
saver_of(StPage *page)
{
  return ST_PAGE_GET_CLASS(page)->saver;
}

static gboolean
write_copy(gpointer data, StProgress *progress, GError **error)
{
  Writing *writing = data;
  g_autoptr(StDocument) copy = g_steal_pointer(&writing->copy);
  g_autoptr(GBytes) bytes = st_document_dup_bytes(copy, writing->path, error);

  return bytes && st_progress_report(progress, 1, error) &&
         st_safe_write(writing->path, bytes, error);
}

static void
note_written(GtkWidget *widget, gpointer writing)
{
  ((Writing *)writing)->written = TRUE;
}

static void
finish(gpointer data)
{
  g_autofree Writing *writing = data;
  g_autofree char *path = writing->path;
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *text = g_strdup_printf(_("Saved “%s”"), name);
  StPage *page = writing->page;

  if (writing->watch)
    g_signal_handler_disconnect(saver_of(page)->get_model(page), writing->watch);
  if (writing->written) {
    st_document_trust_copy(st_page_get_document(page), path);
    saver_of(page)->take_as_saved(page, path, writing->edited_since);
    st_disk_watch_accept(page);
    st_recent_add(st_page_get_document(page));
    st_widget_toast(GTK_WIDGET(page), text);
  }
  st_disk_watch_set_paused(page, FALSE);
  if (!gtk_widget_get_root(GTK_WIDGET(page)))
    return;
  if (saver_of(page)->end)
    saver_of(page)->end(page, writing->written);
  g_object_set_data(G_OBJECT(page), "writing", NULL);
  st_page_changed(page);
  writing->done(page, writing->written);
}

static void
on_edited(Writing *writing)
{
  writing->edited_since = TRUE;
}

gboolean
st_page_may_take_file(StPage *page, const char *path, GError **error)
{
  g_autoptr(GPtrArray) pages = st_widget_dup_open_pages(GTK_WIDGET(page));

  for (guint i = 0; i < pages->len; i++) {
    if (pages->pdata[i] != page && st_page_has_file(pages->pdata[i], path)) {
      g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY,
                          _("That file is open in a tab. Choose another name."));
      return FALSE;
    }
  }
  return TRUE;
}

void
st_page_write(StPage *page, const char *path, StPageSaved done)
{
  const StSaver *saver = saver_of(page);
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *failure = g_strdup_printf(_("Could Not Save “%s”"), name);
  g_autoptr(GError) error = NULL;

  if (!st_page_may_take_file(page, path, &error) ||
      (saver->begin && !saver->begin(page, path, &error))) {
    st_show_error(GTK_WIDGET(page), failure, error->message, NULL);
    done(page, FALSE);
    return;
  }

  Writing *writing = g_new(Writing, 1);

  *writing = (Writing){
      page, st_document_copy(st_page_get_document(page)), g_strdup(path), done, 0, FALSE, FALSE};
  if (saver->get_model)
    writing->watch =
        g_signal_connect_swapped(saver->get_model(page), "changed", G_CALLBACK(on_edited), writing);
  g_object_set_data(G_OBJECT(page), "writing", writing);
  st_disk_watch_set_paused(page, TRUE);
  st_job_start(GTK_WIDGET(page),
               &(StJob){_("Saving"), failure, write_copy, note_written, writing, finish});
}

gboolean
st_page_is_being_written(StPage *page)
{
  return g_object_get_data(G_OBJECT(page), "writing") != NULL;
}
