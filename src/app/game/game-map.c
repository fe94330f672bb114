#include "app/game/game-map.h"

#include "app/kit/widgets.h"
#include "draw/motion.h"
#include "draw/overlay.h"

#include <adwaita.h>

struct _StGameMap {
  GObject parent_instance;
  StCanvas *canvas;
  StGameSession *session;
  GSimpleActionGroup *actions;
  gboolean has_picture; /* the ground on show has a tracing picture */
  StTraces *traces;
  StStepRange traced;
  guint tick;
  gint64 start, duration; /* of the motion, in microseconds */
  double progress;
  StPosition *moving; /* on show in place of the cursor's position, or NULL */
};

G_DEFINE_FINAL_TYPE(StGameMap, st_game_map, G_TYPE_OBJECT)

static const struct {
  const char *action;
  StTraceLayers layer;
} layers[] = {{"trails", ST_TRACE_TRAILS},
              {"shots", ST_TRACE_SHOTS},
              {"heat", ST_TRACE_HEAT},
              {"impacts", ST_TRACE_IMPACTS}};

static GVariant *
dup_state(StGameMap *self, const char *action)
{
  return g_action_group_get_action_state(G_ACTION_GROUP(self->actions), action);
}

static gboolean
spans(StGameMap *self, const char *span)
{
  g_autoptr(GVariant) state = dup_state(self, "span");

  return g_str_equal(g_variant_get_string(state, NULL), span);
}

static void
trace(StGameMap *self)
{
  guint step = st_game_session_get_replay(self->session)->step;
  StReplay *replay = st_game_session_get_index(self->session)->replay;
  StTraceLayers chosen = 0;

  if (spans(self, "step") ||
      (self->traces && step >= self->traced.first && step <= self->traced.last))
    return;
  for (guint i = 0; i < G_N_ELEMENTS(layers); i++) {
    g_autoptr(GVariant) on = dup_state(self, layers[i].action);

    chosen |= g_variant_get_boolean(on) ? layers[i].layer : 0;
  }
  g_clear_pointer(&self->traces, st_traces_free);
  self->traced =
      spans(self, "turn") ? st_replay_turn_range(replay, step) : (StStepRange){0, replay->n_steps};
  self->traces = st_traces_new(replay, self->traced, chosen);
}

/* The canvas asks as it paints, so that a run of jumps costs one tracing. */
static void
fill_scene(gpointer data, StScene *scene)
{
  StGameMap *self = data;

  trace(self);
  scene->traces = self->traces;
  scene->zones &= !self->moving;
}

static void
paint_over(gpointer data, const StPen *pen, const StCounterLayout *layout)
{
  StGameMap *self = data;
  const StCounter *selected =
      st_position_find(layout->position, st_game_session_get_selected(self->session));
  StPoint centre = st_counter_layout_centre(layout, selected);

  if (self->moving)
    st_paint_motion(pen, st_game_session_get_replay(self->session), layout, self->progress);
  /* A tool shows the selection in its own way. */
  if (st_point_is_set(centre) && !selected->gone && !st_canvas_has_tool(self->canvas)) {
    st_pen_box(pen, st_rect_grow(st_counter_layout_box(layout, centre), 4 * pen->point),
               5 * pen->point);
    st_pen_stroke_cased(pen, 0x1C71D8, 2.2, 0);
  }
}

static void
click(gpointer data, const StCounter *counter)
{
  StGameMap *self = data;

  st_game_session_select(self->session, counter ? st_counter_id(counter) : NULL);
  if (counter)
    gtk_widget_activate_action(GTK_WIDGET(self->canvas), "review.section", "s", "units");
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void
stop_animation(StGameMap *self)
{
  const StReplay *replay = st_game_session_get_replay(self->session);

  if (self->tick)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self->canvas), self->tick);
  self->tick = 0;
  st_canvas_set_position(self->canvas, replay->after, replay->document->rules, replay);
  g_clear_pointer(&self->moving, st_position_free);
}

static void
on_cursor_moved(StGameMap *self)
{
  stop_animation(self);
  st_canvas_reveal(self->canvas, st_overlay_bounds(st_game_session_get_replay(self->session)));
}

static void
show_motion(StGameMap *self, double progress)
{
  const StReplay *replay = st_game_session_get_replay(self->session);
  g_clear_pointer(&self->moving, st_position_free);
  self->progress = progress;
  self->moving = st_motion_position_new(replay, progress);
  st_canvas_set_position(self->canvas, self->moving, replay->document->rules, NULL);
}

static gboolean
on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  StGameMap *self = data;
  double progress =
      (double)(gdk_frame_clock_get_frame_time(clock) - self->start) / (double)self->duration;

  if (progress < 1) {
    show_motion(self, fmax(progress, 0));
    return G_SOURCE_CONTINUE;
  }
  self->tick = 0;
  stop_animation(self);
  return G_SOURCE_REMOVE;
}

void
st_game_map_animate(StGameMap *self, guint milliseconds)
{
  const StReplay *replay = st_game_session_get_replay(self->session);

  stop_animation(self);
  if (milliseconds == 0 || !st_step_has_motion(st_replay_step(replay, replay->step)) ||
      !adw_get_enable_animations(GTK_WIDGET(self->canvas)))
    return;
  self->start = g_get_monotonic_time();
  self->duration = milliseconds * G_TIME_SPAN_MILLISECOND;
  self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self->canvas), on_tick, self, NULL);
  show_motion(self, 0);
}

static void
forget_traces(StGameMap *self)
{
  g_clear_pointer(&self->traces, st_traces_free);
  for (guint i = 0; i < G_N_ELEMENTS(layers); i++)
    st_action_set_enabled(self->actions, layers[i].action, !spans(self, "step"));
  gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void
show_ground(StGameMap *self)
{
  const StDocument *shown = st_game_session_get_shown(self->session);
  const StMap *map = st_scenario_map(shown->scenario);

  self->has_picture = st_node_child(map, &st_underlay_element) != NULL;
  st_canvas_set_terrain(self->canvas, map, shown->rules, ST_WHOLE_MAP);
}

static void
on_changed(StGameMap *self, const StGameChange *change)
{
  const StDocument *shown = st_game_session_get_shown(self->session);

  if (change->kind != ST_GAME_JUDGED)
    forget_traces(self);
  /* The ground is the same in every view, but for the umpire's tracing picture. */
  if (change->kind == ST_GAME_VIEWED &&
      self->has_picture != !!st_node_child(st_scenario_map(shown->scenario), &st_underlay_element))
    show_ground(self);
}

static void
choose(GSimpleAction *action, GVariant *value, gpointer data)
{
  g_simple_action_set_state(action, value);
  forget_traces(data);
}

static void
cycle_span(GSimpleAction *action, GVariant *value, gpointer data)
{
  StGameMap *self = data;
  const char *next = spans(self, "step") ? "turn" : spans(self, "turn") ? "game" : "step";

  g_action_group_change_action_state(G_ACTION_GROUP(self->actions), "span",
                                     g_variant_new_string(next));
}

StGameMap *
st_game_map_attach(StCanvas *canvas, StGameSession *session, GtkWidget *scope)
{
  static const StCanvasDecorator decorator = {fill_scene, paint_over, click};
  static const GActionEntry entries[] = {
      {.name = "span", .parameter_type = "s", .state = "'step'", .change_state = choose},
      {.name = "next-span", .activate = cycle_span},
      {.name = "trails", .state = "true", .change_state = choose},
      {.name = "shots", .state = "true", .change_state = choose},
      {.name = "heat", .state = "true", .change_state = choose},
      {.name = "impacts", .state = "true", .change_state = choose},
  };
  StGameMap *self = g_object_new(ST_TYPE_GAME_MAP, NULL);

  self->canvas = canvas;
  self->session = g_object_ref(session);
  self->actions = g_simple_action_group_new();
  g_object_set_data_full(G_OBJECT(canvas), "st-game-map", self, g_object_unref);
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  gtk_widget_insert_action_group(scope, "overlay", G_ACTION_GROUP(self->actions));
  ST_CONNECT(session, "changed", on_changed, self);
  ST_CONNECT(session, "cursor-moved", on_cursor_moved, self);
  ST_CONNECT(session, "selection-changed", gtk_widget_queue_draw, canvas);
  st_canvas_set_decorator(canvas, &decorator, self);
  forget_traces(self);
  on_cursor_moved(self);
  show_ground(self);
  return self;
}

static void
st_game_map_finalize(GObject *object)
{
  StGameMap *self = ST_GAME_MAP(object);

  g_clear_pointer(&self->traces, st_traces_free);
  g_clear_pointer(&self->moving, st_position_free);
  g_object_unref(self->actions);
  g_object_unref(self->session);
  G_OBJECT_CLASS(st_game_map_parent_class)->finalize(object);
}

static void
st_game_map_class_init(StGameMapClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_game_map_finalize;
}

static void
st_game_map_init(StGameMap *self)
{
}
