#include "app/replay/replay-keys.h"

static const struct {
  guint key;
  GdkModifierType modifiers;
  const char *action;
} keys[] = {
    {GDK_KEY_Left, 0, "replay.previous-step"},
    {GDK_KEY_Right, 0, "replay.next-step"},
    {GDK_KEY_Page_Up, 0, "replay.previous-turn"},
    {GDK_KEY_Page_Down, 0, "replay.next-turn"},
    {GDK_KEY_Home, 0, "replay.start"},
    {GDK_KEY_End, 0, "replay.end"},
    {GDK_KEY_F8, 0, "replay.next-finding"},
    {GDK_KEY_space, 0, "replay.play"},
};

static gboolean
focus_needs(GtkWidget *focus, StCanvas *canvas, guint key)
{
  if (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) || GTK_IS_PANED(focus) ||
      GTK_IS_POPOVER(gtk_widget_get_native(focus)))
    return TRUE;
  if (focus == GTK_WIDGET(canvas))
    return st_canvas_has_tool(canvas) &&
           (key == GDK_KEY_space || st_point_is_set(st_arrow_key_direction(key)));
  return key == GDK_KEY_space && (GTK_IS_BUTTON(focus) || GTK_IS_CHECK_BUTTON(focus) ||
                                  GTK_IS_SWITCH(focus) || GTK_IS_EXPANDER(focus));
}

static gboolean
on_key(GtkEventController *controller, guint key, guint code, GdkModifierType modifiers,
       StCanvas *canvas)
{
  GtkWidget *scope = gtk_event_controller_get_widget(controller);
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(scope));
  GdkEvent *event = gtk_event_controller_get_current_event(controller);

  if (focus && focus_needs(focus, canvas, key))
    return GDK_EVENT_PROPAGATE;
  for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
    if (gdk_key_event_matches(event, keys[i].key, keys[i].modifiers) == GDK_KEY_MATCH_EXACT)
      return gtk_widget_activate_action(scope, keys[i].action, NULL);
  return GDK_EVENT_PROPAGATE;
}

void
st_replay_keys_add(GtkWidget *scope, StCanvas *canvas)
{
  GtkEventController *controller = gtk_event_controller_key_new();

  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  g_signal_connect_object(controller, "key-pressed", G_CALLBACK(on_key), canvas, 0);
  gtk_widget_add_controller(scope, controller);
}
