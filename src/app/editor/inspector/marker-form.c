#include "app/editor/inspector/marker-form.h"

#include "app/editor/inspector/setup-form.h"
#include "app/kit/labels.h"
#include "words/marker-words.h"

#include <glib/gi18n.h>

static void
choose_owner(StForm *form, gpointer marker, const char *attribute, const char *value)
{
  StScenario *scenario = st_form_document(form)->scenario;
  StHistory *history = st_session_begin(form->session, _("Edit"), NULL);
  StMarker *moved = st_node_copy(marker);

  moved->hidden &= value != NULL;
  moved->piece.deploys = NULL;
  moved->support = moved->cost = ST_UNSET;
  st_history_remove(history, marker);
  st_edit_add(history, value ? (gpointer)st_scenario_side(scenario, value) : scenario, moved);
  st_session_end(form->session);
  st_session_select(form->session, moved);
}

/* Not as the form's own change, since the words on what it does must follow. */
static void
choose_type(StForm *form, gpointer marker, const char *attribute, const char *value)
{
  st_edit_set(st_session_begin(form->session, _("Edit"), NULL), marker,
              st_element_field(&st_marker_element, attribute), &value);
  st_session_end(form->session);
}

static void
add_type(StForm *form, StMarker *marker)
{
  const StRuleset *rules = st_form_document(form)->rules;
  g_autoptr(GPtrArray) ids = st_ruleset_dup_marker_ids(rules);
  g_autoptr(GArray) types = st_choices_new(NULL);
  g_autofree char *effect = st_marker_type_dup_effect(rules, marker->type);
  GtkWidget *note = st_wrapped_label_new(effect);

  for (guint i = 0; i < ids->len; i++)
    st_choices_add(types, ids->pdata[i], st_ruleset_marker_name(rules, ids->pdata[i]));
  st_form_add_choice(form, marker, "type", _("Type"), types, marker->type, choose_type);
  gtk_widget_add_css_class(note, "dim-label");
  gtk_widget_set_visible(note, !form->for_many);
  st_form_add_wide(form, note);
}

const char *
st_marker_form_fill(StForm *form, StMarker *marker)
{
  const StSide *owner = st_node_enclosing(marker, &st_side_element);
  g_autoptr(GArray) sides = st_choices_new(_("Nobody"));

  ST_EACH(const StSide, side, st_form_document(form)->scenario, st_side_element)
    st_choices_add(sides, side->id, st_node_name(side));
  st_form_add_text(form, marker, "name", _("Name"));
  add_type(form, marker);
  if (st_marker_is_placed(marker))
    st_form_add_choice(form, marker, "side", _("Belongs to"), sides, owner ? owner->id : NULL,
                       choose_owner);
  if (owner) {
    st_form_add_switch(form, marker, "hidden", _("Hidden"));
    st_form_add_deploys(form, marker);
    st_form_add_support(form, marker);
  }
  if (!isnan(marker->length))
    st_form_add_length(form, marker, "length", _("Length"), st_distance_unit(st_form_scale(form)),
                       NAN);
  if (marker->points.n == 0 || st_marker_is_line(marker))
    st_form_add_length(form, marker, "radius",
                       marker->points.n == 0 && isnan(marker->length) ? _("Radius")
                                                                      : _("Half width"),
                       st_distance_unit(st_form_scale(form)),
                       st_marker_radius(marker, st_form_metres_per_cm(form)));
  if (st_point_is_set(marker->piece.at))
    st_form_add_place(form, marker);
  return _("Marker");
}
