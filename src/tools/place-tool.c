/* Puts down what takes one click: counters, labels and objectives. */
#include "tools/tool.h"

#include "edit/forces.h"
#include "edit/passengers.h"
#include "model/annotations.h"
#include "model/supply.h"

#include <glib/gi18n.h>

static void
place(const StToolState *state, const char *label, gpointer parent, gpointer node)
{
  st_edit_add(st_session_begin(state->session, label, NULL), parent, node);
  st_session_end(state->session);
  st_session_select(state->session, node);
}

/* The side's own counter of that kind there, or NULL. */
static StPiece *
own_piece_at(const StToolState *state, StPoint at, const StElement *element)
{
  StPiece *piece = st_tool_piece_at(state, at);

  return ST_IS(piece, *element) &&
                 piece->node.parent == (StNode *)st_session_get_side(state->session)
             ? piece
             : NULL;
}

static gboolean
place_unit(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  const StType *type = st_ruleset_unit_type(st_tool_document(state)->rules, state->detail);
  StSide *side = st_session_get_side(state->session);

  if (!side || !type)
    return FALSE;

  StPiece *hip = type->off_table ? NULL : own_piece_at(state, at, &st_hip_element);
  const StPiece *carrier = own_piece_at(state, at, &st_unit_element);
  StUnit *unit = st_node_new(&st_unit_element);

  unit->name = st_side_dup_free_name(side, st_rules_entry_name(type));
  unit->type = type->id;
  unit->formation = st_session_get_platoon(state->session);
  unit->aboard =
      st_has_room_for(carrier, type, st_tool_document(state)->rules) ? carrier->id : NULL;
  unit->piece.at = hip || unit->aboard || type->off_table ? ST_NOWHERE : at;
  place(state, _("Place Unit"), hip ? (gpointer)hip : side, unit);
  if (type->off_table)
    st_session_notify(state->session,
                      _("It stays off the table, so it is only in the order of battle"));
  return TRUE;
}

/* NULL when the tray has none left. */
static StPiece *
take_from_tray(const StToolState *state, const StElement *element, StPoint at)
{
  const StSide *side = st_session_get_side(state->session);
  StId player = st_session_get_player(state->session);

  if (!side)
    return NULL;
  if (st_hip_supply_left(st_tool_document(state)->rules, side, player, element) <= 0) {
    st_session_notify(state->session, element == &st_hip_element ? _("No HIP counters are left")
                                                                 : _("No fakes are left"));
    return NULL;
  }

  StPiece *piece = st_node_new(element);

  piece->at = at;
  piece->player = player;
  piece->number = element == &st_hip_element ? st_hip_free_number(side) : 0;
  return piece;
}

static gboolean
place_hip(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  StPiece *unit = own_piece_at(state, at, &st_unit_element);
  StPiece *hip = take_from_tray(state, &st_hip_element, unit ? unit->at : at);

  if (!hip)
    return FALSE;

  StHistory *history = st_session_begin(state->session, _("Place HIP Counter"), NULL);

  hip->storey = unit ? unit->storey : 1;
  st_edit_add(history, st_session_get_side(state->session), hip);
  if (unit)
    st_edit_transfer_unit(history, (StUnit *)unit, hip, ST_NOWHERE);
  st_session_end(state->session);
  st_session_select(state->session, hip);
  return TRUE;
}

static gboolean
place_fake(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  StPiece *fake = take_from_tray(state, &st_fake_element, at);

  if (fake)
    place(state, _("Place Fake"), st_session_get_side(state->session), fake);
  return fake != NULL;
}

/* These want a name next, so the inspector takes the keyboard. */
static gboolean
place_named(StToolState *state, const char *label, gpointer parent, gpointer node)
{
  place(state, label, parent, node);
  state->host->switch_tool(state, "select");
  state->host->ask_name(state);
  return TRUE;
}

static gboolean
place_label(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  StLabel *label = st_node_new(&st_label_element);

  label->at = at;
  label->text = g_strdup(_("Place name"));
  return place_named(state, _("Place Label"), st_tool_map(state), label);
}

static gboolean
place_objective(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  StObjective *objective = st_node_new(&st_objective_element);

  objective->at = at;
  /* As far on the table as the usual one is at the usual scale. */
  objective->radius = fmin(
      round(objective->radius * st_tool_map(state)->metres_per_cm / ST_USUAL_METRES_PER_CM * 100) /
          100,
      st_metres_type.max);
  objective->name = g_strdup(_("Objective"));
  return place_named(state, _("Place Objective"), st_tool_document(state)->scenario, objective);
}

static gboolean
place_annotation(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  gboolean is_text = state->tool == &st_free_text_tool;
  StAnnotation *annotation =
      st_node_new(is_text                              ? &st_free_text_element
                  : state->tool == &st_entry_mark_tool ? &st_entry_mark_element
                                                       : &st_exit_mark_element);

  annotation->at = at;
  annotation->text = is_text ? g_strdup(_("Text")) : NULL;
  return place_named(state, _("Mark the Map"), st_tool_document(state)->scenario, annotation);
}

static const char *
unit_hint(const StToolState *state)
{
  return _(
      "Click the map to place it in the open, or one of the side’s HIP counters to hide it there.");
}

static const char *
hip_hint(const StToolState *state)
{
  return _(
      "Click one of the side’s units to hide it, or the map and then add units to the counter.");
}

static const char *
plain_hint(const StToolState *state)
{
  return _("Click the map to place it. Escape deselects the tool.");
}

#define PLACING(press) press, NULL, NULL, st_tool_key, st_tool_paint_selection

const StTool st_unit_tool = {"unit", PLACING(place_unit), unit_hint, "copy"};
const StTool st_hip_tool = {"hip", PLACING(place_hip), hip_hint, "copy"};
const StTool st_fake_tool = {"fake", PLACING(place_fake), plain_hint, "copy"};
const StTool st_label_tool = {"label", PLACING(place_label), plain_hint, "text"};
const StTool st_objective_tool = {"objective", PLACING(place_objective), plain_hint, "crosshair"};
const StTool st_entry_mark_tool = {"entry-mark", PLACING(place_annotation), plain_hint,
                                   "crosshair"};
const StTool st_exit_mark_tool = {"exit-mark", PLACING(place_annotation), plain_hint, "crosshair"};
const StTool st_free_text_tool = {"free-text", PLACING(place_annotation), plain_hint, "text"};
