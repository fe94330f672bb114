#include "app/editor/inspector/goal-form.h"

#include "app/editor/inspector/properties.h"
#include "app/kit/labels.h"
#include "app/kit/widgets.h"
#include "edit/goals.h"
#include "words/goal-words.h"

#include <glib/gi18n.h>

static void
choose_kind(StForm *form, gpointer goal, const char *attribute, const char *value)
{
  st_edit_set_goal_kind(st_session_begin(form->session, _("Edit Goal"), NULL), goal,
                        st_form_word_index(goal, attribute, value));
  st_session_end(form->session);
}

/* `old` is the unit whose row it is, or empty in the row that adds one. */
static void
choose_unit(StForm *form, gpointer goal, const char *old, const char *value)
{
  st_edit_swap_goal_unit(st_session_begin(form->session, _("Edit Goal"), NULL), goal,
                         *old ? old : NULL, value);
  st_session_end(form->session);
}

static void
add_units(StForm *form, StGoal *goal)
{
  g_autoptr(GArray) units = st_choices_new(goal->units.n > 0 ? _("None") : _("Any unit"));

  ST_EACH(const StSide, side, st_form_document(form)->scenario, st_side_element)
    if ((side == st_goal_side(goal)) == (goal->kind == ST_GOAL_EXIT))
      ST_EACH_BELOW(node, side)
        if (node->element == &st_unit_element)
          st_choices_add(units, st_node_id(node), st_node_name(node));
  for (guint i = 0; i < goal->units.n; i++)
    st_form_add_choice(form, goal, goal->units.items[i], _("Unit"), units, goal->units.items[i],
                       choose_unit);
  st_form_add_choice(form, goal, "", goal->units.n > 0 ? _("Add unit") : _("Unit"), units, NULL,
                     choose_unit);
  st_form_add_int(form, goal, "count", _("How many"), goal->units.n > 0 ? _("All") : _("One"));
}

static void
add_terms(StForm *form, StGoal *goal)
{
  if (goal->kind == ST_GOAL_HOLD) {
    st_properties_add_reference(form, goal, "objective", _("Objective"),
                                st_form_document(form)->scenario, &st_objective_element, NULL);
    st_form_add_int(form, goal, "turn", _("At the end of turn"), _("The last"));
    st_form_add_int(form, goal, "from", _("And every turn from"), _("None"));
  } else if (goal->kind == ST_GOAL_BREAK) {
    st_form_add_int(form, goal, "percent", _("Losses in %"), NULL);
  } else {
    if (goal->kind == ST_GOAL_EXIT)
      st_form_add_words(form, goal, "edge", _("Edge"),
                        ST_WORDS(_("North"), _("East"), _("South"), _("West")), C_("edge", "Any"),
                        NULL);
    add_units(form, goal);
    st_form_add_int(form, goal, "turn", _("By the end of turn"), _("The last"));
  }
}

/* The form's own changes do not rebuild it. */
static void
show_sentence(GtkLabel *label, StSession *session)
{
  const StNode *goal = st_session_get_selected(session);
  g_autofree char *text =
      ST_IS(goal, st_goal_element)
          ? st_goal_dup_sentence((const StGoal *)goal, st_session_get_document(session)->rules)
          : NULL;

  st_label_show_text(label, text);
}

const char *
st_goal_form_fill(StForm *form, StGoal *goal)
{
  if (form->for_many)
    return _("Goal");

  GtkWidget *sentence = st_wrapped_label_new(NULL);

  st_form_add_words(
      form, goal, "kind", _("Goal"),
      ST_WORDS(_("Hold a place"), _("Exit units"), _("Destroy units"), _("Break the enemy")), NULL,
      choose_kind);
  add_terms(form, goal);

  GtkWidget *wins = st_form_add_switch(form, goal, "wins", _("Wins outright"));

  st_form_add_int(form, goal, "value", _("Points"), NULL);
  g_object_bind_property(wins, "active", gtk_grid_get_child_at(form->grid, 1, form->rows - 1),
                         "sensitive", G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  st_form_add_switch(form, goal, "secret", _("Secret"));
  gtk_widget_add_css_class(sentence, "dim-label");
  st_form_add_wide(form, sentence);
  ST_CONNECT(form->session, "changed", show_sentence, sentence);
  show_sentence(GTK_LABEL(sentence), form->session);
  return _("Goal");
}

static void
on_goal_clicked(GtkButton *button, StForm *form)
{
  gpointer node = g_object_get_data(G_OBJECT(button), "node");

  if (form->stale)
    return;
  if (ST_IS(node, st_side_element)) {
    node = st_edit_add_goal(st_session_begin(form->session, _("Add Goal"), NULL), node);
    st_session_end(form->session);
  }
  st_session_select(form->session, node);
}

/* `node` is a goal to edit, or a side to add one to. */
static void
add_button(StForm *form, gpointer node, const char *text)
{
  GtkWidget *label = st_wrapped_label_new(text);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, NULL);

  if (ST_IS(node, st_side_element))
    gtk_label_set_xalign(GTK_LABEL(label), 0.5F);
  else
    gtk_widget_add_css_class(label, "body");
  st_set_accessible_label(button, text);
  g_object_set_data(G_OBJECT(button), "node", node);
  g_signal_connect(button, "clicked", G_CALLBACK(on_goal_clicked), form);
  st_form_add_wide(form, button);
}

void
st_form_add_goals(StForm *form, StSide *side)
{
  g_autofree char *adding = g_strdup_printf(_("Add a Goal for %s"), st_node_name(side));

  if (st_node_child(side, &st_goal_element)) {
    g_autofree char *text = g_strdup_printf(_("Goals for %s:"), st_node_name(side));
    GtkWidget *heading = st_wrapped_label_new(text);

    gtk_widget_add_css_class(heading, "dim-label");
    st_form_add_wide(form, heading);
  }
  ST_EACH(StGoal, goal, side, st_goal_element) {
    g_autofree char *sentence = st_goal_dup_sentence(goal, st_form_document(form)->rules);

    add_button(form, goal, sentence);
  }
  add_button(form, side, adding);
}

static gboolean
is_positive(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
  g_value_set_boolean(to, g_value_get_double(from) > 0);
  return TRUE;
}

void
st_form_add_game_length(StForm *form, StScenario *scenario)
{
  st_form_add_int(form, scenario, "turns", _("Turns"), NULL);
  st_form_add_int(form, scenario, "extra-turns", _("Extra turns"), NULL);
  st_form_add_int(form, scenario, "extra-turn-on", _("Each on a D6 of"), NULL);
  for (int column = 0; column < 2; column++)
    g_object_bind_property_full(gtk_grid_get_child_at(form->grid, 1, form->rows - 2), "value",
                                gtk_grid_get_child_at(form->grid, column, form->rows - 1),
                                "visible", G_BINDING_SYNC_CREATE, is_positive, NULL, NULL, NULL);
}
