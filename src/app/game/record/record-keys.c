#include "app/game/record/record-keys.h"

#include "app/game/record/hand-input.h"
#include "record/hand.h"

static const struct {
  guint key;
  GdkModifierType modifiers;
  const char *action;
} keys[] = {
    {GDK_KEY_Escape, 0, "record.cancel"},
    {GDK_KEY_BackSpace, 0, "record.erase"},
    {GDK_KEY_r, 0, "record.roll"},
    {GDK_KEY_h, 0, "record.hit"},
    {GDK_KEY_n, 0, "record.next"},
    {GDK_KEY_n, GDK_SHIFT_MASK, "record.phase"},
    {GDK_KEY_s, 0, "record.suggest"},
    {GDK_KEY_s, GDK_SHIFT_MASK, "record.follow-advice"},
    {GDK_KEY_z, GDK_CONTROL_MASK, "record.take-back"},
    {GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "record.put-back"},
};

static const struct {
  guint key;
  GdkModifierType modifiers;
  StDeed deed;
} deed_keys[] = {
    {GDK_KEY_a, 0, ST_DEED_ACTION},
    {GDK_KEY_e, 0, ST_DEED_ELIMINATE},
    {GDK_KEY_e, GDK_SHIFT_MASK, ST_DEED_LOSE_FIGURE},
    {GDK_KEY_v, 0, ST_DEED_REVEAL},
    {GDK_KEY_t, 0, ST_DEED_RAISE_TRACK},
    {GDK_KEY_t, GDK_SHIFT_MASK, ST_DEED_LOWER_TRACK},
    {GDK_KEY_m, 0, ST_DEED_PLACE_MARKER},
    {GDK_KEY_m, GDK_SHIFT_MASK, ST_DEED_REMOVE_MARKER},
    {GDK_KEY_u, 0, ST_DEED_ADD_UNIT},
    {GDK_KEY_x, 0, ST_DEED_EXIT},
    {GDK_KEY_p, 0, ST_DEED_NOTE},
};

typedef struct {
  StRecording *recording;
  GtkWidget *panel;
  StDicePad *pad;
} Scope;

static gboolean
matches(GdkEvent *event, guint key, GdkModifierType modifiers)
{
  return gdk_key_event_matches(event, key, modifiers) == GDK_KEY_MATCH_EXACT;
}

/* Under a ruleset a digit is for the rules' own dice, unless the umpire's action is open. */
static gboolean
takes_dice_by_hand(const StRecorder *live)
{
  const StStep *open = live ? st_hand_open_step(live) : NULL;

  return live && st_hand_is_free(live) && !live->prompt && live->due.kind != ST_DUE_ASSIGN &&
         (st_ruleset_is_free(live->battle->rules) || (open && st_step_has(open, ST_TRAIT_BY_HAND)));
}

static gboolean
take_hand_key(StRecording *recording, GdkEvent *event, int digit)
{
  if ((digit >= 0 || matches(event, GDK_KEY_d, 0)) &&
      takes_dice_by_hand(st_recording_get_live(recording))) {
    st_hand_input_type_dice(recording, digit);
    return TRUE;
  }
  for (guint i = 0; i < G_N_ELEMENTS(deed_keys); i++) {
    if (matches(event, deed_keys[i].key, deed_keys[i].modifiers) &&
        st_hand_input_is_possible(recording, deed_keys[i].deed)) {
      st_hand_input_begin(recording, deed_keys[i].deed, TRUE);
      return TRUE;
    }
  }
  return FALSE;
}

/* It comes after the focused widget, so a text field keeps its keys. */
static gboolean
on_key(GtkEventController *controller, guint key, guint code, GdkModifierType modifiers,
       const Scope *scope)
{
  GdkEvent *event = gtk_event_controller_get_current_event(controller);
  int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key));

  if (!gtk_widget_get_mapped(scope->panel))
    return GDK_EVENT_PROPAGATE;
  if (!(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) &&
      take_hand_key(scope->recording, event, digit))
    return GDK_EVENT_STOP;
  if (digit >= 0 && !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return st_dice_pad_type(scope->pad, digit) ||
           gtk_widget_activate_action(scope->panel, "record.die", "i", digit);
  for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
    if (matches(event, keys[i].key, keys[i].modifiers))
      return gtk_widget_activate_action(scope->panel, keys[i].action, NULL);
  return GDK_EVENT_PROPAGATE;
}

/* On an earlier step the review's letters are in force, but N is still the End Turn button's. */
static gboolean
on_key_in_review(GtkEventController *controller, guint key, guint code, GdkModifierType modifiers,
                 const Scope *scope)
{
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(scope->panel));

  return gdk_key_event_matches(gtk_event_controller_get_current_event(controller), GDK_KEY_n, 0) ==
             GDK_KEY_MATCH_EXACT &&
         st_recording_get_recorder(scope->recording) && !st_recording_get_live(scope->recording) &&
         !(focus && (GTK_IS_EDITABLE(focus) || GTK_IS_POPOVER(gtk_widget_get_native(focus)))) &&
         on_key(controller, key, code, modifiers, scope);
}

static void
free_scope(gpointer scope, GClosure *closure)
{
  g_free(scope);
}

static void
add_controller(const Scope *scope, GtkPropagationPhase phase, GCallback handler)
{
  GtkEventController *controller = gtk_event_controller_key_new();

  gtk_event_controller_set_propagation_phase(controller, phase);
  g_signal_connect_data(controller, "key-pressed", handler, g_memdup2(scope, sizeof(Scope)),
                        free_scope, 0);
  gtk_widget_add_controller(GTK_WIDGET(st_recording_get_page(scope->recording)), controller);
}

void
st_record_keys_add(StRecording *recording, GtkWidget *panel, StDicePad *pad)
{
  const Scope scope = {recording, panel, pad};

  add_controller(&scope, GTK_PHASE_CAPTURE, G_CALLBACK(on_key_in_review));
  add_controller(&scope, GTK_PHASE_BUBBLE, G_CALLBACK(on_key));
}
