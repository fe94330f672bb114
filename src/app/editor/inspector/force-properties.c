#include "app/editor/inspector/force-properties.h"

#include "app/editor/inspector/briefing-form.h"
#include "app/editor/inspector/goal-form.h"
#include "app/editor/inspector/properties.h"
#include "app/editor/inspector/setup-form.h"
#include "app/editor/inspector/unit-form.h"
#include "draw/roundels.h"
#include "edit/forces.h"
#include "edit/passengers.h"
#include "io/own-platoons.h"
#include "model/setup.h"
#include "session/force-drops.h"

#include <glib/gi18n.h>

/* Choices that are no id, since no id has a space. */
#define IN_THE_OPEN "in the open"
#define OFF_THE_TABLE "off the table"

enum {
  MOST_TURNS_LISTED = 100
};

static const char *
fill_side(StForm *form, StSide *side)
{
  g_autoptr(GArray) nations = st_choices_new(_("None"));

  for (const StNation *nation = st_nations; nation->id; nation++)
    st_choices_add(nations, nation->id, _(nation->name));
  st_form_add_text(form, side, "name", _("Name"));
  st_form_add_choice(form, side, "nation", _("Nation"), nations, side->nation, NULL);
  st_form_add_int(form, side, "sniper-number", _("Sniper number"), _("None"));
  st_form_add_side_setup(form, side);
  st_form_add_goals(form, side);
  st_form_add_prose(form, side, &st_briefing_element, _("Secret briefing"));
  st_form_add_prose(form, side, &st_special_rules_element, _("Secret special rules"));
  return _("Side");
}

/* The middle of the side's set-up zone, or else of the table. */
static StPoint
usual_place(const StForm *form, gconstpointer member)
{
  const StShape *zone =
      st_node_child(st_node_enclosing(member, &st_side_element), &st_zone_element);

  return zone && zone->points.n > 0
             ? st_edit_anchor(zone)
             : st_rect_centre(st_map_bounds(st_scenario_map(st_form_document(form)->scenario)));
}

static void
embark(StForm *form, StUnit *unit, const StUnit *carrier)
{
  unit = st_edit_embark(st_session_begin(form->session, _("Place Unit"), NULL), unit, carrier);
  st_session_end(form->session);
  st_session_select(form->session, unit);
}

static void
choose_placement(StForm *form, gpointer node, const char *attribute, const char *value)
{
  const StCounter *chosen = st_position_find(st_session_get_position(form->session), value);

  if (chosen && chosen->kind == ST_COUNTER_UNIT) {
    embark(form, node, st_counter_unit(chosen));
    return;
  }

  StPoint at = st_piece_place(node);

  if (!st_point_is_set(at))
    at = usual_place(form, node);

  StPiece *hip = st_node_find(st_node_enclosing(node, &st_side_element), &st_hip_element, value);
  StUnit *moved =
      st_edit_transfer_unit(st_session_begin(form->session, _("Place Unit"), NULL), node, hip,
                            g_str_equal(value, OFF_THE_TABLE) ? ST_NOWHERE : at);

  st_session_end(form->session);
  st_session_select(form->session, moved);
}

static void
add_placement(StForm *form, StUnit *unit)
{
  const StNode *parent = unit->piece.node.parent;
  g_autoptr(GArray) places = st_choices_new(NULL);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

  st_choices_add(places, IN_THE_OPEN, _("In the open"));
  ST_EACH(const StPiece, hip, st_node_enclosing(unit, &st_side_element), st_hip_element) {
    g_ptr_array_add(names, g_strdup_printf(_("Under HIP %d"), hip->number));
    st_choices_add(places, hip->id, names->pdata[names->len - 1]);
  }
  ST_EACH_BELOW(node, st_node_enclosing(unit, &st_side_element)) {
    if (ST_IS(node, st_unit_element) &&
        (st_node_id(node) == unit->aboard ||
         st_can_embark(unit, node, st_form_document(form)->rules))) {
      g_ptr_array_add(names, g_strdup_printf(_("Aboard %s"), st_node_name(node)));
      st_choices_add(places, st_node_id(node), names->pdata[names->len - 1]);
    }
  }
  st_choices_add(places, OFF_THE_TABLE, _("Off the table"));
  st_form_add_choice(form, unit, "placement", _("Place"), places,
                     unit->aboard                                ? unit->aboard
                     : ST_IS(parent, st_hip_element)             ? st_node_id(parent)
                     : st_is_placed(unit) || unit->piece.deploys ? IN_THE_OPEN
                                                                 : OFF_THE_TABLE,
                     choose_placement);
}

/* `node` is a weapon to change or take away, or else the unit that gets a new one. */
static void
choose_weapon(StForm *form, gpointer node, const char *attribute, const char *value)
{
  StHistory *history = st_session_begin(form->session, _("Change Weapons"), NULL);

  if (ST_IS(node, st_weapon_element) && value) {
    st_edit_set(history, node, st_weapon_element.fields, &value);
  } else if (ST_IS(node, st_weapon_element)) {
    st_edit_delete(history, node);
  } else if (value) {
    StWeapon *weapon = st_node_new(&st_weapon_element);

    weapon->type = value;
    st_edit_add(history, node, weapon);
  }
  st_session_end(form->session);
}

static void
add_weapons(StForm *form, StUnit *unit)
{
  g_autoptr(GArray) types = st_choices_new(_("None"));

  ST_EACH(const StType, type, st_form_document(form)->rules->tree, st_weapon_type_element)
    st_choices_add(types, type->id, st_rules_entry_name(type));
  ST_EACH(StWeapon, weapon, unit, st_weapon_element)
    st_form_add_choice(form, weapon, "type", _("Weapon"), types, weapon->type, choose_weapon);
  st_form_add_choice(form, unit, "weapon", _("Add weapon"), types, NULL, choose_weapon);
}

static void
choose_platoon_turn(StForm *form, gpointer node, const char *attribute, const char *value)
{
  st_edit_set_platoon_arrival(st_session_begin(form->session, _("Change Arrival"), NULL), node,
                              value ? (int)g_ascii_strtoll(value, NULL, 10) : ST_UNSET,
                              st_form_document(form)->rules);
  st_session_end(form->session);
}

static void
add_platoon_turn(StForm *form, StGroup *platoon, int arrives)
{
  g_autoptr(GArray) turns = st_choices_new(_("Not delayed"));
  g_autoptr(GPtrArray) numbers = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *current = arrives == ST_UNSET ? NULL : g_strdup_printf("%d", arrives);

  for (int turn = 1; turn <= MIN(st_form_document(form)->scenario->turns, MOST_TURNS_LISTED);
       turn++) {
    char *number = g_strdup_printf("%d", turn);

    g_ptr_array_add(numbers, number);
    st_choices_add(turns, number, number);
  }
  st_form_add_choice(form, platoon, "arrives", _("Arrives on turn"), turns, current,
                     choose_platoon_turn);
}

/* Of the selected units. One on the table cannot also be given a turn to arrive. */
static gboolean
all_off_the_table(const StForm *form)
{
  const GPtrArray *units = st_session_get_selection(form->session);

  for (guint i = 0; i < units->len; i++)
    if (st_is_placed(units->pdata[i]) || st_deploys(units->pdata[i]) ||
        ((const StUnit *)units->pdata[i])->aboard)
      return FALSE;
  return TRUE;
}

static const char *
fill_unit(StForm *form, StUnit *unit)
{
  const StSide *side = st_node_enclosing(unit, &st_side_element);

  st_form_add_text(form, unit, "name", _("Name"));
  st_properties_add_reference(form, unit, "type", _("Type"), st_form_document(form)->rules->tree,
                              &st_unit_type_element, NULL);
  st_form_add_int(form, unit, "quality", _("Quality"), NULL);
  st_form_add_int(form, unit, "rating", _("Leader rating"), NULL);
  st_form_add_int(form, unit, "rank", _("Leader rank"), NULL);
  st_form_add_int(form, unit, "figures", _("Figures"), _("None"));
  st_properties_add_reference(form, unit, "formation", _("Platoon"), side, &st_formation_element,
                              _("None"));
  add_weapons(form, unit);
  add_placement(form, unit);
  st_form_add_deploys(form, unit);
  st_form_add_support(form, unit);
  if (st_point_is_set(unit->piece.at)) {
    st_form_add_place(form, unit);
  } else if (all_off_the_table(form)) {
    st_form_add_int(form, unit, "arrives", _("Arrives on turn"), _("Never"));
    st_form_add_entry(form, unit, unit);
  }
  st_form_add_stance(form, &unit->piece);
  st_form_add_int(form, unit, "activation", _("Activation"), _("Usual"));
  if (!form->for_many)
    st_form_add_numbers(form, unit, "phases", _("Phases"),
                        _("Type the numbers of the phases, such as 1 3"));
  st_form_add_particulars(form, unit);
  return _("Unit");
}

static void
on_unit_clicked(GtkButton *button, StSession *session)
{
  const StCounter *unit =
      st_position_find(st_session_get_position(session), g_object_get_data(G_OBJECT(button), "id"));

  if (unit)
    st_session_select(session, (gpointer)unit->piece);
}

static const char *
fill_hidden_counter(StForm *form, StPiece *piece)
{
  if (ST_IS(piece, st_hip_element))
    st_form_add_int(form, piece, "number", _("Number"), NULL);
  st_properties_add_reference(form, piece, "player", _("Player"), piece->node.parent,
                              &st_player_element, _("The first"));
  st_form_add_deploys(form, piece);
  if (st_is_placed(piece))
    st_form_add_place(form, piece);
  st_form_add_stance(form, piece);
  if (ST_IS(piece, st_fake_element))
    st_form_add_int(form, piece, "activation", _("Activation"), _("Usual"));
  ST_EACH(const StPiece, unit, piece, st_unit_element) {
    GtkWidget *button = gtk_button_new_with_label(st_node_name(unit));

    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                            PANGO_ELLIPSIZE_END);
    g_object_set_data(G_OBJECT(button), "id", (gpointer)unit->id);
    g_signal_connect(button, "clicked", G_CALLBACK(on_unit_clicked), form->session);
    st_form_add_row(form, _("Hides"), button);
  }
  return ST_IS(piece, st_hip_element) ? _("HIP Counter") : _("Fake");
}

static void
on_deploy_clicked(GtkButton *button, StForm *form)
{
  const StGroup *platoon = g_object_get_data(G_OBJECT(button), "platoon");

  if (!form->stale)
    st_forces_deploy(form->session, platoon, usual_place(form, platoon));
}

static void
on_save_clicked(GtkButton *button, StForm *form)
{
  g_autoptr(GError) error = NULL;

  if (form->stale)
    return;

  gboolean saved = st_own_platoon_save(g_object_get_data(G_OBJECT(button), "platoon"), &error);
  g_autofree char *failure =
      saved ? NULL : g_strdup_printf(_("The platoon could not be saved: %s"), error->message);

  st_session_notify(
      form->session,
      saved ? _("Saved. It is now under “My Platoons” in the order of battle’s + menu") : failure);
}

static void
add_platoon_button(StForm *form, StGroup *platoon, const char *label, GCallback on_clicked)
{
  GtkWidget *button = gtk_button_new_with_label(label);

  g_object_set_data(G_OBJECT(button), "platoon", platoon);
  g_signal_connect(button, "clicked", on_clicked, form);
  st_form_add_wide(form, button);
}

static const char *
fill_platoon(StForm *form, StGroup *platoon)
{
  g_autoptr(GPtrArray) members = st_platoon_dup_units(platoon);
  const StUnit *awaited = NULL;

  st_form_add_text(form, platoon, "name", _("Name"));
  st_properties_add_reference(form, platoon, "player", _("Player"), platoon->node.parent,
                              &st_player_element, _("The first"));
  st_form_add_int(form, platoon, "command-dice", _("Command dice"), _("Usual"));
  if (members->len == 0 || form->for_many)
    return _("Platoon");

  for (guint i = 0; i < members->len && !awaited; i++)
    if (((const StUnit *)members->pdata[i])->arrives != ST_UNSET)
      awaited = members->pdata[i];
  st_form_add_deploys(form, platoon);
  add_platoon_turn(form, platoon, awaited ? awaited->arrives : ST_UNSET);
  if (awaited)
    st_form_add_entry(form, platoon, awaited);
  add_platoon_button(form, platoon, _("Put on the Table"), G_CALLBACK(on_deploy_clicked));
  add_platoon_button(form, platoon, _("Save as Ready-made"), G_CALLBACK(on_save_clicked));
  return _("Platoon");
}

const char *
st_force_properties_fill(StForm *form, StNode *node)
{
  if (ST_IS(node, st_side_element))
    return fill_side(form, (StSide *)node);
  if (ST_IS(node, st_unit_element))
    return fill_unit(form, (StUnit *)node);
  if (st_node_is_piece(node))
    return fill_hidden_counter(form, (StPiece *)node);
  if (ST_IS(node, st_formation_element))
    return fill_platoon(form, (StGroup *)node);
  if (ST_IS(node, st_weapon_element)) {
    st_properties_add_reference(form, node, "type", _("Type"), st_form_document(form)->rules->tree,
                                &st_weapon_type_element, NULL);
    st_form_add_text(form, node, "name", _("Name"));
    return _("Weapon");
  }
  if (ST_IS(node, st_player_element)) {
    st_form_add_text(form, node, "name", _("Name"));
    return _("Player");
  }
  return ST_IS(node, st_zone_element) ? st_form_fill_zone(form, (StZone *)node)
                                      : node->element->name;
}
