#include "app/editor/source/source-text.h"

#include "app/editor/source/source-reading.h"
#include "app/kit/widgets.h"
#include "base/arrays.h"
#include "edit/patch.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  PAUSE_MS = 300
};

struct _StSourceText {
  GObject parent_instance;
  StSession *session;
  GtkTextBuffer *buffer;
  GHashTable *lines; /* by node */
  StProblems *problems;
  guint pause;
  gboolean active;
  gboolean typed, stale;       /* the buffer is ahead of the session; it is behind */
  gboolean syncing;            /* the change being announced is our own */
  gboolean working, overtaken; /* a reading is on its thread; what it reads has changed since */
};

G_DEFINE_FINAL_TYPE(StSourceText, st_source_text, G_TYPE_OBJECT)

static char *
dup_text(StSourceText *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds(self->buffer, &start, &end);
  return gtk_text_buffer_get_text(self->buffer, &start, &end, TRUE);
}

static gboolean
is_inside_character(char byte)
{
  return (byte & 0xC0) == 0x80;
}

/* Only the part that differs is replaced, which keeps the cursor and the scrolling. */
static void
set_text(StSourceText *self, const char *text)
{
  g_autofree char *old = dup_text(self);
  gsize head = 0, old_end = strlen(old), new_end = strlen(text);
  GtkTextIter start, end;

  while (old[head] && old[head] == text[head])
    head++;
  while (head > 0 && is_inside_character(text[head]))
    head--;
  for (; old_end > head && new_end > head && old[old_end - 1] == text[new_end - 1]; new_end--)
    old_end--;
  for (; is_inside_character(text[new_end]); new_end++)
    old_end++;
  gtk_text_buffer_get_iter_at_offset(self->buffer, &start, (int)g_utf8_strlen(old, (gssize)head));
  gtk_text_buffer_get_iter_at_offset(self->buffer, &end, (int)g_utf8_strlen(old, (gssize)old_end));
  gtk_text_buffer_begin_irreversible_action(self->buffer);
  gtk_text_buffer_delete(self->buffer, &start, &end);
  gtk_text_buffer_insert(self->buffer, &start, text + head, (int)(new_end - head));
  gtk_text_buffer_end_irreversible_action(self->buffer);
  if (!*old) {
    gtk_text_buffer_get_start_iter(self->buffer, &start);
    gtk_text_buffer_place_cursor(self->buffer, &start);
  }
}

/* The document's own nodes know only the lines that they were first read from. */
static void
learn_lines(StSourceText *self, const StNode *parsed)
{
  const StNode *twin = parsed->first;

  ST_EACH_BELOW(node, st_session_get_document(self->session)->file) {
    if (!twin || twin->element != node->element)
      break;
    g_hash_table_insert(self->lines, node, GUINT_TO_POINTER(twin->line));
    twin = st_node_following(twin, parsed);
  }
}

static void
add_errors_of_sense(StSourceText *self)
{
  const StProblems *problems = st_session_get_problems(self->session);

  for (ST_POINTERS(const StProblem, problem, problems)) {
    guint line = st_source_text_line_of(self, problem->culprit);

    if (line == 0)
      line = st_source_text_line_of(self, st_session_get_document(self->session)->scenario);
    st_problems_add(self->problems, problem->severity, NULL, line, "%s", problem->message);
  }
}

static void
take_typing(StSourceText *self, const StSourceReading *reading)
{
  if (reading->parsed) {
    st_patch_file(st_session_begin(self->session, _("Edit Source"), self),
                  st_session_get_document(self->session)->file, reading->parsed->file);
    st_session_end(self->session);
  }
  st_session_set_unparsed(self->session, reading->parsed ? NULL : reading->text);
}

static void
take_reading(StSourceText *self, const StSourceReading *reading)
{
  self->syncing = TRUE;
  g_hash_table_remove_all(self->lines);
  g_ptr_array_unref(self->problems);
  self->problems = g_ptr_array_ref(reading->problems);
  if (self->typed)
    take_typing(self, reading);
  else
    set_text(self, reading->text);
  if (reading->parsed && !st_session_get_unparsed(self->session)) {
    learn_lines(self, reading->parsed->file);
    add_errors_of_sense(self);
  }
  self->syncing = self->typed = self->stale = FALSE;
  st_problems_sort(self->problems);
  g_signal_emit_by_name(self, "checked");
}

/* Of whichever is ahead. */
static StSourceReading *
reading_new(StSourceText *self)
{
  const StDocument *document = st_session_get_document(self->session);
  const char *unparsed = st_session_get_unparsed(self->session);

  if (self->typed)
    return st_source_reading_new_for_text(dup_text(self), document->path);
  return unparsed ? st_source_reading_new_for_text(g_strdup(unparsed), document->path)
                  : st_source_reading_new_for_document(document);
}

static void
read_in_thread(GTask *task, gpointer source, gpointer reading, GCancellable *cancellable)
{
  st_source_reading_run(reading);
  g_task_return_boolean(task, TRUE);
}

static void catch_up(StSourceText *self);

static void
on_read(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(StSourceText) self = data;
  g_autoptr(StSourceReading) reading = g_task_get_task_data(G_TASK(result));

  self->working = FALSE;
  if (!self->overtaken)
    take_reading(self, reading);
  else if (self->pause == 0)
    catch_up(self);
  g_application_release(g_application_get_default());
}

/* One reading at a time, so that a held key does not pile them up. */
static void
catch_up(StSourceText *self)
{
  if (self->working || !(self->typed || (self->stale && self->active)))
    return;

  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_read, g_object_ref(self));

  self->working = TRUE;
  self->overtaken = FALSE;
  g_application_hold(g_application_get_default());
  g_task_set_task_data(task, reading_new(self), NULL);
  g_task_run_in_thread(task, read_in_thread);
}

void
st_source_text_flush(StSourceText *self)
{
  if (self->syncing)
    return;
  g_clear_handle_id(&self->pause, g_source_remove);
  if (self->typed) {
    g_autoptr(StSourceReading) reading = reading_new(self);

    self->overtaken = TRUE;
    st_source_reading_run(reading);
    take_reading(self, reading);
  }
  catch_up(self);
}

gboolean
st_source_text_is_behind(StSourceText *self)
{
  return self->stale && !self->typed && !self->syncing;
}

static gboolean
on_pause(gpointer data)
{
  ST_SOURCE_TEXT(data)->pause = 0;
  catch_up(data);
  return G_SOURCE_REMOVE;
}

static void
await_pause(StSourceText *self)
{
  g_clear_handle_id(&self->pause, g_source_remove);
  self->pause = g_timeout_add(PAUSE_MS, on_pause, self);
}

static void
on_typed(StSourceText *self)
{
  if (self->syncing)
    return;
  self->typed = self->overtaken = TRUE;
  await_pause(self);
}

static void
fall_behind(StSourceText *self)
{
  if (self->syncing)
    return;
  self->stale = self->overtaken = TRUE;
  if (self->active)
    await_pause(self);
}

/* Unparsed text stays as it is, whatever is done on the map. */
static void
on_session_changed(StSourceText *self)
{
  if (!st_session_get_unparsed(self->session))
    fall_behind(self);
}

void
st_source_text_set_active(StSourceText *self, gboolean active)
{
  self->active = active;
  st_source_text_flush(self);
}

GtkTextBuffer *
st_source_text_get_buffer(StSourceText *self)
{
  return self->buffer;
}

const StProblems *
st_source_text_get_problems(StSourceText *self)
{
  return self->problems;
}

guint
st_source_text_line_of(StSourceText *self, gconstpointer node)
{
  return GPOINTER_TO_UINT(g_hash_table_lookup(self->lines, node));
}

StSourceText *
st_source_text_new(StSession *session)
{
  StSourceText *self = g_object_new(ST_TYPE_SOURCE_TEXT, NULL);

  self->session = g_object_ref(session);
  ST_CONNECT(session, "changed", on_session_changed, self);
  ST_CONNECT(session, "unparsed-changed", fall_behind, self);
  return self;
}

static void
st_source_text_finalize(GObject *object)
{
  StSourceText *self = ST_SOURCE_TEXT(object);

  g_clear_handle_id(&self->pause, g_source_remove);
  g_object_unref(self->buffer);
  g_object_unref(self->session);
  g_hash_table_unref(self->lines);
  g_ptr_array_unref(self->problems);
  G_OBJECT_CLASS(st_source_text_parent_class)->finalize(object);
}

static void
st_source_text_class_init(StSourceTextClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_source_text_finalize;
  g_signal_new("checked", ST_TYPE_SOURCE_TEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void
st_source_text_init(StSourceText *self)
{
  GtkSourceLanguage *xml =
      gtk_source_language_manager_get_language(gtk_source_language_manager_get_default(), "xml");

  self->buffer = g_object_new(GTK_SOURCE_TYPE_BUFFER, "language", xml,
                              "highlight-matching-brackets", FALSE, NULL);
  self->lines = g_hash_table_new(NULL, NULL);
  self->problems = st_problems_new();
  self->stale = TRUE;
  ST_CONNECT(self->buffer, "changed", on_typed, self);
}
