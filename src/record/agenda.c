#include "record/agenda.h"

#include "record/orders.h"
#include "rules/fire.h"
#include "rules/sight.h"

gboolean
st_game_leaves_to_computer(const StGame *game, const StSide *side)
{
  return side && st_ids_contain(game->computer, side->id);
}

static gboolean
can_use(const StBattle *battle, const StSide *side, StIntent intent, const StCounter *target)
{
  ST_EACH_COUNTER(unit, battle->position) {
    if (unit->side != side || (unit->kind != ST_COUNTER_UNIT && intent.die == 0))
      continue;
    intent.counter = st_counter_id(unit);

    g_autoptr(StStep) order = st_intent_dup_order(
        &intent, battle, (StPointing){.counter = st_counter_id(target ? target : unit)});

    if (order && (order->target != NULL) == (target != NULL) &&
        st_order_is_allowed(battle, order, NULL))
      return TRUE;
  }
  return FALSE;
}

static gboolean
can_assign(const StAgenda *agenda, const StBattle *battle, const StSide *side)
{
  for (int die = 1; die <= ST_D6 && !st_ids_contain(agenda->assigned, side->id); die++)
    if (can_use(battle, side, (StIntent){.die = die}, NULL))
      return TRUE;
  return FALSE;
}

static gboolean
has_in_range(const StBattle *battle, const StCounter *unit, StPoint at)
{
  double range = st_fire_range(battle, unit, NULL);

  ST_EACH(const StWeapon, weapon, unit->piece, st_weapon_element)
    range = fmax(range, st_fire_range(battle, unit, weapon->type));
  return st_battle_is_steady(unit) && st_distance(unit->at, at) < range + battle->tolerance + 0.005;
}

/* Being asked to hand the screen over must tell the mover nothing, so this goes by what he sees:
 * any flag may hide a gun, and any side may have kept points. */
static gboolean
seems_able_to_react(const StBattle *battle, const StSide *side, const StCounter *mover)
{
  ST_EACH_COUNTER(counter, battle->position)
    if (counter->side == side && st_counter_shows(counter) &&
        (counter->kind != ST_COUNTER_UNIT || has_in_range(battle, counter, mover->at)) &&
        st_sight_is_clear(battle->ground, counter->at, mover->at, battle->tolerance))
      return TRUE;
  return FALSE;
}

static gboolean
can_react(const StBattle *battle, const StGame *game, const StSide *side)
{
  const StCounter *mover = st_battle_find(battle, battle->move.counter);

  if (!mover || mover->status == ST_ELIMINATED)
    return FALSE;
  if (game->curtain && !st_game_leaves_to_computer(game, mover->side))
    return seems_able_to_react(battle, side, mover);
  ST_EACH_COUNTER(target, battle->position)
    if (target->side == mover->side && st_counter_shows(target) &&
        st_point_equal(target->at, mover->at) && can_use(battle, side, (StIntent){0}, target))
      return TRUE;
  return FALSE;
}

static gboolean
can_be_used(const StAgenda *agenda, const StBattle *battle, const StGame *game, const StDue *due)
{
  switch (due->kind) {
  case ST_DUE_ASSIGN:
    return can_assign(agenda, battle, due->side);
  case ST_DUE_RALLY:
    return !st_ids_contain(agenda->rallied, due->side->id) &&
           can_use(battle, due->side,
                   (StIntent){.verb = st_due_step_kind(due->kind)->action->verbs}, NULL);
  case ST_DUE_REACTION:
    return can_react(battle, game, due->side);
  default:
    return TRUE;
  }
}

/* A player hands out his dice as soon as he has rolled them, which saves passing the screen twice.
 */
static const StSide *
find_early_assigner(const StAgenda *agenda, const StBattle *battle, const StGame *game,
                    const StDue *due)
{
  if (!due->order || !ST_STEP_USES(due->order, formation) ||
      battle->rules->mechanisms->sequence != ST_SEQUENCE_COMMAND_DICE)
    return NULL;
  ST_EACH(const StSide, side, battle->scenario, st_side_element)
    if (side != due->side && !st_game_leaves_to_computer(game, side) &&
        can_assign(agenda, battle, side))
      return side;
  return NULL;
}

StDue
st_agenda_next(StAgenda *agenda, const StBattle *battle, const StGame *game)
{
  StDue due = st_battle_due(battle, agenda->declined);

  while (!can_be_used(agenda, battle, game, &due))
    due = st_battle_due(battle, ++agenda->declined);

  const StSide *assigner = find_early_assigner(agenda, battle, game, &due);

  if (!assigner)
    return due;
  st_node_free(due.order);
  return (StDue){.kind = ST_DUE_ASSIGN, .side = assigner};
}

void
st_agenda_decline(StAgenda *agenda, const StDue *due)
{
  if (due->kind == ST_DUE_ASSIGN)
    st_ids_append(&agenda->assigned, due->side->id);
  else if (due->kind == ST_DUE_RALLY)
    st_ids_append(&agenda->rallied, due->side->id);
  else
    agenda->declined++;
}

void
st_agenda_note_step(StAgenda *agenda, const StStep *step)
{
  agenda->declined = 0;
  if (st_step_has(step, ST_TRAIT_BEGINS_TURN))
    st_agenda_clear(agenda);
}

void
st_agenda_clear(StAgenda *agenda)
{
  g_free(agenda->assigned.items);
  g_free(agenda->rallied.items);
  *agenda = (StAgenda){0};
}
