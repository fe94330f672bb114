/* The step form's rows for each kind of effect. */
#include "app/game/record/step-form-private.h"

#include "words/counter-words.h"

#include <glib/gi18n.h>

enum {
  MOST_ROWS = 40
};

static const char *
name_of(StStepForm *self, StId counter)
{
  return st_recorder_name(st_step_form_recorder(self), counter);
}

static const StValueType *
type_of(gconstpointer node, const char *attribute)
{
  return st_element_field(((const StNode *)node)->element, attribute)->type;
}

static void
on_status_chosen(GtkDropDown *list, GParamSpec *property, StCondition *condition)
{
  StStepForm *self = st_step_form_of(list);

  if (self) {
    condition->status = (int)gtk_drop_down_get_selected(list);
    g_free(st_step_form_store(self));
  }
}

static void
add_condition(StStepForm *self, StCondition *condition)
{
  const char *unit = name_of(self, condition->unit);
  g_autofree char *figures = g_strdup_printf(_("Figures of %s"), unit);

  if (condition->status != ST_UNSET) {
    GtkWidget *list = gtk_drop_down_new_from_strings(
        ST_WORDS(st_status_name(ST_FRESH), st_status_name(ST_PINNED), st_status_name(ST_ROUTED),
                 st_status_name(ST_ELIMINATED)));

    gtk_drop_down_set_selected(GTK_DROP_DOWN(list), (guint)condition->status);
    g_signal_connect(list, "notify::selected", G_CALLBACK(on_status_chosen), condition);
    st_step_form_add_row(self, unit, list, condition);
  }
  if (condition->figures != ST_UNSET)
    st_step_form_add_row(
        self, figures,
        st_step_form_number_new(self, &condition->figures, type_of(condition, "figures")),
        condition->status == ST_UNSET ? condition : NULL);
}

static void
add_track(StStepForm *self, StTrack *track)
{
  /* Translators: a unit and one of its tracks, such as shock. */
  g_autofree char *label =
      g_strdup_printf(C_("track", "%s, %s"), name_of(self, track->unit), track->name);

  st_step_form_add_row(
      self, label, st_step_form_number_new(self, &track->value, type_of(track, "value")), track);
}

static char *
store_radius(GtkEditable *entry, const char *text, gpointer data)
{
  StStepForm *self = st_step_form_of(entry);
  StMarker *marker = data;
  StLength length;

  if (!self)
    return NULL;

  StRecorder *recorder = st_recording_get_recorder(self->recording);
  StScale scale = st_map_scale(st_scenario_map(recorder->battle->scenario));
  double metres = st_length_parse_typed(text, st_distance_unit(scale), &length)
                      ? round(st_length_metres(length, scale.metres_per_cm) * 100) / 100
                      : 0;

  if (metres <= 0 || metres > type_of(marker, "radius")->max)
    return g_strdup(_("Type a length, such as 4 cm or 2 in."));
  marker->radius = metres;
  if (marker->type == recorder->hand.marker->type && marker->points.n == 0)
    recorder->hand.marker->radius = metres;
  return st_step_form_store(self);
}

static void
add_marker(StStepForm *self, StMarker *marker)
{
  const StBattle *battle = st_step_form_recorder(self)->battle;
  g_autofree char *label = g_strdup_printf(_("%s, radius"), st_marker_name(marker));

  if (marker->points.n > 0)
    st_step_form_add_row(self, st_marker_name(marker), NULL, marker);
  else
    st_step_form_add_row(self, label,
                         st_step_form_entry_new(
                             self,
                             ST_DISTANCE(st_marker_radius(marker, battle->scale), battle->scenario),
                             store_radius, marker),
                         marker);
}

static void
add_unit(StStepForm *self, StUnit *unit)
{
  const StRuleset *rules =
      st_game_session_get_shown(st_recording_get_session(self->recording))->rules;
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  GPtrArray *ids = g_ptr_array_new();
  GtkWidget *name = st_step_form_text_new(self, &unit->name);

  ST_EACH(const StType, type, rules->tree, st_unit_type_element) {
    g_ptr_array_add(ids, (gpointer)st_node_id(type));
    g_ptr_array_add(names, (gpointer)st_rules_entry_name(type));
  }
  self->first = name;
  st_step_form_add_row(self, _("Unit"), name, unit);
  st_step_form_add_row(self, _("Type"), st_step_form_choice_new(self, &unit->type, names, ids),
                       NULL);
  st_step_form_add_row(self, _("Figures"),
                       st_step_form_number_new(self, &unit->figures, type_of(unit, "figures")),
                       NULL);
}

static void
add_score(StStepForm *self, StScore *score)
{
  const StSide *side =
      st_scenario_side(st_step_form_recorder(self)->document->scenario, score->side);
  g_autofree char *label = g_strdup_printf(_("Points of %s"), st_node_name(side));
  GtkWidget *points = st_step_form_number_new(self, &score->points, type_of(score, "points"));

  if (score == st_node_child(self->draft, &st_score_element))
    self->first = points;
  st_step_form_add_row(self, label, points, NULL);
}

static void
add_plain(StStepForm *self, StNode *effect)
{
  const StRemove *removal = ST_IS(effect, st_remove_element) ? (StRemove *)effect : NULL;
  g_autofree char *label = !removal ? g_strdup(_("A counter is revealed"))
                           : removal->unit
                               ? g_strdup_printf(_("%s is taken off"), name_of(self, removal->unit))
                               : g_strdup(_("A marker is removed"));

  st_step_form_add_row(self, label, NULL, effect);
}

void
st_step_form_add_effects(StStepForm *self)
{
  ST_EACH_BELOW(node, self->draft) {
    if (self->n_rows >= MOST_ROWS)
      return;
    if (ST_IS(node, st_condition_element))
      add_condition(self, (StCondition *)node);
    else if (ST_IS(node, st_track_element))
      add_track(self, (StTrack *)node);
    else if (ST_IS(node, st_marker_element))
      add_marker(self, (StMarker *)node);
    else if (ST_IS(node, st_unit_element))
      add_unit(self, (StUnit *)node);
    else if (ST_IS(node, st_score_element))
      add_score(self, (StScore *)node);
    else if (ST_IS(node, st_reveal_element) || ST_IS(node, st_remove_element))
      add_plain(self, node);
  }
}
