#include "app/game/record/order-pane.h"

#include "app/game/record/buttons.h"
#include "app/game/record/order-preview.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "base/arrays.h"
#include "record/verb-options.h"
#include "rules/artillery.h"
#include "rules/reinforcements.h"
#include "words/counter-words.h"

#include <glib/gi18n.h>

enum {
  MOST_OTHERS = 9
};

struct _StOrderPane {
  GtkBox parent_instance;
  GtkDropDown *counters, *partners;
  GtkFlowBox *others, *verbs;
  GtkLabel *summary, *partner_label;
  GtkWidget *partner_row;
  StRecording *recording;
  StIds counter_ids, partner_ids; /* by row; NULL in a row that names no counter */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(StOrderPane, st_order_pane, GTK_TYPE_BOX)

static gboolean
is_of_side(const StCounter *counter, const StSide *side)
{
  return !side || counter->side->id == side->id;
}

static void
show_counters(StOrderPane *self, const StRecorder *recorder)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  guint selected = 0;

  self->counter_ids.n = 0;
  st_ids_append(&self->counter_ids, NULL);
  g_ptr_array_add(names, _("No counter"));
  for (guint i = 0; recorder && i < recorder->known->position->n_counters; i++) {
    const StCounter *counter = &recorder->known->position->counters[i];
    StId id = st_counter_id(counter);

    if (!st_recorder_may_select(recorder, id) ||
        (id != recorder->intent.counter && !is_of_side(counter, recorder->due.side)))
      continue;
    selected = id == recorder->intent.counter ? names->len : selected;
    st_ids_append(&self->counter_ids, id);
    g_ptr_array_add(names, (gpointer)st_battle_name(recorder->known, counter));
  }
  st_drop_down_set_items(self->counters, (const char *const *)names->pdata, names->len, selected);
}

/* Those that cannot be clicked on the map: what is off the table, or under the selected hip. */
static void
show_others(StOrderPane *self, const StRecorder *recorder, const StCounter *selected)
{
  const StBattle *battle = recorder->known;
  const StCounter *hip = selected ? st_position_top(battle->position, selected) : NULL;
  guint n = 0;

  ST_EACH_COUNTER(unit, battle->position) {
    StId id = st_counter_id(unit);
    gboolean outside = unit->kind == ST_COUNTER_UNIT && !st_point_is_set(unit->at) &&
                       is_of_side(unit, recorder->due.side) &&
                       recorder->due.kind == ST_DUE_ORDERS &&
                       (st_ruleset_is_free(battle->rules) ||
                        (st_battle_has_arrived(battle, unit) &&
                         (st_battle_is_awaited(unit) || st_counter_is_gun(battle, unit))));

    if (unit != selected && st_recorder_may_select(recorder, id) &&
        (outside || (unit->hip >= 0 && st_position_top(battle->position, unit) == hip)) &&
        n++ < MOST_OTHERS)
      st_button_flow_add(self->others,
                         st_action_button_new(st_battle_name(battle, unit), "record.select",
                                              g_variant_new_string(id)));
  }
}

static char *
dup_odds(StRecorder *recorder, const StVerb *verb)
{
  StIntent intent = recorder->intent;

  intent.verb = verb;

  g_auto(StPreview) preview =
      st_preview_of(recorder, st_intent_dup_order(&intent, recorder->known, (StPointing){0}));

  return g_strdup(preview.brief);
}

static void
show_verbs(StOrderPane *self, StRecorder *recorder, const StCounter *selected)
{
  g_autoptr(GArray) options = st_verb_options_dup(recorder->known, selected);
  g_autofree char *summary =
      st_counter_dup_summary(recorder->known->position, selected, recorder->known->rules);
  g_autoptr(GString) text = g_string_new(summary);

  for (ST_ITEMS(const StVerbOption, option, options)) {
    GtkWidget *button = st_action_button_new(
        option->label, "record.verb",
        g_variant_new("(ss)", option->verb->label, option->weapon ? option->weapon : ""));
    g_autofree char *odds = st_verb_has(option->verb, ST_TRAIT_RECOVERS) && !option->refusal &&
                                    !st_ruleset_is_free(recorder->battle->rules)
                                ? dup_odds(recorder, option->verb)
                                : NULL;

    /* What is forbidden can still be chosen, for the umpire to overrule. */
    if (option->verb == recorder->intent.verb && option->weapon == recorder->intent.weapon)
      gtk_widget_add_css_class(button, "suggested-action");
    else if (option->refusal)
      gtk_widget_add_css_class(button, "forbidden");
    gtk_widget_set_tooltip_text(button, odds ? odds : option->refusal);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   option->refusal ? option->refusal : "", -1);
    st_button_flow_add(self->verbs, button);
    if (odds)
      g_string_append_printf(g_string_append_c(text, '\n'), _("After a rally: %s"), odds);
  }
  gtk_label_set_text(self->summary, text->str);
}

static void
show_partners(StOrderPane *self, const StRecorder *recorder)
{
  StIds partners =
      recorder ? st_intent_dup_partners(&recorder->intent, recorder->known) : (StIds){0};
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  const StCounter *own =
      recorder ? st_battle_find(recorder->known, recorder->intent.counter) : NULL;
  const StVerb *verb = recorder ? recorder->intent.verb : NULL;
  gboolean mission = own && (st_verb_has(verb, ST_TRAIT_SCATTERS) || !st_counter_in_play(own));
  guint selected = 0;

  self->partner_ids.n = 0;
  st_ids_append(&self->partner_ids, NULL);
  g_ptr_array_add(names, mission ? _("Whoever suits") : _("Nobody, unless it rallies"));
  for (guint i = 0; i < partners.n; i++) {
    selected = partners.items[i] == recorder->intent.partner ? names->len : selected;
    st_ids_append(&self->partner_ids, partners.items[i]);
    g_ptr_array_add(names,
                    (gpointer)st_battle_name(recorder->known,
                                             st_battle_find(recorder->known, partners.items[i])));
  }
  if (own && !mission) {
    selected = recorder->intent.alone ? names->len : selected;
    st_ids_append(&self->partner_ids, NULL);
    g_ptr_array_add(names, _("Nobody at all"));
  }
  gtk_label_set_text(self->partner_label, mission ? _("With") : _("Led by"));
  gtk_widget_set_visible(self->partner_row, partners.n > 0);
  st_drop_down_set_items(self->partners, (const char *const *)names->pdata, names->len, selected);
  g_free(partners.items);
}

static void
update(StOrderPane *self)
{
  StRecorder *recorder = st_recording_get_live(self->recording);

  if (!st_recording_takes_orders(self->recording) ||
      (recorder->due.kind == ST_DUE_ASSIGN && !recorder->intent.counter))
    recorder = NULL;

  const StCounter *selected =
      recorder ? st_battle_find(recorder->known, recorder->intent.counter) : NULL;

  self->updating = TRUE;
  gtk_widget_set_visible(GTK_WIDGET(self), recorder != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->summary), selected != NULL);
  gtk_label_set_text(self->summary, NULL);
  st_button_flow_clear(self->others);
  st_button_flow_clear(self->verbs);
  show_counters(self, recorder);
  show_partners(self, recorder);
  if (recorder)
    show_others(self, recorder, selected);
  if (selected)
    show_verbs(self, recorder, selected);
  self->updating = FALSE;
}

static void
on_counter_chosen(StOrderPane *self)
{
  guint row = gtk_drop_down_get_selected(self->counters);

  if (self->updating || row >= self->counter_ids.n)
    return;
  st_recorder_select(st_recording_get_recorder(self->recording), self->counter_ids.items[row]);
  st_recording_go_on_soon(self->recording);
}

static void
on_partner_chosen(StOrderPane *self)
{
  guint row = gtk_drop_down_get_selected(self->partners);

  if (self->updating || row >= self->partner_ids.n)
    return;
  st_recorder_choose_partner(st_recording_get_recorder(self->recording),
                             self->partner_ids.items[row],
                             row > 0 && !self->partner_ids.items[row]);
  st_recording_go_on_soon(self->recording);
}

GtkWidget *
st_order_pane_new(StRecording *recording)
{
  StOrderPane *self = g_object_new(ST_TYPE_ORDER_PANE, "visible", FALSE, NULL);

  self->recording = recording;
  ST_CONNECT(recording, "changed", update, self);
  return GTK_WIDGET(self);
}

static void
st_order_pane_dispose(GObject *object)
{
  ST_ORDER_PANE(object)->updating = TRUE;
  G_OBJECT_CLASS(st_order_pane_parent_class)->dispose(object);
}

static void
st_order_pane_finalize(GObject *object)
{
  g_free(ST_ORDER_PANE(object)->counter_ids.items);
  g_free(ST_ORDER_PANE(object)->partner_ids.items);
  G_OBJECT_CLASS(st_order_pane_parent_class)->finalize(object);
}

static void
st_order_pane_class_init(StOrderPaneClass *class)
{
  G_OBJECT_CLASS(class)->dispose = st_order_pane_dispose;
  G_OBJECT_CLASS(class)->finalize = st_order_pane_finalize;
  ST_SET_TEMPLATE(class, "order-pane.ui");
  ST_BIND_CHILDREN(class, StOrderPane, counters, partners, others, verbs, summary, partner_label,
                   partner_row);
  ST_BIND_CALLBACKS(class, on_counter_chosen, on_partner_chosen);
}

static void
st_order_pane_init(StOrderPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  st_drop_down_make_narrow(self->counters);
  st_drop_down_make_narrow(self->partners);
}
