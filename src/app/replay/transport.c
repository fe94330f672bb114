#include "app/replay/transport.h"

#include <glib/gi18n.h>

enum {
  ACTION_MS = 1400,
  PAPERWORK_MS = 600
};

struct _StTransport {
  AdwBin parent_instance;
  GtkWidget *play;
  GtkAdjustment *adjustment;
  StGameSession *session;
  GSimpleActionGroup *actions;
  guint play_source;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(StTransport, st_transport, ADW_TYPE_BIN)

static void
show_playing(StTransport *self)
{
  const char *name = self->play_source ? _("Pause") : _("Play");

  gtk_button_set_icon_name(GTK_BUTTON(self->play), self->play_source
                                                       ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text(self->play, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->play), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 -1);
}

static void
pause_play(StTransport *self)
{
  g_clear_handle_id(&self->play_source, g_source_remove);
  show_playing(self);
}

static gboolean
play_next(gpointer data)
{
  StTransport *self = data;
  const StReplay *replay = st_game_session_get_replay(self->session);

  self->play_source = 0;
  st_game_session_go_to(self->session, replay->step + 1);
  if (replay->step < replay->n_steps)
    self->play_source = g_timeout_add(
        st_step_kind(st_replay_step(replay, replay->step)) >= ST_STEP_ENTER ? ACTION_MS
                                                                            : PAPERWORK_MS,
        play_next, self);
  show_playing(self);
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

/* The first after the cursor, or else the first of all. */
static guint
next_disputed(const StFindings *findings, guint step)
{
  for (guint i = 0; i < findings->len; i++)
    if (g_array_index(findings, StFinding, i).step > step)
      return g_array_index(findings, StFinding, i).step;
  return g_array_index(findings, StFinding, 0).step;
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
    step = next_disputed(st_game_session_get_shown_findings(self->session), step);
  else
    step = g_str_equal(name, "end") ? replay->n_steps : 0;
  pause_play(self);
  st_game_session_go_to(self->session, step);
}

static void
enable(StTransport *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled(
      G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name)), enabled);
}

static void
on_cursor_moved(StTransport *self)
{
  const StReplay *replay = st_game_session_get_replay(self->session);
  const StFindings *findings = st_game_session_get_shown_findings(self->session);

  pause_play(self);
  self->updating = TRUE;
  gtk_adjustment_configure(self->adjustment, replay->step, 0, replay->n_steps, 1, 1, 0);
  self->updating = FALSE;
  enable(self, "previous-step", replay->step > 0);
  enable(self, "previous-turn", replay->step > 0);
  enable(self, "next-step", replay->step < replay->n_steps);
  enable(self, "next-turn", replay->step < replay->n_steps);
  enable(self, "next-finding", findings && findings->len > 0);
}

static void
on_step_changed(StTransport *self)
{
  if (!self->updating)
    st_game_session_go_to(self->session, (guint)lround(gtk_adjustment_get_value(self->adjustment)));
}

void
st_transport_attach(StTransport *self, StGameSession *session, GtkWidget *scope)
{
  static const GActionEntry entries[] = {
      {.name = "previous-step", .activate = navigate}, {.name = "next-step", .activate = navigate},
      {.name = "previous-turn", .activate = navigate}, {.name = "next-turn", .activate = navigate},
      {.name = "start", .activate = navigate},         {.name = "end", .activate = navigate},
      {.name = "next-finding", .activate = navigate},  {.name = "play", .activate = toggle_play},
  };

  self->session = g_object_ref(session);
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  gtk_widget_insert_action_group(scope, "replay", G_ACTION_GROUP(self->actions));
  g_signal_connect_object(session, "cursor-moved", G_CALLBACK(on_cursor_moved), self,
                          G_CONNECT_SWAPPED);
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
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/sandtable/Sandtable/transport.ui");
  gtk_widget_class_bind_template_child(widget_class, StTransport, play);
  gtk_widget_class_bind_template_child(widget_class, StTransport, adjustment);
  gtk_widget_class_bind_template_callback(widget_class, on_step_changed);
}

static void
st_transport_init(StTransport *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
