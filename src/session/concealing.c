/* The part of setting up that hides units and adds fakes. */
#include "model/setup.h"
#include "model/supply.h"
#include "session/setting-up-private.h"

#include <glib/gi18n.h>

/* Whether its hip would go if it left. */
static gboolean
is_alone_in_hip(const StPiece *unit)
{
  if (!ST_IS(unit->node.parent, st_hip_element) ||
      st_node_child(unit->node.parent, &st_weapon_element))
    return FALSE;
  ST_EACH(const StUnit, other, unit->node.parent, st_unit_element)
    if (&other->piece != unit && other->aboard != unit->id)
      return FALSE;
  return TRUE;
}

static StId
player_of(const StSide *side, const StPiece *unit)
{
  const StGroup *platoon =
      st_node_find(side, &st_formation_element, ((const StUnit *)unit)->formation);

  return platoon ? platoon->player : NULL;
}

gboolean
st_setup_may_hide(StSession *session, const StPiece *unit, int number)
{
  const StSide *side = st_setup_side(session);
  const StPiece *hip = st_side_find_hip(side, number);

  if (!ST_IS(unit, st_unit_element) || !st_setup_may_place(session, unit))
    return FALSE;
  if (!hip)
    return is_alone_in_hip(unit) ||
           st_hip_supply_left(st_session_get_document(session)->rules, side, player_of(side, unit),
                              &st_hip_element) > 0;

  const StZone *zone = st_side_zone(side, st_deploys(unit));

  return hip->deploys && zone &&
         (hip->deploys == zone->id || (st_is_placed(hip) && st_zone_contains(zone, hip->at)));
}

StPiece *
st_setup_transfer(StHistory *history, StPiece *unit, StPiece *hip)
{
  StSide *side = st_node_enclosing(unit, &st_side_element);
  StPiece *from = ST_IS(unit->node.parent, st_hip_element) ? (StPiece *)unit->node.parent : NULL;
  StPiece *moved = st_node_copy(unit);
  gboolean empties = is_alone_in_hip(unit);

  moved->deploys = st_deploys(unit);
  moved->at = hip ? ST_NOWHERE : st_piece_place(unit);
  moved->storey = hip ? 1 : st_piece_top(unit)->storey;
  for (StUnit *other = st_node_child(from, &st_unit_element), *next; other; other = next) {
    next = st_node_next_alike(other);
    if (other->aboard == unit->id) {
      st_edit_add(history, side, st_node_copy(other));
      st_history_remove(history, other);
    }
  }
  st_edit_add(history, hip ? (gpointer)hip : side, moved);
  st_history_remove(history, unit);
  if (empties)
    st_history_remove(history, from);
  return moved;
}

void
st_setup_hide(StSession *session, StPiece *unit, int number)
{
  StSide *side = st_setup_side(session);
  StPiece *hip = number > 0 ? st_side_find_hip(side, number) : NULL;

  if (number > 0 ? !st_setup_may_hide(session, unit, number) || hip == st_piece_top(unit)
                 : st_piece_top(unit) == unit)
    return;

  StHistory *history =
      st_session_begin(session, number > 0 ? _("Hide Unit") : _("Place Unit"), NULL);

  if (number > 0 && !hip && is_alone_in_hip(unit)) {
    st_edit_set(history, st_piece_top(unit), st_element_field(&st_hip_element, "number"), &number);
  } else {
    if (number > 0 && !hip) {
      hip = st_node_new(&st_hip_element);
      hip->number = number;
      hip->player = player_of(side, unit);
      hip->deploys = st_deploys(unit);
      hip->at = st_piece_place(unit);
      hip->storey = st_piece_top(unit)->storey;
      st_edit_add(history, side, hip);
    }
    unit = st_setup_transfer(history, unit, hip);
  }
  st_session_end(session);
  st_session_select(session, unit);
}

/* `*player` gets the first who has one left. */
static int
count_fakes_left(StSession *session, StId *player)
{
  const StSide *side = st_setup_side(session);
  int total = 0;

  *player = NULL;
  if (!st_side_has_choices(side) || !st_side_concealment_zone(side, NULL, ST_NOWHERE))
    return 0;
  if (!st_node_child(side, &st_player_element))
    return MAX(
        st_hip_supply_left(st_session_get_document(session)->rules, side, NULL, &st_fake_element),
        0);
  ST_EACH(const StGroup, each, side, st_player_element) {
    int left = MAX(st_hip_supply_left(st_session_get_document(session)->rules, side, each->id,
                                      &st_fake_element),
                   0);

    *player = total == 0 ? each->id : *player;
    total += left;
  }
  return total;
}

int
st_setup_fakes_left(StSession *session)
{
  return count_fakes_left(session, &(StId){NULL});
}

void
st_setup_add_fake(StSession *session)
{
  StSide *side = st_setup_side(session);
  StId player;

  if (count_fakes_left(session, &player) == 0)
    return;

  StPiece *fake = st_node_new(&st_fake_element);

  fake->player = player;
  fake->deploys = st_side_concealment_zone(side, NULL, ST_NOWHERE)->id;
  st_edit_add(st_session_begin(session, _("Add Fake"), NULL), side, fake);
  st_session_end(session);
  st_session_select(session, fake);
}
