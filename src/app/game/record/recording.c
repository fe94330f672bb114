#include "app/game/record/recording.h"

#include "app/game/record/computer.h"
#include "app/game/record/curtain.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "record/take-back.h"
#include "session/game-revisions.h"

enum {
  COMPUTER_PAUSE_MS = 600
};

struct _StRecording {
  GObject parent_instance;
  StPage *page; /* weak */
  StGameSession *session;
  StRecorder *recorder;
  StComputer *computer; /* from its first choice until a step is changed */
  GtkWidget *curtain;   /* while it is drawn */
  gboolean busy;
  gboolean thinking, overtaken; /* the computer is choosing; the game has changed meanwhile */
  StDue advised; /* what advice was asked about since the last step; its side may be NULL */
  StAdvice *advice;
  guint idle, pause;
};

G_DEFINE_FINAL_TYPE(StRecording, st_recording, G_TYPE_OBJECT)

static const StGame *
game_of(StRecording *self)
{
  return st_game_session_get_document(self->session)->game;
}

/* The last step but for book-keeping. The cursor rests there, to keep its overlay in sight. */
static guint
find_last_event(StRecording *self)
{
  guint number = st_game_session_count_true_steps(self->session);

  while (number > 0 && !st_ruleset_is_free(st_game_session_get_document(self->session)->rules) &&
         st_step_has(st_game_session_get_worked_step(self->session, number), ST_TRAIT_BOOKKEEPING))
    number--;
  return number;
}

static gboolean
is_at_play(StRecording *self)
{
  guint shown = st_game_session_get_replay(self->session)->step;

  if (self->recorder->edit != ST_EDIT_APPEND)
    return shown == st_game_session_to_shown(self->session, self->recorder->number - 1);
  return shown >= st_game_session_to_shown(self->session, find_last_event(self));
}

StRecorder *
st_recording_get_live(StRecording *self)
{
  return self->recorder && !self->curtain && is_at_play(self) ? self->recorder : NULL;
}

gboolean
st_recording_takes_orders(StRecording *self)
{
  StWait wait =
      st_recording_get_live(self) ? st_recorder_waits_for(self->recorder) : ST_WAIT_NOTHING;

  return wait == ST_WAIT_ORDERS || wait == ST_WAIT_GO_AHEAD;
}

/* The first side that a person plays, or NULL. */
static const StSide *
find_players(StRecording *self, guint *n)
{
  const StSide *first = NULL;

  *n = 0;
  ST_EACH(const StSide, side, self->recorder->document->scenario, st_side_element)
    if (!st_game_leaves_to_computer(game_of(self), side) && (*n)++ == 0)
      first = side;
  return first;
}

static void
draw_curtain(StRecording *self, const StSide *side)
{
  self->curtain = st_curtain_new(side);
  st_replay_page_set_curtain(ST_REPLAY_PAGE(self->page), self->curtain);
  st_page_set_viewer(self->page, side);
}

/* Who needs the screen first. A roll that the program is about to make needs nobody. */
static const StSide *
find_first_to_act(const StRecorder *recorder)
{
  const StBattle *battle = recorder->battle;

  if (battle->turn == 0 && st_recorder_waits_for(recorder) == ST_WAIT_STORING)
    return st_sequence_first_side(battle);
  return st_ruleset_is_free(battle->rules) ? battle->acting : recorder->due.side;
}

/* The view is locked for as long as a game with a curtain goes on. */
static void
guard_view(StRecording *self)
{
  guint n;
  const StSide *first = find_players(self, &n), *due = find_first_to_act(self->recorder);
  gboolean locked = game_of(self)->curtain && n > 0 && !self->recorder->battle->over;

  if (locked == st_page_is_view_locked(self->page))
    return;
  st_page_lock_view(self->page, locked);
  if (locked && n > 1)
    draw_curtain(self, due && !st_game_leaves_to_computer(game_of(self), due) ? due : first);
  else if (locked)
    st_page_set_viewer(self->page, first);
}

static gboolean
end_pause(gpointer data)
{
  ST_RECORDING(data)->pause = 0;
  st_recording_go_on(data);
  return G_SOURCE_REMOVE;
}

void
st_recording_revise(StRecording *self, StEdit edit, guint number, StStep *step)
{
  g_autoptr(GError) error = NULL;

  if (st_revise(self->session, edit, number, step, &error))
    return;
  st_widget_toast(GTK_WIDGET(self->page), error->message);
  st_recorder_restart(self->recorder);
  st_recording_go_on_soon(self);
}

static void
store(StRecording *self, StStep *step)
{
  guint seen = st_game_session_get_replay(self->session)->n_steps;
  gboolean event = st_step_takes_effects(step);

  if (self->recorder->amends) {
    st_recording_revise(self, ST_EDIT_REPLACE, self->recorder->number - 1, step);
    return;
  }
  if (self->recorder->edit != ST_EDIT_APPEND) {
    st_recording_revise(self, self->recorder->edit, self->recorder->number, step);
    return;
  }
  st_game_session_append(self->session, step);
  if (event && st_game_session_get_replay(self->session)->n_steps > seen) {
    g_clear_handle_id(&self->pause, g_source_remove);
    self->pause = g_timeout_add(COMPUTER_PAUSE_MS, end_pause, self);
  }
}

static void
on_computer_chose(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(StRecording) self = data;

  self->thinking = FALSE;
  if (self->recorder && !self->overtaken)
    st_computer_choose_finish(result, self->recorder);
  st_recording_go_on(self);
  g_application_release(g_application_get_default());
}

static void
think(StRecording *self, GAsyncReadyCallback chosen)
{
  if (!self->computer)
    self->computer = st_computer_new(self->recorder->document);
  self->thinking = TRUE;
  self->overtaken = FALSE;
  g_application_hold(g_application_get_default());
  st_computer_choose_async(self->computer, &self->recorder->due, chosen, g_object_ref(self));
}

static void
let_computer(StRecording *self)
{
  if (!self->thinking && !self->pause && !self->curtain)
    think(self, on_computer_chose);
}

static void
on_advice(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(StRecording) self = data;

  self->thinking = FALSE;
  if (!self->overtaken)
    self->advice = st_computer_advise_finish(result);
  st_recording_go_on(self);
  g_application_release(g_application_get_default());
}

static gboolean
person_has_choice(StRecording *self)
{
  const StRecorder *live = st_recording_get_live(self);

  return live && st_recorder_waits_for(live) == ST_WAIT_ORDERS && live->edit == ST_EDIT_APPEND &&
         live->due.side && !st_ruleset_is_free(live->battle->rules);
}

gboolean
st_recording_wants_advice(StRecording *self)
{
  const StDue *due = person_has_choice(self) ? &self->recorder->due : NULL;

  return due && due->side == self->advised.side && due->kind == self->advised.kind &&
         due->active == self->advised.active;
}

gboolean
st_recording_can_advise(StRecording *self)
{
  return person_has_choice(self) && !self->thinking && !st_recording_wants_advice(self);
}

void
st_recording_ask_for_advice(StRecording *self)
{
  g_clear_pointer(&self->advice, st_advice_free);
  self->advised = self->recorder->due;
  think(self, on_advice);
}

const StAdvice *
st_recording_get_advice(StRecording *self)
{
  return st_recording_wants_advice(self) ? self->advice : NULL;
}

/* What the computer is thinking about, or has advised, is out of date. */
static void
overtake(StRecording *self)
{
  self->overtaken = TRUE;
  self->advised.side = NULL;
}

static void
play_what_is_ready(StRecording *self)
{
  guint n_before = st_game_session_count_true_steps(self->session);
  gboolean appending = self->recorder->edit == ST_EDIT_APPEND;

  while (self->recorder && is_at_play(self)) {
    StStep *step = st_recorder_take_step(self->recorder, g_get_real_time() / G_USEC_PER_SEC);

    if (!step) {
      if (st_recorder_waits_for(self->recorder) == ST_WAIT_COMPUTER)
        let_computer(self);
      break;
    }
    store(self, step);
  }
  if (appending && st_game_session_count_true_steps(self->session) > n_before)
    st_game_session_go_to_true(self->session, find_last_event(self));
}

void
st_recording_go_on(StRecording *self)
{
  /* A tab that is closed must stop playing, whoever still holds its page. */
  if (self->busy || !self->page || !gtk_widget_get_root(GTK_WIDGET(self->page)))
    return;
  self->busy = TRUE;
  if (self->recorder)
    play_what_is_ready(self);
  if (self->recorder)
    guard_view(self);

  self->busy = FALSE;
  g_clear_handle_id(&self->idle, g_source_remove);
  g_signal_emit_by_name(self, "changed");
}

static gboolean
on_idle(gpointer data)
{
  ST_RECORDING(data)->idle = 0;
  st_recording_go_on(data);
  return G_SOURCE_REMOVE;
}

void
st_recording_go_on_soon(StRecording *self)
{
  if (!self->idle && self->page)
    self->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, on_idle, self, NULL);
}

static void
on_game_changed(StRecording *self, const StGameChange *change)
{
  if (change->kind == ST_GAME_APPENDED || change->kind == ST_GAME_REWRITTEN)
    overtake(self);
  /* Its words are those of one view. */
  if (change->kind == ST_GAME_VIEWED)
    self->advised.side = NULL;
  if (change->kind == ST_GAME_REWRITTEN)
    g_clear_pointer(&self->computer, st_computer_unref);
  if (!st_recording_is_possible(self))
    g_clear_pointer(&self->recorder, st_recorder_free);
  if (self->recorder && change->kind == ST_GAME_APPENDED)
    st_recorder_follow(self->recorder, (const StStep *)game_of(self)->node.last);
  else if (self->recorder && change->kind == ST_GAME_REWRITTEN)
    st_recorder_restart(self->recorder);
  else if (self->recorder && change->kind == ST_GAME_VIEWED)
    st_recorder_set_viewer(self->recorder,
                           st_document_view(st_game_session_get_shown(self->session)));
  st_recording_go_on_soon(self);
}

gboolean
st_recording_is_possible(StRecording *self)
{
  return !game_of(self)->view &&
         st_problems_count(st_game_session_get_problems(self->session), ST_ERROR) == 0;
}

void
st_recording_apply_play_options(StRecording *self)
{
  StDocument *document = st_game_session_get_document(self->session);
  guint n;

  overtake(self);
  g_clear_pointer(&self->computer, st_computer_unref);
  g_clear_pointer(&self->recorder, st_recorder_free);
  if (document->game->entry == ST_UNSET || !st_recording_is_possible(self))
    return;
  /* The seed goes into the file with the first step that it rolls for. */
  if (st_game_ensure_seed(document))
    st_game_session_distrust_file(self->session);
  self->recorder = st_recorder_new(document, (guint64)g_random_int() << 32 | g_random_int());
  st_recorder_set_viewer(self->recorder,
                         st_document_view(st_game_session_get_shown(self->session)));
  if (self->recorder->battle->over)
    return;

  const StSide *first = find_players(self, &n);

  st_page_set_viewer(
      self->page, n > 0 && (document->game->curtain || (n == 1 && document->game->computer.n > 0))
                      ? first
                      : NULL);
  st_page_lock_view(self->page, FALSE);
  st_game_session_go_to_true(self->session, find_last_event(self));
  guard_view(self);
  st_recording_go_on_soon(self);
}

void
st_recording_resume(StRecording *self)
{
  if (self->recorder->edit != ST_EDIT_APPEND)
    st_recorder_restart(self->recorder);
  st_game_session_go_to_true(self->session, find_last_event(self));
}

void
st_recording_edit(StRecording *self, StEdit edit)
{
  guint number = st_game_session_get_true_step(self->session);

  st_recorder_edit(self->recorder, edit, number);
  st_game_session_go_to_true(self->session, number - 1);
}

void
st_recording_hand_over(StRecording *self)
{
  const StSide *side = st_recorder_next_player(self->recorder);

  if (game_of(self)->curtain)
    draw_curtain(self, side);
  else
    st_page_set_viewer(self->page, side);
}

void
st_recording_lift_curtain(StRecording *self)
{
  self->curtain = NULL;
  st_replay_page_set_curtain(ST_REPLAY_PAGE(self->page), NULL);
}

StPage *
st_recording_get_page(StRecording *self)
{
  return self->page;
}

StGameSession *
st_recording_get_session(StRecording *self)
{
  return self->session;
}

StRecorder *
st_recording_get_recorder(StRecording *self)
{
  return self->recorder;
}

gboolean
st_recording_is_curtained(StRecording *self)
{
  return self->curtain != NULL;
}

StRecording *
st_recording_attach(StReplayPage *page)
{
  StRecording *self = g_object_new(ST_TYPE_RECORDING, NULL);

  g_set_weak_pointer(&self->page, ST_PAGE(page));
  g_object_set_data_full(G_OBJECT(page), "recording", self, g_object_unref);
  self->session = g_object_ref(st_replay_page_session_of(self->page));
  ST_CONNECT(self->session, "changed", on_game_changed, self);
  ST_CONNECT(self->session, "cursor-moved", st_recording_go_on_soon, self);
  st_recording_apply_play_options(self);
  st_recording_go_on_soon(self);
  return self;
}

static void
st_recording_finalize(GObject *object)
{
  StRecording *self = ST_RECORDING(object);

  g_clear_handle_id(&self->idle, g_source_remove);
  g_clear_handle_id(&self->pause, g_source_remove);
  g_clear_weak_pointer(&self->page);
  g_clear_pointer(&self->recorder, st_recorder_free);
  g_clear_pointer(&self->computer, st_computer_unref);
  g_clear_pointer(&self->advice, st_advice_free);
  g_clear_object(&self->session);
  G_OBJECT_CLASS(st_recording_parent_class)->finalize(object);
}

static void
st_recording_class_init(StRecordingClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_recording_finalize;
  g_signal_new("changed", ST_TYPE_RECORDING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void
st_recording_init(StRecording *self)
{
}
