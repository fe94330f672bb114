#include "app/game/record/step-form-private.h"

#include "app/kit/popovers.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "base/text.h"
#include "record/dice-text.h"
#include "record/hand.h"
#include "record/running-score.h"
#include "session/game-revisions.h"

#include <glib/gi18n.h>

enum {
  MOST_LETTERS = 1000 /* enough for 200 dice */
};

G_DEFINE_FINAL_TYPE(StStepForm, st_step_form, GTK_TYPE_GRID)

const StRecorder *
st_step_form_recorder(StStepForm *self)
{
  return st_recording_get_recorder(self->recording);
}

StStepForm *
st_step_form_of(gpointer field)
{
  StStepForm *self = (StStepForm *)gtk_widget_get_ancestor(field, ST_TYPE_STEP_FORM);

  return self && self->recording && !self->building && st_step_form_recorder(self) &&
                 st_hand_may_edit(st_step_form_recorder(self), self->number)
             ? self
             : NULL;
}

char *
st_step_form_store(StStepForm *self)
{
  StGameSession *session = st_recording_get_session(self->recording);
  guint cursor = st_game_session_get_true_step(session);
  g_autoptr(GError) error = NULL;

  if (st_node_compare(self->draft, st_saved_step(session, self->number)) == 0)
    return NULL;
  if (st_revise(session, ST_EDIT_REPLACE, self->number, st_node_copy(self->draft), &error)) {
    st_game_session_go_to_true(session, cursor);
    return NULL;
  }
  /* The draft no longer matches, so the form goes back to the saved step. */
  st_recording_go_on_soon(self->recording);
  st_widget_toast(GTK_WIDGET(self), error->message);
  return g_strdup(error->message);
}

static void
focus_map(StStepForm *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(st_page_get_canvas(st_recording_get_page(self->recording))));
}

static void
on_remove(GtkWidget *button, gpointer effect)
{
  StStepForm *self = st_step_form_of(button);
  StNode *parent = ((StNode *)effect)->parent;

  if (!self)
    return;
  focus_map(self);
  st_node_free(ST_IS(parent, st_place_element) && parent->first == parent->last ? parent : effect);
  g_free(st_step_form_store(self));
  /* Its row points at nothing now, and the next update must not keep it. */
  self->number = 0;
  st_recording_go_on_soon(self->recording);
}

void
st_step_form_add_row(StStepForm *self, const char *label, GtkWidget *field, gpointer effect)
{
  GtkWidget *text =
      g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                   PANGO_WRAP_WORD_CHAR, "max-width-chars", field ? 14 : 20, NULL);
  int row = self->n_rows++;

  gtk_grid_attach(GTK_GRID(self), text, 0, row, field ? 1 : 2, 1);
  gtk_widget_set_hexpand(field ? field : text, TRUE);
  if (field) {
    gtk_label_set_width_chars(GTK_LABEL(text), (int)MIN(g_utf8_strlen(label, -1), 12));
    st_set_accessible_label(field, label);
    gtk_widget_set_valign(field, GTK_ALIGN_CENTER);
    gtk_grid_attach(GTK_GRID(self), field, 1, row, effect ? 1 : 2, 1);
  }
  if (!effect)
    return;

  g_autofree char *name = g_strdup_printf(_("Remove: %s"), label);
  GtkWidget *remove =
      g_object_new(GTK_TYPE_BUTTON, "icon-name", "edit-delete-symbolic", "has-frame", FALSE,
                   "valign", GTK_ALIGN_CENTER, "tooltip-text", name, NULL);

  st_set_accessible_label(remove, name);
  g_signal_connect(remove, "clicked", G_CALLBACK(on_remove), effect);
  gtk_grid_attach(GTK_GRID(self), remove, 2, row, 1, 1);
}

/* The next thing is nearly always on the map. */
static void
on_entered(GtkWidget *entry)
{
  StStepForm *self = st_step_form_of(entry);

  if (self && gtk_widget_has_css_class(entry, "error"))
    st_widget_toast(entry, gtk_widget_get_tooltip_text(entry));
  else if (self)
    focus_map(self);
}

GtkWidget *
st_step_form_entry_new(StStepForm *self, const char *text, StFieldStore store, gpointer slot)
{
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text ? text : "", "width-chars", 4,
                                  "max-width-chars", 4, "max-length", MOST_LETTERS, NULL);

  st_field_attach(GTK_EDITABLE(entry), store, slot);
  g_signal_connect(entry, "activate", G_CALLBACK(on_entered), NULL);
  self->first = self->first ? self->first : entry;
  return entry;
}

static char *
store_text(GtkEditable *entry, const char *text, gpointer data)
{
  StStepForm *self = st_step_form_of(entry);
  g_autofree char *clean = g_strstrip(st_text_dup_clean(text));
  char **slot = data;

  if (!self)
    return NULL;
  if (!*clean && slot == &self->draft->name &&
      ST_KIND_FIELD(st_step_kind(self->draft), name)->use == ST_REQUIRED)
    return g_strdup(_("Say what happens, in a word or two."));
  g_free(*slot);
  *slot = *clean ? g_steal_pointer(&clean) : NULL;
  return st_step_form_store(self);
}

GtkWidget *
st_step_form_text_new(StStepForm *self, char **slot)
{
  return st_step_form_entry_new(self, *slot, store_text, (gpointer)slot);
}

static char *
store_number(GtkEditable *entry, const char *text, gpointer slot)
{
  StStepForm *self = st_step_form_of(entry);
  const StValueType *type = g_object_get_data(G_OBJECT(entry), "type");
  g_autofree char *plain = g_strstrip(g_strdup(text));
  gint64 number;

  if (!self)
    return NULL;
  if (!g_ascii_string_to_signed(plain, 10, (gint64)type->min, (gint64)type->max, &number, NULL))
    return g_strdup_printf(_("Type a whole number from %.0f to %.0f."), type->min, type->max);

  gboolean winner_follows = st_step_has(self->draft, ST_TRAIT_ENDS_GAME) &&
                            self->draft->side == st_step_leader_on_points(self->draft);

  *(int *)slot = (int)number;
  if (winner_follows)
    self->draft->side = st_step_leader_on_points(self->draft);
  if (winner_follows && self->winner) {
    const StSide *side =
        st_scenario_side(st_step_form_recorder(self)->document->scenario, self->draft->side);

    gtk_drop_down_set_selected(self->winner, side ? st_side_index(side) + 1 : 0);
  }
  return st_step_form_store(self);
}

GtkWidget *
st_step_form_number_new(StStepForm *self, int *slot, const StValueType *type)
{
  g_autofree char *text = *slot == ST_UNSET ? NULL : g_strdup_printf("%d", *slot);
  GtkWidget *entry = st_step_form_entry_new(self, text, store_number, slot);

  g_object_set_data(G_OBJECT(entry), "type", (gpointer)type);
  return entry;
}

static void
on_chosen(GtkDropDown *list, GParamSpec *property, StId *slot)
{
  StStepForm *self = st_step_form_of(list);
  const GPtrArray *ids = g_object_get_data(G_OBJECT(list), "ids");

  if (self && gtk_drop_down_get_selected(list) < ids->len) {
    *slot = ids->pdata[gtk_drop_down_get_selected(list)];
    g_free(st_step_form_store(self));
  }
}

GtkWidget *
st_step_form_choice_new(StStepForm *self, StId *slot, const GPtrArray *names, GPtrArray *ids)
{
  GtkWidget *list = gtk_drop_down_new(NULL, NULL);
  guint selected;

  if (!g_ptr_array_find(ids, *slot, &selected))
    selected = 0;
  st_drop_down_make_narrow(GTK_DROP_DOWN(list));
  st_drop_down_set_items(GTK_DROP_DOWN(list), (const char *const *)names->pdata, names->len,
                         selected);
  g_object_set_data_full(G_OBJECT(list), "ids", ids, (GDestroyNotify)g_ptr_array_unref);
  g_signal_connect(list, "notify::selected", G_CALLBACK(on_chosen), (gpointer)slot);
  return list;
}

static char *
store_dice(GtkEditable *entry, const char *text, gpointer data)
{
  StStepForm *self = st_step_form_of(entry);
  char *advice = self ? st_hand_read_dice(st_recording_get_recorder(self->recording), self->draft,
                                          self->number, text)
                      : NULL;

  if (!self || advice)
    return advice;

  g_autofree char *shown = st_step_dup_typed_dice(self->draft);

  st_field_show(entry, shown);
  return st_step_form_store(self);
}

static void
add_dice(StStepForm *self)
{
  int faces = st_hand_usual_faces(st_step_form_recorder(self), self->draft);
  g_autofree char *text = st_step_dup_typed_dice(self->draft);
  /* Translators: two ways to enter dice: their size and faces, or a number of them to roll. */
  g_autofree char *hint = g_strdup_printf(_("D%d: 2 1, or 2D%d to roll"), faces, faces);

  self->dice = st_step_form_entry_new(self, text, store_dice, NULL);
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->dice), hint);
  st_step_form_add_row(self, _("Dice"), self->dice, NULL);
}

static void
add_side(StStepForm *self)
{
  gboolean ends = st_step_has(self->draft, ST_TRAIT_ENDS_GAME);
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  GPtrArray *ids = g_ptr_array_new();

  g_ptr_array_add(ids, NULL);
  g_ptr_array_add(names,
                  st_step_has(self->draft, ST_TRAIT_BEGINS_TURN) ? _("Both Sides") : _("Nobody"));
  ST_EACH(const StSide, side, st_step_form_recorder(self)->document->scenario, st_side_element) {
    g_ptr_array_add(ids, (gpointer)side->id);
    g_ptr_array_add(names, (gpointer)st_node_name(side));
  }

  GtkWidget *list = st_step_form_choice_new(self, &self->draft->side, names, ids);

  self->winner = ends ? GTK_DROP_DOWN(list) : NULL;
  st_step_form_add_row(self, ends ? _("Winner") : _("Side"), list, NULL);
}

static void
on_secret_toggled(GtkCheckButton *button)
{
  StStepForm *self = st_step_form_of(button);

  if (self) {
    self->draft->secret = gtk_check_button_get_active(button) ? TRUE : ST_UNSET;
    g_free(st_step_form_store(self));
  }
}

static void
add_own_fields(StStepForm *self)
{
  StStep *step = self->draft;
  gboolean by_hand = st_step_has(step, ST_TRAIT_BY_HAND);

  if (ST_STEP_USES(step, name))
    st_step_form_add_row(self, _("Name"), st_step_form_text_new(self, &step->name), NULL);
  if (ST_STEP_USES(step, turn))
    st_step_form_add_row(self, _("Turn"),
                         st_step_form_number_new(self, &step->turn, &st_ordinal_type), NULL);
  if (st_step_has(step, ST_TRAIT_BEGINS_TURN | ST_TRAIT_ENDS_GAME) ||
      (by_hand && !step->actor && !st_step_form_recorder(self)->viewer))
    add_side(self);
  if (ST_STEP_USES(step, faces))
    add_dice(self);
  if (by_hand && (step->side || step->actor)) {
    GtkWidget *secret =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("The enemy sees only its effects"), "active",
                     step->secret == TRUE, NULL);

    g_signal_connect(secret, "toggled", G_CALLBACK(on_secret_toggled), NULL);
    gtk_grid_attach(GTK_GRID(self), secret, 0, self->n_rows++, 3, 1);
  }
}

static void
update(StStepForm *self)
{
  StGameSession *session = st_recording_get_session(self->recording);
  const StRecorder *recorder = st_step_form_recorder(self);
  guint number = st_game_session_get_true_step(session);
  const StStep *saved =
      recorder && !st_recording_is_curtained(self->recording) && st_hand_may_edit(recorder, number)
          ? recorder->steps->pdata[number - 1]
          : NULL;

  if (saved && self->draft && number == self->number && st_node_compare(saved, self->draft) == 0)
    return;
  self->building = TRUE;
  if (gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    focus_map(self);
  st_widget_close_popovers(GTK_WIDGET(self));
  st_widget_remove_children(GTK_WIDGET(self));
  st_node_free(self->draft);
  self->draft = saved ? st_node_copy(saved) : NULL;
  self->number = number;
  self->n_rows = 0;
  self->first = self->dice = NULL;
  self->winner = NULL;
  if (saved) {
    add_own_fields(self);
    st_step_form_add_effects(self);
  }
  gtk_widget_set_visible(GTK_WIDGET(self), self->n_rows > 0);
  self->building = FALSE;
}

void
st_step_form_focus_first(StStepForm *self)
{
  if (self->first)
    gtk_widget_grab_focus(self->first);
}

void
st_step_form_focus_dice(StStepForm *self, int digit)
{
  if (!self->dice)
    return;

  GtkEditable *entry = GTK_EDITABLE(self->dice);
  g_autoptr(GString) text = g_string_new(gtk_editable_get_text(entry));

  if (text->len > 0)
    g_string_append_c(text, ' ');
  if (digit >= 0)
    g_string_append_printf(text, "%d", digit);
  else
    g_string_append_c(text, 'D');
  gtk_entry_grab_focus_without_selecting(GTK_ENTRY(entry));
  gtk_editable_set_text(entry, text->str);
  gtk_editable_set_position(entry, -1);
}

GtkWidget *
st_step_form_new(StRecording *recording)
{
  StStepForm *self = g_object_new(ST_TYPE_STEP_FORM, "visible", FALSE, "row-spacing", 4,
                                  "column-spacing", 6, NULL);

  g_set_weak_pointer(&self->recording, recording);
  ST_CONNECT(recording, "changed", update, self);
  return GTK_WIDGET(self);
}

static void
st_step_form_dispose(GObject *object)
{
  ST_STEP_FORM(object)->building = TRUE;
  G_OBJECT_CLASS(st_step_form_parent_class)->dispose(object);
}

static void
st_step_form_finalize(GObject *object)
{
  g_clear_weak_pointer(&ST_STEP_FORM(object)->recording);
  st_node_free(ST_STEP_FORM(object)->draft);
  G_OBJECT_CLASS(st_step_form_parent_class)->finalize(object);
}

static void
st_step_form_class_init(StStepFormClass *class)
{
  G_OBJECT_CLASS(class)->dispose = st_step_form_dispose;
  G_OBJECT_CLASS(class)->finalize = st_step_form_finalize;
}

static void
st_step_form_init(StStepForm *self)
{
}
