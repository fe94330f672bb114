#include "app/shell/scenario-writing.h"

#include "app/editor/editor-page.h"
#include "app/shell/disk-watch.h"
#include "app/shell/job.h"
#include "app/shell/recent.h"
#include "app/shell/widgets.h"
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

static gboolean
write_copy(gpointer data, StProgress *progress, GError **error)
{
  Writing *writing = data;
  g_autoptr(StDocument) copy = g_steal_pointer(&writing->copy);
  g_autoptr(GBytes) bytes = st_document_dup_bytes(copy, writing->path);

  return st_progress_report(progress, 1, error) && st_safe_write(writing->path, bytes, error);
}

static void
take_as_saved(GtkWidget *widget, gpointer data)
{
  Writing *writing = data;
  StSession *session = st_editor_page_session_of(writing->page);
  StDocument *document = st_session_get_document(session);
  gboolean edited_since = writing->edited_since;
  g_autofree char *name = g_filename_display_basename(writing->path);
  g_autofree char *text = g_strdup_printf(_("Saved “%s”"), name);

  if (g_strcmp0(document->path, writing->path) != 0) {
    /* The way to its rules may change, and the source pane must hear of that. */
    st_session_begin(session, _("Save"), NULL);
    st_document_relocate(document, writing->path);
    st_session_end(session);
  }
  if (edited_since)
    st_session_mark_unsaved(session);
  else
    st_session_mark_saved(session);
  st_disk_watch_accept(writing->page);
  st_recent_add(document);
  st_page_changed(writing->page);
  st_widget_toast(widget, text);
  writing->written = TRUE;
}

static void
finish(gpointer data)
{
  g_autofree Writing *writing = data;

  g_signal_handler_disconnect(st_editor_page_session_of(writing->page), writing->watch);
  g_object_set_data(G_OBJECT(writing->page), "writing", NULL);
  st_disk_watch_set_paused(writing->page, FALSE);
  if (gtk_widget_get_root(GTK_WIDGET(writing->page)))
    writing->done(writing->page, writing->written);
  g_free(writing->path);
}

static void
on_edited(Writing *writing)
{
  writing->edited_since = TRUE;
}

void
st_scenario_write(StPage *page, const char *path, StPageSaved done)
{
  Writing *writing = g_new(Writing, 1);
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *failure = g_strdup_printf(_("Could Not Save “%s”"), name);

  *writing = (Writing){.page = page,
                       .copy = st_document_copy(st_page_get_document(page)),
                       .path = g_strdup(path),
                       .done = done,
                       .watch = g_signal_connect_swapped(st_editor_page_session_of(page), "changed",
                                                         G_CALLBACK(on_edited), writing)};
  g_object_set_data(G_OBJECT(page), "writing", writing);
  st_disk_watch_set_paused(page, TRUE);
  st_job_start(GTK_WIDGET(page),
               &(StJob){_("Saving"), failure, write_copy, take_as_saved, writing, finish});
}

gboolean
st_scenario_is_being_written(StPage *page)
{
  return g_object_get_data(G_OBJECT(page), "writing") != NULL;
}
