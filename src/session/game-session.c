#include "session/game-session-private.h"

#include "checks/check.h"
#include "view/house-types.h"

G_DEFINE_FINAL_TYPE(StGameSession, st_game_session, G_TYPE_OBJECT)

static gboolean
is_sound(StGameSession *self)
{
  return st_problems_count(self->problems, ST_ERROR) == 0;
}

/* Only the problems of reading the file name no node, and no change can mend those. */
static void
check(StGameSession *self)
{
  for (guint i = self->problems->len; i-- > 0;)
    if (((const StProblem *)self->problems->pdata[i])->culprit)
      g_ptr_array_remove_index(self->problems, i);
  st_check_document(self->document, self->problems);
}

static void
clear_shown(StShownGame *shown)
{
  g_clear_pointer(&shown->index, st_game_index_free);
  g_clear_pointer(&shown->replay, st_replay_free);
  g_clear_pointer(&shown->viewer, st_viewer_free);
  g_clear_pointer(&shown->seen, g_array_unref);
  g_clear_pointer(&shown->view, st_document_free);
}

/* The side's copy of the next true step, or NULL. */
static StStep *
see_next(StShownGame *shown, const StStep *step)
{
  StStep *seen = st_viewer_see(shown->viewer, step);
  guint count = g_array_index(shown->seen, guint, shown->seen->len - 1) + (seen != NULL);

  g_array_append_val(shown->seen, count);
  return seen;
}

static StShownGame
make_shown(const StWorkedGame *worked, StId viewer, gboolean sound)
{
  const StDocument *truth = worked->document;
  const StSide *side = st_document_view(truth) ? NULL : st_scenario_side(truth->scenario, viewer);
  StShownGame shown = {0};

  if (side) {
    StScenario *setup;

    shown.view = st_view_document(truth, side);
    shown.viewer = st_viewer_new(truth->scenario, truth->rules, side, &setup);
    shown.seen = g_array_new(FALSE, TRUE, sizeof(guint));
    g_array_set_size(shown.seen, 1);
    for (guint i = 0; i < worked->steps->len; i++)
      st_node_free(see_next(&shown, worked->steps->pdata[i]));
    st_node_free(setup);
  }
  shown.replay = st_replay_new(side ? shown.view : truth);
  shown.index = st_game_index_new(shown.replay->document, sound);
  /* This lays every checkpoint, so that the first jump is as quick as the rest. */
  st_replay_seek(shown.replay, G_MAXUINT);
  return shown;
}

/* FALSE if the side has learnt a house type, so that its copy needs other rules. */
static gboolean
show_appended(StGameSession *self)
{
  const StStep *step =
      st_worked_game_append(self->worked, (StStep *)self->document->game->node.last);
  StStep *seen = self->shown.view ? see_next(&self->shown, step) : NULL;

  if (seen)
    st_node_append(self->shown.view->game, seen);
  if (seen && !st_ruleset_knows_types_in(self->shown.view->rules, &seen->node))
    return FALSE;
  if (seen || !self->shown.view) {
    st_replay_extend(self->shown.replay, seen ? seen : step);
    st_game_index_extend(self->shown.index, seen ? seen : step);
  }
  return TRUE;
}

void
st_game_session_refresh(StGameSession *self, StGameChange change)
{
  /* Widgets still point into these until they have heard of the change. */
  G_GNUC_UNUSED g_autoptr(StWorkedGame) old_worked = NULL;
  StShownGame old_shown = {0};

  if (change.kind == ST_GAME_APPENDED && !show_appended(self))
    change.kind = ST_GAME_REWRITTEN;
  if (change.kind == ST_GAME_REWRITTEN) {
    check(self);
    old_worked = self->worked;
    self->worked = st_worked_game_new(self->document, is_sound(self));
  }
  if (change.kind != ST_GAME_APPENDED && change.kind != ST_GAME_JUDGED) {
    old_shown = self->shown;
    self->shown = make_shown(self->worked, self->viewer, is_sound(self));
  }
  if (change.kind == ST_GAME_APPENDED || change.kind == ST_GAME_REWRITTEN) {
    self->true_step = MIN(change.step, self->worked->steps->len);
    st_game_session_audit_from(self, change.step);
  }
  st_replay_seek(self->shown.replay, st_game_session_to_shown(self, self->true_step));
  st_game_index_set_findings(self->shown.index, st_game_session_get_shown_findings(self));
  g_signal_emit_by_name(self, "changed", &change);
  g_signal_emit_by_name(self, "cursor-moved");
  clear_shown(&old_shown);
}

StGameSession *
st_game_session_new(StDocument *document, StProblems *problems)
{
  StGameSession *self = g_object_new(ST_TYPE_GAME_SESSION, NULL);

  self->document = document;
  self->problems = problems ? problems : st_problems_new();
  check(self);
  self->worked = st_worked_game_new(document, is_sound(self));
  self->shown = make_shown(self->worked, NULL, is_sound(self));
  st_replay_seek(self->shown.replay, 0);
  st_game_session_audit_now(self);
  st_game_index_set_findings(self->shown.index, self->findings);
  return self;
}

StDocument *
st_game_session_get_document(StGameSession *self)
{
  return self->document;
}

const StProblems *
st_game_session_get_problems(StGameSession *self)
{
  return self->problems;
}

guint
st_game_session_count_true_steps(StGameSession *self)
{
  return self->worked->steps->len;
}

const StStep *
st_game_session_get_worked_step(StGameSession *self, guint true_step)
{
  const GPtrArray *steps = self->worked->steps;

  return true_step > 0 && true_step <= steps->len ? steps->pdata[true_step - 1] : NULL;
}

const StDocument *
st_game_session_get_shown(StGameSession *self)
{
  return self->shown.replay->document;
}

StGameIndex *
st_game_session_get_index(StGameSession *self)
{
  return self->shown.index;
}

gboolean
st_game_session_set_viewer(StGameSession *self, StId side)
{
  if (side == self->viewer)
    return TRUE;
  if (side && !is_sound(self))
    return FALSE;
  st_game_session_select(self, NULL);
  self->viewer = side;
  st_game_session_refresh(self, (StGameChange){ST_GAME_VIEWED, 0});
  return TRUE;
}

const StReplay *
st_game_session_get_replay(StGameSession *self)
{
  return self->shown.replay;
}

guint
st_game_session_get_true_step(StGameSession *self)
{
  return self->true_step;
}

guint
st_game_session_to_shown(StGameSession *self, guint true_step)
{
  guint step = MIN(true_step, self->worked->steps->len);

  return self->shown.seen ? g_array_index(self->shown.seen, guint, step) : step;
}

guint
st_game_session_to_true(StGameSession *self, guint shown_step)
{
  guint wanted = MIN(shown_step, self->shown.replay->n_steps);
  guint low = 0, high = self->worked->steps->len;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (st_game_session_to_shown(self, middle) < wanted)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

void
st_game_session_go_to_true(StGameSession *self, guint true_step)
{
  guint step = MIN(true_step, self->worked->steps->len);

  if (step == self->true_step)
    return;
  self->true_step = step;
  st_replay_seek(self->shown.replay, st_game_session_to_shown(self, step));
  g_signal_emit_by_name(self, "cursor-moved");
}

void
st_game_session_go_to(StGameSession *self, guint shown_step)
{
  if (MIN(shown_step, self->shown.replay->n_steps) != self->shown.replay->step)
    st_game_session_go_to_true(self, st_game_session_to_true(self, shown_step));
}

StId
st_game_session_get_selected(StGameSession *self)
{
  return self->selected;
}

void
st_game_session_select(StGameSession *self, StId counter)
{
  if (counter == self->selected)
    return;
  self->selected = counter;
  g_signal_emit_by_name(self, "selection-changed");
}

static void
st_game_session_finalize(GObject *object)
{
  StGameSession *self = ST_GAME_SESSION(object);

  g_clear_handle_id(&self->audit_source, g_source_remove);
  g_clear_pointer(&self->findings, g_array_unref);
  g_clear_pointer(&self->other_rules, st_ruleset_unref);
  clear_shown(&self->shown);
  st_worked_game_free(self->worked);
  g_ptr_array_unref(self->problems);
  st_document_free(self->document);
  g_free(self->unsaved_reason);
  G_OBJECT_CLASS(st_game_session_parent_class)->finalize(object);
}

static void
st_game_session_class_init(StGameSessionClass *class)
{
  GType type = ST_TYPE_GAME_SESSION;

  G_OBJECT_CLASS(class)->finalize = st_game_session_finalize;
  g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);
  g_signal_new("cursor-moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("selection-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("save-wanted", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("writing", type, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled, NULL, NULL,
               G_TYPE_BOOLEAN, 0);
  g_signal_new("written", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_BOOLEAN);
}

static void
st_game_session_init(StGameSession *self)
{
}
