#include "app/page/autosave.h"

#include "app/kit/toast.h"
#include "app/page/disk-watch.h"
#include "app/page/page-writing.h"
#include "io/writer.h"

#include <glib/gi18n.h>

enum {
  INTERVAL_MS = 2000
};

typedef struct {
  StPage *page;
  StDraft *draft; /* only the writer's thread looks inside */
  guint timer;
  guint jobs;      /* under way */
  gboolean behind; /* a write is due once those are done */
  gboolean on_disk, warned;
} Autosave;

typedef struct {
  StDraft *draft;
  StDraftContent *content; /* NULL erases it */
  StNode *file;            /* a copy, which the thread writes out */
  gboolean last;
  GWeakRef page; /* empty for the last */
  GError *error;
} Job;

/* It has one thread, so an erasure cannot overtake a write. */
static GThreadPool *writer;

static Autosave *
autosave_of(StPage *page)
{
  return g_object_get_data(G_OBJECT(page), "autosave");
}

static StDraftContent *
dup_content(StPage *page)
{
  const StDocument *document = st_page_get_document(page);
  StDraftContent *content = g_new0(StDraftContent, 1);

  content->title = g_strdup(st_document_title(document));
  content->unparsed = g_strdup(st_page_get_unparsed(page));
  content->path = g_strdup(document->path);
  content->fingerprint = g_strdup(st_disk_watch_get_fingerprint(page));
  return content;
}

static gboolean
write_draft(StDraft *draft, StDraftContent *content, const StNode *file, GError **error)
{
  g_autoptr(GBytes) bytes = st_write_file(file, error);

  if (!bytes)
    return FALSE;
  content->document = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  return st_draft_write(draft, content, error);
}

static void on_page_changed(StPage *page);

static void
note_finished(Autosave *self, const GError *error)
{
  if (error && !self->warned) {
    g_autofree char *text = g_strdup_printf(_("Could not keep a draft: %s"), error->message);

    st_widget_toast(GTK_WIDGET(self->page), text);
  }
  self->warned = error != NULL;
  if (--self->jobs == 0 && self->behind) {
    self->behind = FALSE;
    on_page_changed(self->page);
  }
}

static gboolean
finish_job(gpointer data)
{
  Job *job = data;
  g_autoptr(StPage) page = g_weak_ref_get(&job->page);
  Autosave *self = page ? autosave_of(page) : NULL;

  if (self && self->draft == job->draft)
    note_finished(self, job->error);
  g_clear_error(&job->error);
  g_weak_ref_clear(&job->page);
  g_free(job);
  return G_SOURCE_REMOVE;
}

static void
do_job(gpointer data, gpointer unused)
{
  Job *job = data;

  if (job->content)
    write_draft(job->draft, job->content, job->file, &job->error);
  else
    st_draft_erase(job->draft);
  st_node_free(job->file);
  st_draft_content_free(job->content);
  if (job->last)
    st_draft_free(job->draft);
  g_idle_add(finish_job, job);
}

static void
queue_job(Autosave *self, gboolean write, gboolean last)
{
  Job *job = g_new0(Job, 1);

  job->draft = last ? g_steal_pointer(&self->draft) : self->draft;
  job->content = write ? dup_content(self->page) : NULL;
  job->file = write ? st_node_copy(st_page_get_document(self->page)->file) : NULL;
  job->last = last;
  g_weak_ref_init(&job->page, last ? NULL : self->page);
  self->on_disk = write;
  self->jobs++;
  if (!writer)
    writer = g_thread_pool_new(do_job, NULL, 1, FALSE, NULL);
  g_thread_pool_push(writer, job, NULL);
}

/* Copies must not pile up behind a slow disk. A save that is under way ends in a change. */
static gboolean
on_timer(gpointer data)
{
  Autosave *self = data;

  self->timer = 0;
  self->behind = self->jobs > 0;
  if (!self->behind && !st_page_is_being_written(self->page))
    queue_job(self, TRUE, FALSE);
  return G_SOURCE_REMOVE;
}

/* Further edits do not put the write off, or steady work would never be kept. */
static void
on_page_changed(StPage *page)
{
  const StSaver *saver = ST_PAGE_GET_CLASS(page)->saver;
  Autosave *self = autosave_of(page);

  if (!st_page_has_unsaved_work(page)) {
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->on_disk)
      queue_job(self, FALSE, FALSE);
  } else if (self->timer == 0) {
    gboolean urgent = saver->is_draft_urgent && saver->is_draft_urgent(page);

    self->timer = g_timeout_add(urgent ? 0 : INTERVAL_MS, on_timer, self);
  }
}

static void
free_autosave(gpointer data)
{
  Autosave *self = data;

  g_clear_handle_id(&self->timer, g_source_remove);
  if (self->draft) {
    st_autosave_wait();
    st_draft_free(self->draft);
  }
  g_free(self);
}

char *
st_autosave_dup_folder(void)
{
  return g_build_filename(g_get_user_state_dir(), "sandtable", "drafts", NULL);
}

void
st_autosave_start(StPage *page, StDraft *draft)
{
  g_autofree char *folder = st_autosave_dup_folder();
  Autosave *self = g_new0(Autosave, 1);

  st_autosave_stop(page);
  self->page = page;
  self->on_disk = draft != NULL;
  self->draft = draft ? draft : st_draft_new(folder);
  g_object_set_data_full(G_OBJECT(page), "autosave", self, free_autosave);
  g_signal_connect(page, "changed", G_CALLBACK(on_page_changed), NULL);
  on_page_changed(page);
}

static void
detach(StPage *page)
{
  g_signal_handlers_disconnect_by_func(page, G_CALLBACK(on_page_changed), NULL);
  g_object_set_data(G_OBJECT(page), "autosave", NULL);
}

void
st_autosave_stop(StPage *page)
{
  if (!autosave_of(page))
    return;
  queue_job(autosave_of(page), FALSE, TRUE);
  detach(page);
}

gboolean
st_autosave_leave_draft(StPage *page, GError **error)
{
  g_autoptr(StDraftContent) content = dup_content(page);

  st_autosave_wait();
  if (!write_draft(autosave_of(page)->draft, content, st_page_get_document(page)->file, error))
    return FALSE;
  detach(page);
  return TRUE;
}

void
st_autosave_wait(void)
{
  if (writer)
    g_thread_pool_free(g_steal_pointer(&writer), FALSE, TRUE);
}
