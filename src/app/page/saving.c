#include "app/page/saving.h"

#include "app/kit/dialogs.h"
#include "app/kit/file-chooser.h"
#include "app/kit/toast.h"
#include "app/page/disk-watch.h"
#include "app/page/page-writing.h"
#include "io/document-file.h"

#include <glib/gi18n.h>
#include <string.h>

/* What a page is waiting to do once it is saved. */
typedef struct {
  StPageSaved done;
  gboolean waiting, ask; /* it was asked for while an earlier save was under way */
} Request;

static void
set_request(StPage *page, Request request)
{
  g_object_set_data_full(G_OBJECT(page), "request", g_memdup2(&request, sizeof request), g_free);
}

static Request
request_of(GObject *page)
{
  return *(const Request *)g_object_get_data(page, "request");
}

char *
st_dup_file_name(const StDocument *document, const char *detail, const char *ending)
{
  g_autofree char *base = document->path ? g_filename_display_basename(document->path) : NULL;
  g_autofree char *words =
      base ? g_strndup(base, strcspn(base, ".")) : g_strdup(st_document_title(document));
  g_autofree char *phrase = g_strjoin(" ", words, detail, NULL);
  g_auto(GStrv) tokens = g_str_tokenize_and_fold(phrase, NULL, NULL);
  g_autofree char *stem = g_strjoinv("-", tokens);

  return g_strconcat(*stem ? stem : "scenario", ending, NULL);
}

static void
finish_saving(StPage *page, gboolean saved)
{
  Request request = request_of(G_OBJECT(page));

  if (request.waiting && saved) {
    st_save_page(page, request.ask, request.done);
    return;
  }
  if (saved && st_page_get_unparsed(page))
    st_widget_toast(GTK_WIDGET(page), _("The source text has errors, so it is kept as a draft"));
  if (request.done)
    request.done(page, saved);
}

static void
on_save_path_chosen(GObject *page, const char *path)
{
  if (!gtk_widget_get_root(GTK_WIDGET(page)))
    return;
  if (path && !st_page_is_being_written(ST_PAGE(page)))
    st_page_write(ST_PAGE(page), path, finish_saving);
  else
    finish_saving(ST_PAGE(page), FALSE);
}

static void
on_overwrite_answered(GObject *page, StAnswer answer)
{
  g_autofree char *path = g_strdup(st_page_get_document(ST_PAGE(page))->path);

  on_save_path_chosen(page, answer == ST_ANSWER_ACCEPT ? path : NULL);
}

void
st_save_page(StPage *page, gboolean ask, StPageSaved done)
{
  const StSaver *saver = ST_PAGE_GET_CLASS(page)->saver;

  if (st_page_is_being_written(page)) {
    set_request(page, (Request){done ? done : request_of(G_OBJECT(page)).done, TRUE, ask});
    return;
  }
  st_page_flush(page);

  const StDocument *document = st_page_get_document(page);
  g_autofree char *path = g_strdup(document->path);
  g_autofree char *own_name = path ? g_filename_display_basename(path) : NULL;
  g_autofree char *name = st_dup_file_name(document, NULL, saver->ending);

  set_request(page, (Request){.done = done});
  if (ask || !path)
    st_choose_file_to_save(GTK_WIDGET(page), _(saver->title), name, path, on_save_path_chosen,
                           page);
  else if (saver->is_up_to_date && saver->is_up_to_date(page) &&
           g_file_test(path, G_FILE_TEST_EXISTS))
    finish_saving(page, TRUE);
  else if (st_disk_watch_check(page) == ST_DISK_CHANGED)
    st_ask_to_overwrite(GTK_WIDGET(page), own_name, on_overwrite_answered, page);
  else
    on_save_path_chosen(G_OBJECT(page), path);
}

gboolean
st_may_export_to(StPage *page, const char *path)
{
  g_autoptr(GError) error = NULL;

  if (!path)
    return FALSE;
  if (st_document_was_read_from(st_page_get_document(page), path))
    g_set_error_literal(
        &error, G_IO_ERROR, G_IO_ERROR_BUSY,
        _("The export would replace the document, or a file that it is read from."));
  else if (st_page_may_take_file(page, path, &error))
    return TRUE;
  st_show_error(GTK_WIDGET(page), _("Choose Another File"), error->message, NULL);
  return FALSE;
}
