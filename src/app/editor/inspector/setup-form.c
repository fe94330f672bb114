#include "app/editor/inspector/setup-form.h"

#include "app/kit/labels.h"
#include "base/arrays.h"
#include "base/dice.h"
#include "edit/forces.h"
#include "edit/patch.h"
#include "edit/zones.h"
#include "model/grid.h"
#include "model/setup.h"
#include "model/supply.h"
#include "model/value-text.h"
#include "player/deployer.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

/* Choices that are no id. A zone goes by its place among the side's, since it may have none. */
#define ZONE "zone "
#define ON_THE_MAP "on the map"
#define AS_DRAWN "as drawn"

static StSide *
side_of(gconstpointer node)
{
  return st_node_enclosing(node, &st_side_element);
}

/* Unlike the form's own, it is offered for a whole selection, and `chosen` must see to all of it.
 */
static void
add_choice_for_all(StForm *form, gpointer node, const char *label, GArray *choices,
                   const char *current, StChosen chosen)
{
  gboolean for_many = form->for_many;
  const GPtrArray *selection = st_session_get_selection(form->session);

  for (ST_POINTERS(const StNode, other, selection))
    if (side_of(other) != side_of(node))
      return;
  form->for_many = FALSE;
  st_form_add_choice(form, node, "choice", label, choices, current, chosen);
  form->for_many = for_many;
}

/* `format` takes a zone's name. Returns the value that stands for the zone `current`, or NULL. */
static const char *
add_zones(GArray *choices, const StSide *side, const char *format, StId current)
{
  const StMap *map = st_scenario_map(st_node_enclosing(side, &st_scenario_element));
  const char *found = current;
  guint n = 0;

  ST_EACH(const StZone, zone, side, st_zone_element) {
    g_autofree char *value = g_strdup_printf(ZONE "%u", n++);
    g_autofree char *square = st_grid_dup_square(map, st_edit_anchor(zone));
    g_autofree char *unnamed = g_strdup_printf(_("Zone %s"), square);
    g_autofree char *name =
        g_strdup_printf(format, st_node_name(zone) ? st_node_name(zone) : unnamed);

    st_choices_add(choices, g_intern_string(value), g_intern_string(name));
    found = current && zone->id == current ? g_intern_string(value) : found;
  }
  return found;
}

static StZone *
zone_chosen(gconstpointer node, const char *value)
{
  if (!value || !g_str_has_prefix(value, ZONE))
    return NULL;

  StZone *zone = st_node_child(side_of(node), &st_zone_element);

  for (gint64 n = g_ascii_strtoll(value + strlen(ZONE), NULL, 10); zone && n > 0; n--)
    zone = st_node_next_alike(zone);
  return zone;
}

static void
choose_deploys(StForm *form, gpointer node, const char *attribute, const char *value)
{
  const GPtrArray *selection = st_session_get_selection(form->session);
  const StZone *was = st_side_zone(side_of(node), st_deploys(node));
  StRect table = st_map_bounds(st_scenario_map(st_form_document(form)->scenario));
  StPoint usual = st_point_clamp(
      st_edit_anchor(was ? was : st_node_child(side_of(node), &st_zone_element)), table);
  StHistory *history = st_session_begin(form->session, _("Change Set-up"), NULL);

  for (ST_POINTERS(StNode, each, selection))
    st_edit_leave_to_player(history, each, zone_chosen(node, value), usual,
                            st_form_document(form)->rules);
  st_session_end(form->session);
}

static StId
zone_of_platoon(const StGroup *platoon)
{
  g_autoptr(GPtrArray) units = st_platoon_dup_units(platoon);

  for (ST_POINTERS(const StUnit, unit, units))
    if (st_deploys(unit))
      return st_deploys(unit);
  return NULL;
}

void
st_form_add_deploys(StForm *form, gpointer node)
{
  if (!st_node_child(side_of(node), &st_zone_element) ||
      (ST_IS(node, st_unit_element) && ((const StUnit *)node)->aboard))
    return;

  g_autoptr(GArray) choices = st_choices_new(_("The designer"));
  const char *current =
      add_zones(choices, side_of(node), _("Player: %s"),
                ST_IS(node, st_formation_element) ? zone_of_platoon(node) : st_deploys(node));

  add_choice_for_all(form, node, _("Placed by"), choices, current, choose_deploys);
}

static gboolean
may_be_optional(const StNode *node)
{
  return st_element_field(node->element, "support") && side_of(node) &&
         !ST_IS(node->parent, st_hip_element) && (st_deploys(node) || !st_is_placed(node));
}

static void
choose_support(StForm *form, gpointer node, const char *attribute, const char *value)
{
  const GPtrArray *selection = st_session_get_selection(form->session);
  StHistory *history = st_session_begin(form->session, _("Change Set-up"), NULL);

  for (ST_POINTERS(StNode, each, selection)) {
    if (value && !may_be_optional(each))
      continue;

    StPiece *values = st_node_copy_values(each);

    if (value)
      st_clear_place(values);
    st_set_support(values, !value                 ? ST_UNSET
                           : st_is_placed(values) ? ST_SUPPORT_CHOSEN
                                                  : ST_SUPPORT_OFFERED);
    st_history_change(history, each, values);
  }
  st_session_end(form->session);
}

void
st_form_add_support(StForm *form, gpointer node)
{
  if (!may_be_optional(node) && st_support(node) == ST_UNSET)
    return;

  g_autoptr(GArray) choices = st_choices_new(_("Always there"));

  st_choices_add(choices, "offered", _("Optional support"));
  add_choice_for_all(form, node, _("In the force"), choices,
                     st_support(node) == ST_UNSET ? NULL : "offered", choose_support);
  if (st_support(node) != ST_UNSET)
    st_form_add_int(form, node, "cost", _("Cost in points"), _("None"));
}

static void
choose_entry(StForm *form, gpointer node, const char *attribute, const char *value)
{
  const GPtrArray *selection = st_session_get_selection(form->session);
  StEntryPlace place = {.edge = ST_UNSET, .zone = zone_chosen(node, value)};

  if (g_strcmp0(value, ON_THE_MAP) == 0)
    gtk_widget_activate_action(GTK_WIDGET(form->grid), "editor.tool", "s", "entry");
  if (g_strcmp0(value, ON_THE_MAP) == 0 || g_strcmp0(value, AS_DRAWN) == 0)
    return;
  if (value && !place.zone)
    st_value_parse(st_element_field(&st_unit_element, "edge")->type, &place.edge, value);

  StHistory *history = st_session_begin(form->session, _("Change Arrival"), NULL);

  for (ST_POINTERS(StNode, each, selection))
    st_edit_set_entry(history, each, place);
  st_session_end(form->session);
}

static void
choose_roll(StForm *form, gpointer node, const char *attribute, const char *value)
{
  const GPtrArray *selection = st_session_get_selection(form->session);
  StHistory *history = st_session_begin(form->session, _("Change Arrival"), NULL);

  for (ST_POINTERS(StNode, each, selection))
    st_edit_set_arrival_roll(history, each, value ? g_ascii_digit_value(*value) : ST_UNSET);
  st_session_end(form->session);
}

void
st_form_add_entry(StForm *form, gpointer node, const StUnit *awaited)
{
  static const char *const rolls[] = {NULL, "1+", "2+", "3+", "4+", "5+", "6+"};
  const char *const *words = st_element_field(&st_unit_element, "edge")->type->words;
  const char *names[] = {_("North edge"), _("East edge"), _("South edge"), _("West edge")};
  g_autoptr(GArray) places = st_choices_new(_("Any edge"));
  g_autoptr(GArray) needs = st_choices_new(_("No roll"));
  g_autofree char *drawn = awaited->enters.n > 0 ? st_unit_dup_entry(awaited) : NULL;

  for (int roll = 2; roll <= ST_D6; roll++)
    st_choices_add(needs, rolls[roll], rolls[roll]);
  add_choice_for_all(form, node, _("On a roll of"), needs, rolls[MAX(awaited->arrival_roll, 0)],
                     choose_roll);
  for (guint i = 0; i < G_N_ELEMENTS(names); i++)
    st_choices_add(places, words[i], names[i]);

  const char *zone = add_zones(places, side_of(node), _("In %s"), awaited->entry_zone);

  if (drawn)
    st_choices_add(places, AS_DRAWN, drawn);
  st_choices_add(places, ON_THE_MAP, _("Pick on the Map…"));
  add_choice_for_all(form, node, C_("a reinforcement", "Enters"), places,
                     drawn                               ? AS_DRAWN
                     : zone || awaited->edge == ST_UNSET ? zone
                                                         : words[awaited->edge],
                     choose_entry);
}

static void
on_supply_changed(GtkSpinButton *spin, StForm *form)
{
  int value = gtk_spin_button_get_value_as_int(spin);

  if (form->stale)
    return;
  form->editing = TRUE;
  st_edit_set_supply(st_session_begin(form->session, _("Edit"), spin),
                     (StSide *)st_session_get_selected(form->session),
                     g_object_get_data(G_OBJECT(spin), "attribute"), value < 0 ? ST_UNSET : value);
  st_session_end(form->session);
  form->editing = FALSE;
}

static void
add_supply(StForm *form, const StSide *side, const char *attribute, const char *label,
           const char *absent)
{
  const StField *field = st_element_field(&st_supply_element, attribute);
  const StSupply *supply = st_node_child(side, &st_supply_element);
  GtkWidget *spin = st_form_add_spin(
      form, label, field->type, supply ? MAX(*(int *)st_node_slot(supply, field), -1) : -1, absent);

  g_object_set_data(G_OBJECT(spin), "attribute", (gpointer)field->name);
  g_signal_connect(spin, "value-changed", G_CALLBACK(on_supply_changed), form);
}

/* Through a copy, since setting up replaces the side's nodes. */
static void
set_up_afresh(StForm *form, gboolean by_computer)
{
  if (form->stale)
    return;

  const StProblem *problem = st_problems_first_error(st_session_get_problems(form->session));
  StDocument *document = st_form_document(form);
  g_autoptr(StDocument) copy = st_document_copy(document);
  StId side = st_node_id(st_session_get_selected(form->session));
  g_autoptr(GError) error = NULL;

  st_side_clear_setup(st_scenario_side(copy->scenario, side));
  if (by_computer && (problem || !st_computer_set_up(copy, side, g_random_int(), &error))) {
    st_session_notify(form->session, problem ? problem->message : error->message);
    return;
  }
  st_patch_file(st_session_begin(form->session, _("Change Set-up"), NULL), document->file,
                copy->file);
  st_session_end(form->session);
}

static void
on_computer_clicked(StForm *form)
{
  set_up_afresh(form, TRUE);
}

static void
on_clear_clicked(StForm *form)
{
  set_up_afresh(form, FALSE);
}

static GtkWidget *
add_button(StForm *form, const char *label, GCallback on_clicked)
{
  GtkWidget *button = gtk_button_new_with_label(label);

  gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), PANGO_ELLIPSIZE_END);
  if (on_clicked)
    g_signal_connect_swapped(button, "clicked", on_clicked, form);
  st_form_add_wide(form, button);
  return button;
}

static void
add_note(StForm *form, const char *text)
{
  GtkWidget *note = st_wrapped_label_new(text);

  gtk_widget_add_css_class(note, "dim-label");
  st_form_add_wide(form, note);
}

void
st_form_add_side_setup(StForm *form, StSide *side)
{
  if (form->for_many || !(st_side_has_choices(side) || st_node_child(side, &st_supply_element)))
    return;
  add_supply(form, side, "hips", _("HIP counters"), _("Usual"));
  add_supply(form, side, "fakes", _("Fakes"), _("Usual"));
  add_supply(form, side, "budget", _("Support points"), _("No limit"));
  add_note(form, st_side_must_set_up(side)
                     ? _("Its player sets up when a game starts, or beforehand in his own copy.")
                     : _("It has set up, so a game starts from these places."));
  gtk_actionable_set_action_name(
      GTK_ACTIONABLE(add_button(form, _("Send Its Player a Copy…"), NULL)), "win.share");
  gtk_actionable_set_action_name(
      GTK_ACTIONABLE(add_button(form, _("Take In a Player’s Copy…"), NULL)), "win.import");
  add_button(form, _("Let the Computer Set Up"), G_CALLBACK(on_computer_clicked));
  add_button(form, _("Clear the Set-up"), G_CALLBACK(on_clear_clicked));
}

static void
on_leave_clicked(StForm *form)
{
  if (form->stale)
    return;

  guint n = st_edit_leave_zone_to_player(st_session_begin(form->session, _("Change Set-up"), NULL),
                                         (StZone *)st_session_get_selected(form->session),
                                         st_form_document(form)->rules);

  st_session_end(form->session);
  if (n == 0)
    st_session_notify(form->session, _("None of the side’s counters stands in this zone"));
}

const char *
st_form_fill_zone(StForm *form, StZone *zone)
{
  if (form->for_many)
    return _("Set-up Zone");

  guint n = st_zone_count_unplaced(zone);
  g_autofree char *waiting =
      g_strdup_printf(ngettext("%u still to place.", "%u still to place.", n), n);

  st_form_add_text(form, zone, "name", _("Name"));
  add_note(form, n > 0 ? waiting
                       : _("Put the side’s counters anywhere in the zone, and then leave them for "
                           "its player to place."));
  add_button(form, _("Leave All Here to the Player"), G_CALLBACK(on_leave_clicked));
  return _("Set-up Zone");
}
