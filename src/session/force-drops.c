#include "session/force-drops.h"

#include "edit/forces.h"
#include "edit/passengers.h"
#include "edit/zones.h"
#include "model/setup.h"

#include <glib/gi18n.h>
#include <string.h>

#define MEMBER "member:"
#define FROM_TRAY "unit:"

/* Between the units of a platoon that is set down, in centimetres of table. */
enum {
  SPACING_CM = 8
};

static const StRuleset *
rules_of(StSession *session)
{
  return st_session_get_document(session)->rules;
}

char *
st_forces_dup_drag_text(gconstpointer node)
{
  return st_node_is_piece(node) || ST_IS(node, st_formation_element)
             ? g_strconcat(MEMBER, st_node_id(node), NULL)
             : NULL;
}

static StNode *
dragged_member(StSession *session, const char *text)
{
  const StSide *side = st_session_get_side(session);

  if (!side || !g_str_has_prefix(text, MEMBER))
    return NULL;
  ST_EACH_BELOW(node, side)
    if (g_strcmp0(st_node_id(node), text + strlen(MEMBER)) == 0)
      return node;
  return NULL;
}

/* Of a unit from the tray or the tree, or else NULL. */
static const StType *
dragged_type(StSession *session, const char *text)
{
  const StNode *member = dragged_member(session, text);

  if (ST_IS(member, st_unit_element))
    return st_ruleset_unit_type(rules_of(session), ((const StUnit *)member)->type);
  return g_str_has_prefix(text, FROM_TRAY)
             ? st_ruleset_unit_type(rules_of(session), g_intern_string(text + strlen(FROM_TRAY)))
             : NULL;
}

gboolean
st_forces_can_drop_on(StSession *session, const char *text, gconstpointer target)
{
  const StNode *member = dragged_member(session, text);
  const StType *type = dragged_type(session, text);

  if (type && type->off_table && ST_IS(target, st_hip_element))
    return FALSE;
  if (ST_IS(target, st_unit_element))
    return member ? ST_IS(member, st_unit_element) &&
                        st_can_embark((const StUnit *)member, target, rules_of(session))
                  : st_has_room_for(target, type, rules_of(session));
  if (member)
    return st_can_reassign(member, target);
  return type && (ST_IS(target, st_side_element) || ST_IS(target, st_formation_element) ||
                  ST_IS(target, st_hip_element));
}

static StUnit *
add_unit(StHistory *history, const StType *type, gpointer group)
{
  StSide *side = st_node_enclosing(group, &st_side_element);
  StUnit *unit = st_node_new(&st_unit_element);

  unit->name = st_side_dup_free_name(side, st_rules_entry_name(type));
  unit->type = type->id;
  unit->formation = ST_IS(group, st_formation_element) ? st_node_id(group) : NULL;
  if (ST_IS(group, st_unit_element)) {
    unit->aboard = st_node_id(group);
    unit->formation = ((const StUnit *)group)->formation;
  }
  return st_edit_add(history, ST_IS(group, st_hip_element) ? group : side, unit);
}

gboolean
st_forces_drop_on(StSession *session, const char *text, gpointer target)
{
  if (!st_forces_can_drop_on(session, text, target))
    return FALSE;

  StNode *member = dragged_member(session, text);
  StHistory *history = st_session_begin(session, member ? _("Reassign") : _("Add Unit"), NULL);
  gpointer result = !member ? add_unit(history, dragged_type(session, text), target)
                    : ST_IS(target, st_unit_element)
                        ? st_edit_embark(history, (StUnit *)member, target)
                        : st_edit_reassign(history, member, target);

  st_session_end(session);
  st_session_select(session, result);
  return TRUE;
}

void
st_forces_deploy(StSession *session, const StGroup *platoon, StPoint at)
{
  const StMap *map = st_scenario_map(st_session_get_document(session)->scenario);
  guint placed =
      st_edit_deploy_platoon(st_session_begin(session, _("Place Platoon"), NULL), platoon, at,
                             SPACING_CM * map->metres_per_cm, rules_of(session));

  st_session_end(session);
  if (placed == 0)
    st_session_notify(session, _("The platoon has no unit to put in the open"));
}

gboolean
st_forces_drop_at(StSession *session, const char *text, StPoint at, StPiece *under)
{
  StNode *member = dragged_member(session, text);
  const StType *type = dragged_type(session, text);

  if (!member)
    return g_str_has_prefix(text, MEMBER);
  if (ST_IS(under, st_unit_element) && st_forces_drop_on(session, text, under))
    return TRUE;
  if (ST_IS(member, st_formation_element)) {
    st_forces_deploy(session, (StGroup *)member, at);
  } else if (type && type->off_table) {
    st_session_notify(session, _("It stays off the table, so it is only in the order of battle"));
  } else if (ST_IS(member, st_unit_element)) {
    StPiece *hip = ST_IS(under, st_hip_element) &&
                           under->node.parent == st_node_enclosing(member, &st_side_element)
                       ? under
                       : NULL;

    if (!hip || member->parent != &hip->node) {
      member = (StNode *)st_edit_place_unit(st_session_begin(session, _("Place Unit"), NULL),
                                            (StUnit *)member, hip, at);
      st_session_end(session);
    }
  } else if (st_deploys(member) && !st_is_placed(member)) {
    st_edit_leave_to_player(st_session_begin(session, _("Change Set-up"), NULL), member, NULL,
                            st_point_clamp(at, st_map_bounds(st_scenario_map(
                                                   st_session_get_document(session)->scenario))),
                            rules_of(session));
    st_session_end(session);
  } else if (st_node_is_piece(member)) {
    StPoint from = st_edit_anchor(member);

    st_edit_move(st_session_begin(session, C_("an edit", "Move"), NULL), member,
                 (StPoint){at.x - from.x, at.y - from.y});
    st_session_end(session);
  }
  st_session_select(session, member);
  return TRUE;
}
