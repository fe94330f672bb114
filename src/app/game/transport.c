#include "app/game/transport.h"

#include "app/game/timeline.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"

#include <glib/gi18n.h>

enum {
  ACTION_MS = 2000,
  MOTION_MS = 900, /* of an action's time; the rest is for reading its result */
  PAPERWORK_MS = 600,
  USUAL_SPEED = 1
};

static const struct {
  const char *name;
  double factor;
} speeds[] = {{"½×", 0.5}, {"1×", 1}, {"2×", 2}, {"4×", 4}, {"16×", 16}};

struct _StTransport {
  AdwBin parent_instance;
  GtkWidget *play;
  GtkMenuButton *speed;
  GMenu *speeds;
  StTimeline *timeline;
  StGameSession *session;
  GSimpleActionGroup *actions;
  guint play_source;
  int pace; /* in `speeds` */
};

G_DEFINE_FINAL_TYPE(StTransport, st_transport, ADW_TYPE_BIN)

static void
show_playing(StTransport *self)
{
  const char *name = self->play_source ? _("Pause") : _("Play");

  gtk_button_set_icon_name(GTK_BUTTON(self->play), self->play_source
                                                       ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  st_widget_update_tooltip(self->play, name);
  st_set_accessible_label(self->play, name);
}

static void
pause_play(StTransport *self)
{
  if (!self->play_source)
    return;
  g_clear_handle_id(&self->play_source, g_source_remove);
  show_playing(self);
  g_signal_emit_by_name(self, "acting", 0);
}

static gboolean
play_next(gpointer data)
{
  StTransport *self = data;
  double factor = speeds[self->pace].factor;

  self->play_source = 0;
  st_game_session_go_to(self->session, st_game_session_get_replay(self->session)->step + 1);

  const StReplay *replay = st_game_session_get_replay(self->session);

  if (replay->step < replay->n_steps) {
    gboolean acts = st_step_takes_effects(st_replay_step(replay, replay->step));

    self->play_source = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE,
                                           (guint)((acts ? ACTION_MS : PAPERWORK_MS) / factor),
                                           play_next, self, NULL);
  }
  show_playing(self);
  g_signal_emit_by_name(self, "acting", (guint)(MOTION_MS / factor));
  return G_SOURCE_REMOVE;
}

static void
toggle_play(GSimpleAction *action, GVariant *value, gpointer data)
{
  StTransport *self = data;
  const StReplay *replay = st_game_session_get_replay(self->session);

  if (self->play_source) {
    pause_play(self);
    return;
  }
  if (replay->step == replay->n_steps)
    st_game_session_go_to(self->session, 0);
  play_next(self);
}

static void
set_speed(GSimpleAction *action, GVariant *value, gpointer data)
{
  StTransport *self = data;

  self->pace = CLAMP(g_variant_get_int32(value), 0, (int)G_N_ELEMENTS(speeds) - 1);
  g_simple_action_set_state(action, g_variant_new_int32(self->pace));
  gtk_menu_button_set_label(self->speed, speeds[self->pace].name);
}

static void
change_speed(GSimpleAction *action, GVariant *value, gpointer data)
{
  StTransport *self = data;
  int way = g_str_equal(g_action_get_name(G_ACTION(action)), "faster") ? 1 : -1;

  g_action_group_change_action_state(G_ACTION_GROUP(self->actions), "speed",
                                     g_variant_new_int32(self->pace + way));
}

/* Past the last mark it goes round to the first. Without any it stays. */
static guint
find_mark(StTransport *self, StMarkKind mark, gboolean forward)
{
  const StGameIndex *index = st_game_session_get_index(self->session);
  const GArray *marked = index->marked[mark];
  guint here = st_game_session_get_replay(self->session)->step;
  guint step = st_game_index_find(index, mark, here, forward);

  if (step != ST_NO_STEP)
    return step;
  return marked->len > 0 ? g_array_index(marked, guint, forward ? 0 : marked->len - 1) : here;
}

static void
go_to_mark(GSimpleAction *action, GVariant *value, gpointer data)
{
  StTransport *self = data;
  gboolean forward = g_str_has_prefix(g_action_get_name(G_ACTION(action)), "next");

  for (int mark = 0; mark < ST_N_MARKS; mark++)
    if (g_str_equal(st_mark_id(mark), g_variant_get_string(value, NULL)))
      st_game_session_go_to(self->session, find_mark(self, mark, forward));
}

static void
navigate(GSimpleAction *action, GVariant *value, gpointer data)
{
  StTransport *self = data;
  const StReplay *replay = st_game_session_get_replay(self->session);
  const char *name = g_action_get_name(G_ACTION(action));
  gboolean forward = g_str_has_prefix(name, "next");
  guint step = replay->step;

  if (g_str_has_suffix(name, "-step"))
    step = forward ? step + 1 : MAX(step, 1) - 1;
  else if (g_str_has_suffix(name, "-turn"))
    step = st_replay_find_turn(replay, forward);
  else if (g_str_has_suffix(name, "-finding"))
    step = find_mark(self, ST_MARK_FINDING, TRUE);
  else
    step = g_str_equal(name, "end") ? replay->n_steps : 0;
  pause_play(self);
  st_game_session_go_to(self->session, step);
}

static void
on_cursor_moved(StTransport *self)
{
  const StReplay *replay = st_game_session_get_replay(self->session);
  const StGameIndex *index = st_game_session_get_index(self->session);

  pause_play(self);
  st_action_set_enabled(self->actions, "previous-step", replay->step > 0);
  st_action_set_enabled(self->actions, "previous-turn", replay->step > 0);
  st_action_set_enabled(self->actions, "next-step", replay->step < replay->n_steps);
  st_action_set_enabled(self->actions, "next-turn", replay->step < replay->n_steps);
  st_action_set_enabled(self->actions, "next-finding", index->marked[ST_MARK_FINDING]->len > 0);
}

void
st_transport_attach(StTransport *self, StGameSession *session, GtkWidget *scope)
{
  static const GActionEntry entries[] = {
      {.name = "previous-step", .activate = navigate},
      {.name = "next-step", .activate = navigate},
      {.name = "previous-turn", .activate = navigate},
      {.name = "next-turn", .activate = navigate},
      {.name = "start", .activate = navigate},
      {.name = "end", .activate = navigate},
      {.name = "next-finding", .activate = navigate},
      {.name = "play", .activate = toggle_play},
      {.name = "next-mark", .activate = go_to_mark, .parameter_type = "s"},
      {.name = "previous-mark", .activate = go_to_mark, .parameter_type = "s"},
      {.name = "speed", .parameter_type = "i", .state = "0", .change_state = set_speed},
      {.name = "faster", .activate = change_speed},
      {.name = "slower", .activate = change_speed},
  };

  self->session = g_object_ref(session);
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  gtk_widget_insert_action_group(scope, "replay", G_ACTION_GROUP(self->actions));
  ST_CONNECT(session, "cursor-moved", on_cursor_moved, self);
  g_action_group_change_action_state(G_ACTION_GROUP(self->actions), "speed",
                                     g_variant_new_int32(USUAL_SPEED));
  st_timeline_attach(self->timeline, session);
  show_playing(self);
  on_cursor_moved(self);
}

static void
st_transport_unmap(GtkWidget *widget)
{
  pause_play(ST_TRANSPORT(widget));
  GTK_WIDGET_CLASS(st_transport_parent_class)->unmap(widget);
}

static void
st_transport_finalize(GObject *object)
{
  StTransport *self = ST_TRANSPORT(object);

  g_clear_handle_id(&self->play_source, g_source_remove);
  g_clear_object(&self->actions);
  g_clear_object(&self->session);
  G_OBJECT_CLASS(st_transport_parent_class)->finalize(object);
}

static void
st_transport_class_init(StTransportClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_transport_finalize;
  widget_class->unmap = st_transport_unmap;
  g_type_ensure(ST_TYPE_TIMELINE);
  ST_SET_TEMPLATE(class, "transport.ui");
  ST_BIND_CHILDREN(class, StTransport, play, speed, speeds, timeline);
  g_signal_new("acting", ST_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_UINT);
}

static void
st_transport_init(StTransport *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < G_N_ELEMENTS(speeds); i++) {
    g_autofree char *action = g_strdup_printf("replay.speed(%u)", i);

    g_menu_append(self->speeds, speeds[i].name, action);
  }
}
