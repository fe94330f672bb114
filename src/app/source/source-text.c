#include "app/source/source-text.h"

#include "app/source/patch.h"
#include "io/reader.h"
#include "io/writer.h"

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
  gboolean typed, stale; /* the buffer is ahead of the session; it is behind */
  gboolean syncing;      /* the change being announced is our own */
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
}

/* NULL, with the reasons in self->problems, unless it is a scenario that can be edited. */
static StDocument *
parse(StSourceText *self, const char *text)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  StReadOptions options = {.name = st_session_get_document(self->session)->path};

  g_ptr_array_set_size(self->problems, 0);
  g_hash_table_remove_all(self->lines);

  StNode *file = st_read_bytes(bytes, &options, self->problems);
  g_autoptr(StDocument) parsed = file ? st_document_new(file, NULL) : NULL;

  if (!parsed)
    return NULL;
  if (!parsed->game && parsed->scenario && !st_document_view(parsed))
    return g_steal_pointer(&parsed);
  st_problems_add(
      self->problems, ST_ERROR, NULL, st_document_root(parsed)->line,
      _("Only a whole scenario can be edited here, not rules, a game or a side’s copy."));
  return NULL;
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

  for (guint i = 0; i < problems->len; i++) {
    const StProblem *problem = problems->pdata[i];
    guint line = st_source_text_line_of(self, problem->culprit);

    if (line == 0)
      line = st_source_text_line_of(self, st_session_get_document(self->session)->scenario);
    st_problems_add(self->problems, problem->severity, NULL, line, "%s", problem->message);
  }
}

static void
take_typing(StSourceText *self)
{
  g_autofree char *text = dup_text(self);
  g_autoptr(StDocument) parsed = parse(self, text);

  if (parsed) {
    st_patch_file(st_session_begin(self->session, _("Edit Source"), self),
                  st_session_get_document(self->session)->file, parsed->file);
    st_session_end(self->session);
    learn_lines(self, parsed->file);
    add_errors_of_sense(self);
  }
  st_session_set_unparsed(self->session, parsed ? NULL : text);
}

static void
follow_session(StSourceText *self)
{
  const char *unparsed = st_session_get_unparsed(self->session);
  g_autoptr(GBytes) bytes =
      unparsed ? NULL : st_write_bytes(st_session_get_document(self->session)->file);
  g_autofree char *text = unparsed
                              ? g_strdup(unparsed)
                              : g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_autoptr(StDocument) parsed = parse(self, text);

  set_text(self, text);
  if (parsed && !unparsed) {
    learn_lines(self, parsed->file);
    add_errors_of_sense(self);
  }
}

void
st_source_text_flush(StSourceText *self)
{
  if (self->syncing)
    return;
  g_clear_handle_id(&self->pause, g_source_remove);
  if (!self->typed && !(self->stale && self->active))
    return;
  self->syncing = TRUE;
  (self->typed ? take_typing : follow_session)(self);
  self->syncing = self->typed = self->stale = FALSE;
  st_problems_sort(self->problems);
  g_signal_emit_by_name(self, "checked");
}

static gboolean
on_pause(gpointer data)
{
  ST_SOURCE_TEXT(data)->pause = 0;
  st_source_text_flush(data);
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
  self->typed = TRUE;
  await_pause(self);
}

static void
on_session_changed(StSourceText *self)
{
  if (self->syncing)
    return;
  self->stale = TRUE;
  if (self->active)
    await_pause(self);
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
  g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "unparsed-changed", G_CALLBACK(on_session_changed), self,
                          G_CONNECT_SWAPPED);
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
  g_signal_connect_object(self->buffer, "changed", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
}
