#include "session/game-session-private.h"

#include "base/arrays.h"
#include "base/stopwatch.h"
#include "checks/check.h"
#include "record/take-back.h"

#include <glib/gi18n.h>

/* The disk comes first, so that nothing is seen that a crash could lose. */
static void
commit(StGameSession *self, StGameChangeKind kind, guint step)
{
  gint64 began = g_get_monotonic_time();

  if (kind == ST_GAME_REWRITTEN)
    st_worked_game_rescore(self->worked, self->document);
  st_game_session_write(self, kind == ST_GAME_APPENDED);
  st_game_session_refresh(self, (StGameChange){kind, step});
  st_stopwatch_log("change", began);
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

/* Returns the first step that is touched. */
static guint
apply_revisions(StGameSession *self, GArray *revisions)
{
  StRevision *all = &g_array_index(revisions, StRevision, 0);
  guint first = G_MAXUINT;

  for (StRevision *revision = all; revision < all + revisions->len; revision++) {
    StNode *old = revision->replaces ? find_step(self->document, revision->number) : NULL;

    first = MIN(first, revision->number - !revision->step);
    if (revision->step)
      st_node_insert(self->document->game,
                     old ? old : end_of(find_step(self->document, revision->number - 1)),
                     revision->step);
    if (old)
      st_node_detach(old);
    *revision = (StRevision){revision->number, revision->step != NULL, (StStep *)old};
  }
  for (guint i = 0; i < revisions->len / 2; i++) {
    StRevision swapped = all[i];

    all[i] = all[revisions->len - 1 - i];
    all[revisions->len - 1 - i] = swapped;
  }
  return first;
}

gboolean
st_game_session_revise(StGameSession *self, GArray *revisions, GError **error)
{
  g_autoptr(StProblems) problems = st_problems_new();
  guint first = apply_revisions(self, revisions);

  if (st_problems_count(self->problems, ST_ERROR) == 0)
    st_check_game(self->document, problems);
  for (ST_POINTERS(const StProblem, problem, problems)) {
    if (problem->severity == ST_ERROR) {
      g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                  _("That would leave the game with an error. %s"), problem->message);
      apply_revisions(self, revisions);
      return FALSE;
    }
  }
  commit(self, ST_GAME_REWRITTEN, first);
  return TRUE;
}

void
st_game_session_take_back(StGameSession *self, guint n_steps)
{
  if (n_steps >= st_game_session_count_true_steps(self))
    return;
  st_game_take_back(self->document, n_steps, self->viewer);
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
    else if (ST_IS(node, st_note_element) && st_node_compare_values(note, shown) == 0)
      return place;
    else
      place.index += ST_IS(node, st_note_element);
  }
  return first;
}

static void
set_note_in(StDocument *document, guint number, guint index, const StNote *values)
{
  StNode *step = find_step(document, number), *last = end_of(step);
  StNote *note = NULL;

  for (StNode *node = step; !note && node != last->next; node = node->next)
    if (ST_IS(node, st_note_element) && index-- == 0)
      note = (StNote *)node;
  if (!values) {
    st_node_free(note);
    return;
  }
  if (!note) {
    note = st_node_new(&st_note_element);
    st_node_insert(document->game, last, note);
  }

  g_autoptr(StNode) copy = st_node_copy_values(values);

  st_node_swap_values(note, copy);
}

void
st_game_session_set_note(StGameSession *self, guint number, guint index, const StNote *note)
{
  g_autoptr(StNode) own =
      note ? st_node_copy_values(note) : NULL; /* It may be the very one that it replaces. */

  g_return_if_fail(number <= st_game_session_count_true_steps(self));
  set_note_in(self->document, number, index, (const StNote *)own);
  set_note_in(self->worked->document, number, index, (const StNote *)own);
  commit(self, ST_GAME_NOTED, number);
}
