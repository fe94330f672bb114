#include "app/game/record/hand-pane.h"

#include "app/game/record/buttons.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "base/arrays.h"
#include "record/hand.h"

#include <glib/gi18n.h>

enum {
  MOST_RECENT = 6
};

struct _StHandPane {
  AdwBin parent_instance;
  GtkExpander *expander;
  GtkFlowBox *deeds, *recent;
  GtkEditable *track, *marker;
  GtkMenuButton *tracks, *markers;
  GtkToggleButton *hidden;
  GtkWidget *phase, *hand_over, *end;
  StRecording *recording;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(StHandPane, st_hand_pane, ADW_TYPE_BIN)

static StRecorder *
recorder_to_change(StHandPane *self)
{
  return self->updating || !self->recording ? NULL : st_recording_get_live(self->recording);
}

static void
on_track_typed(StHandPane *self)
{
  if (recorder_to_change(self))
    st_hand_choose_track(recorder_to_change(self), gtk_editable_get_text(self->track));
}

static void
on_marker_typed(StHandPane *self)
{
  if (recorder_to_change(self))
    st_hand_choose_marker(recorder_to_change(self), gtk_editable_get_text(self->marker));
}

static void
focus_map(StHandPane *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(st_page_get_canvas(st_recording_get_page(self->recording))));
  st_recording_go_on_soon(self->recording);
}

static void
on_hidden_toggled(StHandPane *self)
{
  if (recorder_to_change(self))
    recorder_to_change(self)->hand.marker->hidden = gtk_toggle_button_get_active(self->hidden);
}

static void
fill_menu(GtkMenuButton *button, gpointer data)
{
  StHandPane *self = data;
  const StRecorder *live = st_recording_get_live(self->recording);
  gboolean tracks = button == self->tracks;
  g_autoptr(GMenu) menu = g_menu_new();
  g_autoptr(GPtrArray) names = !live    ? g_ptr_array_new()
                               : tracks ? st_hand_dup_tracks(live)
                                        : st_hand_dup_marker_names(live);

  for (ST_POINTERS(const char, name, names))
    st_menu_add_plain(menu, name, tracks ? "record.track" : "record.marker",
                      g_variant_new_string(name));
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

/* What is being typed stays, as it may not be a whole name yet. */
static void
show_text(GtkEditable *entry, const char *text)
{
  if (!(gtk_widget_get_state_flags(GTK_WIDGET(entry)) & GTK_STATE_FLAG_FOCUS_WITHIN) &&
      !g_str_equal(gtk_editable_get_text(entry), text))
    gtk_editable_set_text(entry, text);
}

static void
show_recent(StHandPane *self, const StRecorder *live)
{
  g_autoptr(GPtrArray) names = st_hand_dup_action_names(live);

  for (guint i = 0; i < MIN(names->len, MOST_RECENT); i++) {
    GtkWidget *button = st_action_button_new(names->pdata[i], "record.repeat",
                                             g_variant_new_string(names->pdata[i]));

    gtk_widget_set_tooltip_text(button, _("Do This Again, with the Selected Counter"));
    st_button_flow_add(self->recent, button);
  }
}

static void
update(StHandPane *self)
{
  const StRecorder *live = st_recording_get_live(self->recording);
  gboolean own_rules = live && st_ruleset_is_free(live->battle->rules);
  gboolean wanted = live && !live->battle->over && (own_rules || !live->viewer);

  self->updating = TRUE;
  gtk_widget_set_visible(GTK_WIDGET(self), wanted);
  st_button_flow_clear(self->recent);
  /* The next player must not see what this one chose. */
  show_text(self->track, wanted ? live->hand.track : "");
  show_text(self->marker, wanted ? st_marker_name(live->hand.marker) : "");
  gtk_toggle_button_set_active(self->hidden, wanted && live->hand.marker->hidden);
  if (!wanted) {
    gtk_menu_button_set_menu_model(self->tracks, NULL);
    gtk_menu_button_set_menu_model(self->markers, NULL);
  }
  gtk_widget_set_visible(gtk_widget_get_parent(self->phase), own_rules);
  gtk_widget_set_visible(gtk_widget_get_parent(self->hand_over),
                         own_rules && live->document->game->curtain);
  gtk_widget_set_visible(gtk_widget_get_parent(self->end),
                         own_rules && live->battle->turn >= live->battle->scenario->turns);
  if (wanted)
    show_recent(self, live);
  self->updating = FALSE;
}

GtkWidget *
st_hand_pane_new(StRecording *recording)
{
  StHandPane *self = g_object_new(ST_TYPE_HAND_PANE, "visible", FALSE, NULL);
  gboolean own_rules =
      st_ruleset_is_free(st_game_session_get_document(st_recording_get_session(recording))->rules);

  self->recording = recording;
  gtk_expander_set_label(self->expander, own_rules ? _("By Hand") : _("Rulings by Hand"));
  gtk_expander_set_expanded(self->expander, own_rules);
  ST_CONNECT(recording, "changed", update, self);
  return GTK_WIDGET(self);
}

static void
st_hand_pane_dispose(GObject *object)
{
  ST_HAND_PANE(object)->updating = TRUE;
  G_OBJECT_CLASS(st_hand_pane_parent_class)->dispose(object);
}

static void
st_hand_pane_class_init(StHandPaneClass *class)
{
  G_OBJECT_CLASS(class)->dispose = st_hand_pane_dispose;
  ST_SET_TEMPLATE(class, "hand-pane.ui");
  ST_BIND_CHILDREN(class, StHandPane, expander, deeds, recent, track, marker, tracks, markers,
                   hidden, phase, hand_over, end);
  ST_BIND_CALLBACKS(class, on_track_typed, on_marker_typed, on_hidden_toggled, focus_map);
}

static void
st_hand_pane_init(StHandPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->tracks, fill_menu, self, NULL);
  gtk_menu_button_set_create_popup_func(self->markers, fill_menu, self, NULL);
  for (ST_WIDGETS_IN(cell, self->deeds))
    gtk_widget_set_focusable(cell, FALSE);
}
