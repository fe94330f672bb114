#include "app/editor/inspector/properties.h"

#include "app/editor/inspector/annotation-form.h"
#include "app/editor/inspector/briefing-form.h"
#include "app/editor/inspector/force-properties.h"
#include "app/editor/inspector/goal-form.h"
#include "app/editor/inspector/map-properties.h"
#include "app/editor/inspector/marker-form.h"
#include "app/kit/file-chooser.h"
#include "app/kit/labels.h"
#include "io/rules-file.h"

#include <glib/gi18n.h>

/* A choice that is no id, since no id has a space. */
#define CHOOSE_FILE "a file"

void
st_properties_add_reference(StForm *form, gpointer node, const char *attribute, const char *label,
                            gconstpointer parent, const StElement *element, const char *none)
{
  g_autoptr(GArray) choices = st_choices_new(none);

  ST_EACH(const StNode, entry, parent, *element)
    st_choices_add(choices, st_node_id(entry),
                   ST_IS(parent, st_rules_element) ? st_rules_entry_name(entry)
                                                   : st_node_name(entry));
  if (choices->len > 1 || !none ||
      st_node_states(node, st_element_field(((StNode *)node)->element, attribute)))
    st_form_add_choice(
        form, node, attribute, label, choices,
        *(StId *)st_node_slot(node, st_element_field(((StNode *)node)->element, attribute)), NULL);
}

static void
on_rules_file_chosen(GObject *session, const char *path)
{
  if (path)
    st_session_set_rules_file(ST_SESSION(session), path);
  else
    st_session_set_rules(ST_SESSION(session), NULL);
}

static void
choose_rules(StForm *form, gpointer node, const char *attribute, const char *value)
{
  if (g_strcmp0(value, CHOOSE_FILE) == 0)
    st_choose_file_to_open(GTK_WIDGET(form->grid), _("Choose a Rules File"), on_rules_file_chosen,
                           form->session);
  else
    st_session_set_rules(form->session, value);
}

static GtkWidget *
lab_buttons_new(void)
{
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);

  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_BUTTON, "label", _("Rules Lab"), "action-name",
                                            "win.lab", "hexpand", TRUE, NULL));
  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_BUTTON, "label", _("Playtest"), "action-name",
                                            "win.playtest", "hexpand", TRUE, NULL));
  return box;
}

static const char *
fill_scenario(StForm *form, StScenario *scenario)
{
  g_autoptr(GArray) rulesets = st_choices_new(NULL);
  const char *current = st_node_child(scenario, &st_rules_element)
                            ? st_ruleset_title(st_form_document(form)->rules)
                            : scenario->rules;

  for (guint i = 0; st_shipped_rulesets[i]; i++)
    st_choices_add(rulesets, st_shipped_rulesets[i],
                   st_ruleset_title(st_shipped_ruleset(st_shipped_rulesets[i])));
  st_choices_add(rulesets, ST_NO_RULESET, st_ruleset_title(st_shipped_ruleset(ST_NO_RULESET)));
  st_choices_add(rulesets, CHOOSE_FILE, _("From a File…"));
  st_form_add_text(form, scenario, "title", _("Title"));
  st_form_add_text(form, scenario, "place", C_("of a battle", "Place"));
  st_form_add_text(form, scenario, "date", _("Date"));
  st_form_add_choice(form, scenario, "rules", _("Rules"), rulesets,
                     current ? current : ST_DEFAULT_RULESET, choose_rules);
  st_form_add_wide(form, lab_buttons_new());
  st_form_add_game_length(form, scenario);
  st_properties_add_reference(form, scenario, "sets-up", _("Sets up first"), scenario,
                              &st_side_element, _("Usual"));
  st_properties_add_reference(form, scenario, "first", _("Moves first"), scenario, &st_side_element,
                              _("By the rules"));
  st_map_properties_add_table(form, st_scenario_map(scenario));
  st_form_add_prose(form, scenario, &st_briefing_element, _("Briefing for everyone"));
  st_form_add_prose(form, scenario, &st_special_rules_element, _("Special rules"));
  ST_EACH(StSide, side, scenario, st_side_element)
    st_form_add_goals(form, side);
  st_form_add_victory_conditions(form, scenario);
  st_map_properties_add_looks(form, scenario);
  st_form_add_card(form, scenario);
  return _("Scenario");
}

static const char *
fill_objective(StForm *form, StNode *objective)
{
  const StDocument *document = st_form_document(form);
  g_autofree char *scoring = g_strdup_printf(
      _("Holding it at the end scores its value × %d."),
      st_scenario_scoring(document->scenario, document->rules->victory).per_objective_value);
  GtkWidget *note = st_wrapped_label_new(scoring);

  gtk_widget_add_css_class(note, "dim-label");
  st_form_add_text(form, objective, "name", _("Name"));
  st_form_add_int(form, objective, "value", _("Value"), NULL);
  st_form_add_wide(form, note);
  st_form_add_length(form, objective, "radius", _("Radius"), st_distance_unit(st_form_scale(form)),
                     NAN);
  st_form_add_place(form, objective);
  return _("Objective");
}

const char *
st_properties_fill(StForm *form, StNode *node)
{
  if (ST_IS(node, st_scenario_element))
    return fill_scenario(form, (StScenario *)node);
  if (st_node_is_annotation(node))
    return st_annotation_form_fill(form, (StAnnotation *)node);
  if (ST_IS(node, st_marker_element))
    return st_marker_form_fill(form, (StMarker *)node);
  if (ST_IS(node, st_goal_element))
    return st_goal_form_fill(form, (StGoal *)node);
  if (st_node_enclosing(node, &st_side_element))
    return st_force_properties_fill(form, node);
  if (st_node_enclosing(node, &st_map_element))
    return st_map_properties_fill(form, node);
  if (ST_IS(node, st_objective_element))
    return fill_objective(form, node);
  return node->element->name;
}
