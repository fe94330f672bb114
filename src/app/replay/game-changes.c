#include "app/replay/game-session-private.h"

#include "io/document-file.h"
#include "io/safe-write.h"

#include <glib/gi18n.h>

static gboolean
write_file(StGameSession *self, StGameChange change, GError **error)
{
  gboolean done;

  if (self->writer) {
    done = self->writer(self->writer_data, self->document,
                        self->file_unknown ? (StGameChange){ST_GAME_REWRITTEN, 0} : change, error);
  } else {
    g_autoptr(GBytes) bytes = st_document_dup_bytes(self->document, NULL);

    done = st_safe_write(self->document->path, bytes, error);
  }
  self->file_unknown = !done;
  return done;
}

/* Takes `reason`, which is NULL after a success. */
static void
finish_writing(StGameSession *self, char *reason)
{
  g_free(self->unsaved_reason);
  self->unsaved_reason = reason;
  self->file_unknown = reason != NULL;
  self->document->cut_off &= reason != NULL;
  g_signal_emit_by_name(self, "written", reason == NULL);
}

static char *
write_change(StGameSession *self, StGameChange change)
{
  g_autoptr(GError) error = NULL;
  gboolean in_the_way = FALSE;

  if (!self->document->path)
    return g_strdup(_("This game has no file yet, so its changes are not saved."));
  g_signal_emit_by_name(self, "writing", &in_the_way);
  if (in_the_way)
    return g_strdup(_("The last changes are not saved, as another program has changed the file."));
  if (!write_file(self, change, &error))
    return g_strdup_printf(_("The last changes are not saved: %s"), error->message);
  return NULL;
}

/* The disk comes first, so that nothing is seen that a crash could lose. */
static void
commit(StGameSession *self, StGameChangeKind kind, guint step)
{
  StGameChange change = {kind, step};

  finish_writing(self, write_change(self, change));
  st_game_session_refresh(self, change);
}

gboolean
st_game_session_save(StGameSession *self, const char *path, GError **error)
{
  g_autofree char *old_path = g_strdup(self->document->path);

  st_document_relocate(self->document, path);
  if (write_file(self, (StGameChange){ST_GAME_REWRITTEN, 0}, error)) {
    finish_writing(self, NULL);
    return TRUE;
  }
  if (old_path)
    st_document_relocate(self->document, old_path);
  else
    g_clear_pointer(&self->document->path, g_free);
  return FALSE;
}

void
st_game_session_set_writer(StGameSession *self, StGameWriter writer, gpointer data,
                           GDestroyNotify free_data)
{
  if (self->free_writer_data)
    self->free_writer_data(self->writer_data);
  self->writer = writer;
  self->writer_data = data;
  self->free_writer_data = free_data;
}

const char *
st_game_session_get_unsaved_reason(StGameSession *self)
{
  return self->unsaved_reason;
}

void
st_game_session_distrust_file(StGameSession *self)
{
  self->file_unknown = TRUE;
}

/* The scenario for step 0, and NULL past the end. */
static StNode *
find_step(const StDocument *document, guint number)
{
  StNode *node = &document->scenario->node;

  while (node && number > 0) {
    node = node->next;
    number -= node && st_node_is_step(node);
  }
  return node;
}

/* The last of a step and the notes and comments that follow it. */
static StNode *
end_of(StNode *step)
{
  while (step->next && !st_node_is_step(step->next))
    step = step->next;
  return step;
}

void
st_game_session_append(StGameSession *self, StStep *step)
{
  st_node_append(self->document->game, step);
  commit(self, ST_GAME_APPENDED, st_game_session_count_true_steps(self) + 1);
}

void
st_game_session_insert(StGameSession *self, guint number, StStep *step)
{
  g_return_if_fail(number > 0 && number <= st_game_session_count_true_steps(self) + 1);
  st_node_insert(self->document->game, end_of(find_step(self->document, number - 1)), step);
  commit(self, ST_GAME_REWRITTEN, number);
}

void
st_game_session_replace(StGameSession *self, guint number, StStep *step)
{
  g_return_if_fail(st_game_session_get_worked_step(self, number));

  StNode *old = find_step(self->document, number);

  st_node_insert(self->document->game, old, step);
  st_node_free(old);
  commit(self, ST_GAME_REWRITTEN, number);
}

void
st_game_session_remove(StGameSession *self, guint number)
{
  g_return_if_fail(st_game_session_get_worked_step(self, number));
  st_node_free(find_step(self->document, number));
  commit(self, ST_GAME_REWRITTEN, number - 1);
}

void
st_game_session_truncate(StGameSession *self, guint n_steps)
{
  if (n_steps >= st_game_session_count_true_steps(self))
    return;
  for (StNode *last = end_of(find_step(self->document, n_steps)); last->next;)
    st_node_free(last->next);
  commit(self, ST_GAME_REWRITTEN, n_steps);
}

/* A side sees the notes on secret steps with the last step that it saw. */
StNotePlace
st_game_session_place_note(StGameSession *self, guint shown_step, const StNote *shown)
{
  StNotePlace first = {st_game_session_to_true(self, shown_step), G_MAXUINT},
              place = {first.step, 0};

  for (const StNode *node = find_step(self->document, first.step)->next; shown && node;
       node = node->next) {
    const StNote *note = (const StNote *)node;

    if (st_node_is_step(node))
      place = (StNotePlace){place.step + 1, 0};
    else if (ST_IS(node, st_note_element) && note->side == shown->side &&
             g_strcmp0(note->text, shown->text) == 0)
      return place;
    else
      place.index += ST_IS(node, st_note_element);
  }
  return first;
}

static void
set_note_in(StDocument *document, guint number, guint index, StId side, const char *text)
{
  StNode *step = find_step(document, number), *last = end_of(step);
  StNote *note = NULL;

  for (StNode *node = step; !note && node != last->next; node = node->next)
    if (ST_IS(node, st_note_element) && index-- == 0)
      note = (StNote *)node;
  if (!text) {
    st_node_free(note);
    return;
  }
  if (!note) {
    note = st_node_new(&st_note_element);
    st_node_insert(document->game, last, note);
  }
  g_free(note->text);
  note->text = g_strdup(text);
  note->side = side;
}

void
st_game_session_set_note(StGameSession *self, guint number, guint index, StId side,
                         const char *text)
{
  g_autofree char *own_text = g_strdup(text); /* It may be the very text that it replaces. */

  g_return_if_fail(number <= st_game_session_count_true_steps(self));
  set_note_in(self->document, number, index, side, own_text);
  set_note_in(self->worked->document, number, index, side, own_text);
  commit(self, ST_GAME_NOTED, number);
}
