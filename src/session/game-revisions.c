#include "session/game-revisions.h"

typedef struct {
  GPtrArray *revisions;  /* each an array of StRevision that undoes one correction */
  GPtrArray *taken_back; /* each a node that holds steps and notes */
  gboolean own_change;
} History;

static void
clear_revision(gpointer revision)
{
  st_node_free(((StRevision *)revision)->step);
}

static void
free_history(gpointer data)
{
  History *history = data;

  g_ptr_array_unref(history->revisions);
  g_ptr_array_unref(history->taken_back);
  g_free(history);
}

static void
on_game_changed(History *history, const StGameChange *change)
{
  if (!history->own_change &&
      (change->kind == ST_GAME_APPENDED || change->kind == ST_GAME_REWRITTEN)) {
    g_ptr_array_set_size(history->revisions, 0);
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
  history->revisions = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  history->taken_back = g_ptr_array_new_with_free_func(st_node_free);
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

static GArray *
revisions_new(void)
{
  GArray *revisions = g_array_new(FALSE, FALSE, sizeof(StRevision));

  g_array_set_clear_func(revisions, clear_revision);
  return revisions;
}

static gboolean
change(StGameSession *session, GArray *revisions, GError **error)
{
  History *history = history_of(session);

  history->own_change = TRUE;

  gboolean done = st_game_session_revise(session, revisions, error);

  history->own_change = FALSE;
  if (done)
    g_ptr_array_set_size(history->taken_back, 0);
  return done;
}

static gboolean
correct(StGameSession *session, GArray *revisions, GError **error)
{
  if (!change(session, revisions, error))
    return FALSE;
  g_ptr_array_add(history_of(session)->revisions, g_array_ref(revisions));
  return TRUE;
}

gboolean
st_revise(StGameSession *session, StEdit edit, guint number, StStep *step, GError **error)
{
  g_autoptr(GArray) revisions = revisions_new();

  g_array_append_vals(revisions, &(StRevision){number, edit == ST_EDIT_REPLACE, step}, 1);
  return correct(session, revisions, error);
}

gboolean
st_revise_by_rework(StGameSession *session, GArray *reworks, GError **error)
{
  g_autoptr(GArray) revisions = revisions_new();

  /* From the last, so that a deletion changes no number that is still needed. */
  for (guint i = reworks->len; i-- > 0;) {
    StRework *rework = &g_array_index(reworks, StRework, i);
    StRevision revision = {rework->number, TRUE, g_steal_pointer(&rework->step)};

    if (rework->kind != ST_REWORK_UNFIT)
      g_array_append_val(revisions, revision);
  }
  return correct(session, revisions, error);
}

gboolean
st_revision_undo(StGameSession *session)
{
  GPtrArray *corrections = history_of(session)->revisions;

  if (corrections->len == 0)
    return FALSE;

  g_autoptr(GArray) revisions = g_ptr_array_steal_index(corrections, corrections->len - 1);

  return change(session, revisions, NULL);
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
  g_ptr_array_set_size(history->revisions, 0);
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
      st_game_session_set_note(session, st_game_session_count_true_steps(session), G_MAXUINT, note);
  }
  history->own_change = FALSE;
}
