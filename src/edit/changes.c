#include "edit/changes.h"

#include "draw/underlay.h"
#include "edit/goals.h"
#include "edit/grab.h"
#include "edit/passengers.h"
#include "edit/zones.h"
#include "model/annotations.h"
#include "model/markers.h"
#include "model/setup.h"

static StScenario *
scenario_of(gconstpointer node)
{
  return st_node_enclosing(node, &st_scenario_element);
}

static StPoint
on_table(gconstpointer node, StPoint at)
{
  return st_point_round(st_point_clamp(at, st_map_bounds(st_scenario_map(scenario_of(node)))));
}

gpointer
st_edit_add(StHistory *history, gpointer parent, gpointer node)
{
  const StElement *element = ((StNode *)node)->element;
  const StField *id = st_element_field(element, "id"), *at = st_element_field(element, "at");
  StNode *after = ((StNode *)parent)->last;

  if (id && id->use == ST_REQUIRED && !st_node_id(node))
    *(StId *)st_node_slot(node, id) = st_scenario_free_id(
        scenario_of(parent), st_node_enclosing(parent, &st_side_element), element, NULL);
  if (at && st_node_states(node, at))
    *(StPoint *)st_node_slot(node, at) = on_table(parent, *(StPoint *)st_node_slot(node, at));
  while (after && after->element != element)
    after = after->previous;
  st_history_insert(history, parent, after ? after : ((StNode *)parent)->last, node);
  return node;
}

void
st_edit_set(StHistory *history, gpointer node, const StField *field, gconstpointer value)
{
  StNode *values = st_node_copy_values(node);

  st_value_assign(field->type, st_node_slot(values, field), value);
  st_history_change(history, node, values);
}

static void
clear_reference(StHistory *history, StNode *holder, const char *attribute, StId id)
{
  const StField *field = st_element_field(holder->element, attribute);

  if (field && *(StId *)st_node_slot(holder, field) == id)
    st_edit_set(history, holder, field, &(StId){NULL});
}

static void
remove_if_empty(StHistory *history, StNode *parent)
{
  if (ST_IS(parent, st_hip_element) && !st_node_child(parent, &st_unit_element))
    st_history_remove(history, parent);
}

void
st_edit_delete(StHistory *history, gpointer node)
{
  StNode *self = node, *parent = self->parent;

  st_edit_forget_in_goals(history, node);
  if (ST_IS(node, st_side_element)) {
    clear_reference(history, parent, "first", st_node_id(node));
    clear_reference(history, parent, "sets-up", st_node_id(node));
    ST_EACH_CHILD(child, parent)
      clear_reference(history, child, "side", st_node_id(node));
  }
  if (ST_IS(node, st_zone_element))
    st_edit_forget_zone(history, node);
  if (ST_IS(node, st_formation_element) || ST_IS(node, st_player_element))
    ST_EACH_BELOW(member, parent)
      clear_reference(history, member, self->element->name, st_node_id(node));
  st_history_remove(history, node);
  if (st_node_is_piece(node) && st_node_enclosing(parent, &st_side_element))
    st_edit_strand_passengers(history, st_node_enclosing(parent, &st_side_element));
  if (ST_IS(node, st_unit_element))
    remove_if_empty(history, parent);
}

StUnit *
st_edit_transfer_unit(StHistory *history, StUnit *unit, StPiece *hip, StPoint at)
{
  StNode *from = unit->piece.node.parent;
  StUnit *moved = st_node_copy(unit);

  moved->piece.at = hip ? ST_NOWHERE : at;
  moved->piece.deploys = NULL;
  moved->piece.storey = 1;
  moved->aboard = NULL;
  if (hip || st_point_is_set(at)) {
    moved->support = ST_UNSET;
    st_unit_clear_arrival(moved);
  }
  st_edit_add(history, hip ? (gpointer)hip : st_node_enclosing(unit, &st_side_element), moved);
  st_history_remove(history, unit);
  remove_if_empty(history, from);
  return moved;
}

void
st_edit_set_briefing(StHistory *history, gpointer owner, const char *text)
{
  StText *briefing = st_node_child(owner, &st_briefing_element);

  if (briefing && *text) {
    st_edit_set(history, briefing, st_briefing_element.fields, &text);
  } else if (briefing) {
    st_history_remove(history, briefing);
  } else if (*text) {
    briefing = st_node_new(&st_briefing_element);
    briefing->text = g_strdup(text);
    st_history_insert(history, owner, NULL, briefing);
  }
}

void
st_edit_move(StHistory *history, gpointer node, StPoint by)
{
  g_autoptr(StGrab) grab = st_grab_new(&node, 1);

  st_grab_transform(grab, history, (StTransform){.shift = by, .scale = 1});
}

StPath *
st_edit_points(gconstpointer node)
{
  const StField *field = node ? st_element_field(((const StNode *)node)->element, "points") : NULL;

  return field && field->type == &st_path_type && st_node_states(node, field)
             ? st_node_slot(node, field)
             : NULL;
}

gboolean
st_edit_is_ring(gconstpointer node)
{
  return ST_IS(node, st_marker_element)
             ? !st_marker_is_line(node)
             : !ST_IS(node, st_line_element) && !st_node_is_annotation(node);
}

StRect
st_edit_bounds(gconstpointer node)
{
  const StElement *element = ((const StNode *)node)->element;
  const StField *field = st_element_field(element, "at");
  StPoint at = field ? *(const StPoint *)st_node_slot(node, field) : ST_NOWHERE;

  if (st_edit_points(node))
    return st_path_bounds(*st_edit_points(node));
  if (ST_IS(node, st_underlay_element)) {
    StPoint corners[4];

    st_underlay_get_corners(node, corners);
    return st_path_bounds((StPath){corners, G_N_ELEMENTS(corners)});
  }
  if (st_node_is_piece(node))
    at = st_piece_place(node);
  return st_point_is_set(at) ? st_rect_spanning(at, at) : ST_EMPTY_RECT;
}

StPoint
st_edit_anchor(gconstpointer node)
{
  return st_rect_centre(st_edit_bounds(node));
}

gpointer
st_edit_restack(StHistory *history, gpointer node, gboolean to_top)
{
  StNode *parent = ((StNode *)node)->parent;

  if (node == (to_top ? parent->last : parent->first))
    return node;

  StNode *copy = st_node_copy(node);

  st_history_remove(history, node);
  st_history_insert(history, parent, to_top ? parent->last : NULL, copy);
  return copy;
}
