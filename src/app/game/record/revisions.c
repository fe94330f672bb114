#include "app/game/record/revisions.h"

typedef struct {
  guint number;
  StStep *old;     /* NULL after an insertion */
  gboolean filled; /* a new step stands at that number */
} Revision;

typedef struct {
  GArray *revisions;
  GPtrArray *taken_back; /* each a node that holds steps and notes */
  gboolean own_change;
} History;

static void
clear_revision(gpointer revision)
{
  st_node_free(((Revision *)revision)->old);
}

static void
free_history(gpointer data)
{
  History *history = data;

  g_array_unref(history->revisions);
  g_ptr_array_unref(history->taken_back);
  g_free(history);
}

static void
on_game_changed(History *history, const StGameChange *change)
{
  if (!history->own_change &&
      (change->kind == ST_GAME_APPENDED || change->kind == ST_GAME_REWRITTEN)) {
    g_array_set_size(history->revisions, 0);
    g_ptr_array_set_size(history->taken_back, 0);
  }
}

static History *
history_of(StGameSession *session)
{
  History *history = g_object_get_data(G_OBJECT(session), "revisions");

  if (history)
    return history;
  history = g_new0(History, 1);
  history->revisions = g_array_new(FALSE, FALSE, sizeof(Revision));
  history->taken_back = g_ptr_array_new_with_free_func(st_node_free);
  g_array_set_clear_func(history->revisions, clear_revision);
  g_object_set_data_full(G_OBJECT(session), "revisions", history, free_history);
  g_signal_connect_swapped(session, "changed", G_CALLBACK(on_game_changed), history);
  return history;
}

const StStep *
st_saved_step(StGameSession *session, guint number)
{
  ST_EACH_CHILD(child, st_game_session_get_document(session)->game)
    if (st_node_is_step(child) && number-- == 1)
      return (const StStep *)child;
  return NULL;
}

static void
change(StGameSession *session, guint number, gboolean drop_old, StStep *step)
{
  History *history = history_of(session);

  history->own_change = TRUE;
  if (!step)
    st_game_session_remove(session, number);
  else if (drop_old)
    st_game_session_replace(session, number, step);
  else
    st_game_session_insert(session, number, step);
  history->own_change = FALSE;
  g_ptr_array_set_size(history->taken_back, 0);
}

void
st_revise(StGameSession *session, StEdit edit, guint number, StStep *step)
{
  Revision revision = {
      number, edit == ST_EDIT_REPLACE ? st_node_copy(st_saved_step(session, number)) : NULL,
      step != NULL};

  g_array_append_val(history_of(session)->revisions, revision);
  change(session, number, revision.old != NULL, step);
}

gboolean
st_revision_undo(StGameSession *session)
{
  GArray *revisions = history_of(session)->revisions;

  if (revisions->len == 0)
    return FALSE;

  Revision *last = &g_array_index(revisions, Revision, revisions->len - 1);

  change(session, last->number, last->filled, g_steal_pointer(&last->old));
  g_array_set_size(revisions, revisions->len - 1);
  return TRUE;
}

void
st_take_back(StGameSession *session, guint n_steps)
{
  History *history = history_of(session);
  StNode *kept = st_node_new(&st_file_element);

  for (const StNode *node = (const StNode *)st_saved_step(session, n_steps + 1); node;
       node = node->next)
    st_node_append(kept, st_node_copy(node));
  g_ptr_array_add(history->taken_back, kept);
  /* A side takes back without undoing corrections, whose steps may now be gone. */
  g_array_set_size(history->revisions, 0);
  history->own_change = TRUE;
  st_game_session_take_back(session, n_steps);
  history->own_change = FALSE;
}

gboolean
st_can_put_back(StGameSession *session)
{
  return history_of(session)->taken_back->len > 0;
}

void
st_put_back(StGameSession *session)
{
  History *history = history_of(session);
  g_autoptr(StNode) kept =
      g_ptr_array_steal_index(history->taken_back, history->taken_back->len - 1);

  history->own_change = TRUE;
  ST_EACH_CHILD(node, kept) {
    const StNote *note = ST_IS(node, st_note_element) ? (const StNote *)node : NULL;

    if (st_node_is_step(node))
      st_game_session_append(session, st_node_copy(node));
    else if (note)
      st_game_session_set_note(session, st_game_session_count_true_steps(session), G_MAXUINT,
                               note->side, note->text);
  }
  history->own_change = FALSE;
}
