#include "app/window/importing.h"

#include "app/import/crs-question.h"
#include "app/import/forces-dialog.h"
#include "app/import/ground-dialog.h"
#include "app/kit/dialogs.h"
#include "app/kit/file-chooser.h"
#include "app/kit/job.h"
#include "app/setup/setup-page.h"
#include "app/window/opening.h"
#include "export/setup-text.h"
#include "import/file-kind.h"
#include "io/document-file.h"

#include <glib/gi18n.h>

typedef struct {
  StGroundFile file; /* its path and problems serve any kind */
  gboolean may_open, may_be_copy;
  StSpreadsheet *forces;
  StDocument *copy; /* that a player has sent back */
  char *setup_text;
} Import;

static void
free_import(gpointer data)
{
  Import *import = data;

  st_ground_file_clear(&import->file);
  g_clear_pointer(&import->forces, st_spreadsheet_free);
  st_document_free(import->copy);
  g_free(import->setup_text);
  g_free(import);
}

static StDocument *
read_copy(const char *path)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) document = st_document_open(path, problems);

  return document && !document->game && st_document_view(document) ? g_steal_pointer(&document)
                                                                   : NULL;
}

static gboolean
read_file(gpointer data, StProgress *progress, GError **error)
{
  Import *import = data;
  StGroundFile *file = &import->file;

  import->setup_text = st_setup_text_dup_from_file(file->path);
  if (import->setup_text)
    return TRUE;

  StFileKind kind = st_file_kind_of(file->path, file->problems);

  import->may_open &=
      kind == ST_FILE_OTHER_XML || st_problems_count(file->problems, ST_FAILURE) > 0;
  if (st_file_kind_is_ground(kind))
    st_ground_file_read(file, progress);
  else if (kind == ST_FILE_CSV)
    import->forces = st_spreadsheet_open(file->path, NULL, progress, file->problems);
  else if (kind == ST_FILE_OTHER_XML && import->may_be_copy)
    import->copy = read_copy(file->path);
  return st_progress_report(progress, 1, error);
}

static void
open_new_scenario(GtkWindow *window, StDocument *document)
{
  StPage *page = st_open_document(ST_WINDOW(window), document, NULL);

  st_page_mark_unsaved(page);
  st_page_changed(page);
}

void
st_take_setup_text(StWindow *window, const char *text, const char *name)
{
  StPage *page = st_window_get_page(window);
  g_autoptr(StProblems) problems = st_problems_new();

  if (!st_page_takes_copies(page)) {
    st_show_error(GTK_WIDGET(window), _("Could Not Take In the Set-up"),
                  _("Open the umpire’s scenario first."), NULL);
    return;
  }
  st_page_flush(page);

  g_autoptr(StDocument) copy = st_setup_text_read(text, name, st_page_get_document(page), problems);

  if (copy)
    st_page_take_copy(page, copy);
  else
    st_show_error(GTK_WIDGET(window), _("Could Not Take In the Set-up"),
                  _("Nothing has been changed."), problems);
}

static void start(StWindow *window, const char *path, int epsg, gboolean may_open);

static void
on_crs_given(GtkWindow *window, const char *path, int epsg)
{
  start(ST_WINDOW(window), path, epsg, FALSE);
}

static void
show_preview(GtkWidget *window, gpointer data)
{
  Import *import = data;
  StPage *page = st_window_get_page(ST_WINDOW(window));
  g_autofree char *name = g_filename_display_basename(import->file.path);
  g_autofree char *heading = g_strdup_printf(_("Could Not Import “%s”"), name);

  if (import->file.overview)
    st_ground_dialog_show(GTK_WINDOW(window), page, &import->file, open_new_scenario);
  else if (import->file.lacks_crs)
    st_ask_for_crs(GTK_WINDOW(window), import->file.path,
                   st_problems_first_error(import->file.problems)->message, on_crs_given);
  else if (import->forces)
    st_forces_dialog_show(GTK_WINDOW(window), page, g_steal_pointer(&import->forces),
                          open_new_scenario);
  else if (import->setup_text)
    st_take_setup_text(ST_WINDOW(window), import->setup_text, name);
  else if (import->copy && st_page_takes_copies(page))
    st_page_take_copy(page, import->copy);
  else if (import->may_open)
    st_open_file(ST_WINDOW(window), import->file.path);
  else
    st_show_error(window, heading, NULL, import->file.problems);
}

static void
start(StWindow *window, const char *path, int epsg, gboolean may_open)
{
  Import import = {st_ground_file_new(path, epsg, st_window_get_page(window)), .may_open = may_open,
                   .may_be_copy = st_page_takes_copies(st_window_get_page(window))};

  st_job_start(GTK_WIDGET(window),
               &(StJob){_("Importing"), _("Could Not Import"), read_file, show_preview,
                        g_memdup2(&import, sizeof import), free_import});
}

void
st_import_file(StWindow *window, const char *path)
{
  start(window, path, 0, FALSE);
}

void
st_open_or_import_file(StWindow *window, const char *path)
{
  start(window, path, 0, TRUE);
}

static void
on_file_chosen(GObject *window, const char *path)
{
  if (path)
    st_import_file(ST_WINDOW(window), path);
}

void
st_choose_and_import(StWindow *window)
{
  st_choose_file_to_import(GTK_WIDGET(window), on_file_chosen, window);
}

static void
on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(GtkWindow) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  g_autoptr(GBytes) bytes = text ? g_bytes_new(text, strlen(text)) : NULL;
  g_autoptr(StProblems) problems = st_problems_new();

  if (!gtk_widget_get_visible(GTK_WIDGET(window)))
    return;

  StSpreadsheet *sheet =
      bytes ? st_spreadsheet_read(bytes, _("Pasted cells"), NULL, NULL, problems) : NULL;

  if (sheet)
    st_forces_dialog_show(window, st_window_get_page(ST_WINDOW(window)), sheet, open_new_scenario);
  else
    st_show_error(GTK_WIDGET(window), _("Could Not Paste the Order of Battle"),
                  _("Copy the cells of an army list in a spreadsheet, with their header."),
                  problems);
}

void
st_paste_forces(StWindow *window)
{
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(window)), NULL,
                                on_clipboard_read, g_object_ref(window));
}
