#include "app/game/replay-keys.h"

static const struct {
  const char *trigger, *action, *target;
} keys[] = {
    {"Left", "replay.previous-step", NULL},
    {"Right", "replay.next-step", NULL},
    {"Page_Up", "replay.previous-turn", NULL},
    {"Page_Down", "replay.next-turn", NULL},
    {"Home", "replay.start", NULL},
    {"End", "replay.end", NULL},
    {"F8", "replay.next-finding", NULL},
    {"<Shift>F8", "replay.previous-mark", "finding"},
    {"space", "replay.play", NULL},
    {"<Control>f", "review.search", NULL},
    {"<Control>m", "review.add-note", NULL},
    {"<Control>j", "review.judge", NULL},
    {"comma", "replay.slower", NULL},
    {"period", "replay.faster", NULL},
    {"o", "overlay.next-span", NULL},
    {"s", "review.section", "steps"},
    {"u", "review.section", "units"},
    {"p", "replay.next-mark", "phase"},
    {"<Shift>p", "replay.previous-mark", "phase"},
    {"f", "replay.next-mark", "fire"},
    {"<Shift>f", "replay.previous-mark", "fire"},
    {"a", "replay.next-mark", "artillery"},
    {"<Shift>a", "replay.previous-mark", "artillery"},
    {"l", "replay.next-mark", "loss"},
    {"<Shift>l", "replay.previous-mark", "loss"},
    {"r", "replay.next-mark", "reveal"},
    {"<Shift>r", "replay.previous-mark", "reveal"},
    {"n", "replay.next-mark", "note"},
    {"<Shift>n", "replay.previous-mark", "note"},
};

static gboolean
focus_needs(GtkWidget *focus, StCanvas *canvas, guint key, GdkModifierType modifiers)
{
  if (GTK_IS_POPOVER(gtk_widget_get_native(focus)))
    return TRUE;
  if (modifiers & GDK_CONTROL_MASK)
    return FALSE;
  if (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) || GTK_IS_PANED(focus))
    return TRUE;
  /* While a game is being played, the letters are the tool's. */
  if (st_canvas_has_tool(canvas) && g_unichar_isgraph(gdk_keyval_to_unicode(key)))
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

  if (focus && focus_needs(focus, canvas, key, modifiers))
    return GDK_EVENT_PROPAGATE;
  for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
    g_autoptr(GtkShortcutTrigger) trigger = gtk_shortcut_trigger_parse_string(keys[i].trigger);

    if (gtk_shortcut_trigger_trigger(trigger, event, FALSE) == GDK_KEY_MATCH_EXACT)
      return gtk_widget_activate_action(scope, keys[i].action, keys[i].target ? "s" : NULL,
                                        keys[i].target);
  }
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
