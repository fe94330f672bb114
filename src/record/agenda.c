#include "record/agenda.h"

#include "record/orders.h"
#include "rules/fire.h"
#include "rules/markers.h"
#include "rules/reactions.h"
#include "rules/rout.h"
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

    if (order && (target ? st_is_reaction(battle, order) : !order->target) &&
        st_order_is_allowed(battle, order, NULL))
      return TRUE;
  }
  return FALSE;
}

static gboolean
has_given_a_die(const StBattle *battle, const StSide *side)
{
  ST_EACH_COUNTER(squad, battle->position)
    if (squad->side == side && st_battle_counter_record(battle, squad)->turn.has_die)
      return TRUE;
  return FALSE;
}

/* To pass over a side that has no dice would tell that all its flags are fakes. */
static gboolean
can_assign(const StAgenda *agenda, const StBattle *battle, const StSide *side)
{
  if (st_ids_contain(agenda->assigned, side->id))
    return FALSE;
  if (battle->asks_idle_sides && !has_given_a_die(battle, side))
    return TRUE;
  for (int die = 1; die <= ST_D6; die++)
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

/* A unit that was never hidden has gone on overwatch, and reacted, for all to see. */
static gboolean
seems_able_to_pay(const StBattle *battle, const StCounter *unit)
{
  return st_reaction_cost(battle->rules) != ST_UNSET ||
         ST_IS(unit->piece->node.parent, st_hip_element) || st_may_react(battle, unit);
}

/* Being asked to hand the screen over must tell the mover nothing, so this goes by what he sees:
 * any flag may hide a gun, and any side may have kept points. */
static gboolean
seems_able_to_react(const StBattle *battle, const StSide *side, const StCounter *mover)
{
  StPath places = st_reaction_dup_places(battle, mover, ST_MOST_REACTION_PLACES);
  gboolean able = FALSE;

  ST_EACH_COUNTER(counter, battle->position)
    for (guint i = 0; !able && i < places.n && counter->side == side && st_counter_shows(counter);
         i++)
      able =
          (counter->kind != ST_COUNTER_UNIT || (seems_able_to_pay(battle, counter) &&
                                                has_in_range(battle, counter, places.points[i]))) &&
          !st_battle_screen(battle, counter->at, places.points[i], battle->tolerance) &&
          st_eyes_meet(battle->ground,
                       st_eye_on_storey(battle->ground, counter->at, counter->storey),
                       (StEye){places.points[i], 0}, battle->tolerance);
  st_path_clear(&places);
  return able;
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
    if (st_counter_shows(target) && st_has_just_moved(battle, target) &&
        can_use(battle, side, (StIntent){0}, target))
      return TRUE;
  return FALSE;
}

static gboolean
has_runner(const StBattle *battle, const StSide *side)
{
  ST_EACH_COUNTER(unit, battle->position)
    if (unit->side == side && st_must_run(battle, unit))
      return TRUE;
  return FALSE;
}

static gboolean
can_rally(const StAgenda *agenda, const StBattle *battle, const StSide *side)
{
  return !st_ids_contain(agenda->rallied, side->id) &&
         (has_runner(battle, side) ||
          can_use(battle, side, (StIntent){.verb = st_due_step_kind(ST_DUE_RALLY)->action->verbs},
                  NULL));
}

static gboolean
can_be_used(const StAgenda *agenda, const StBattle *battle, const StGame *game, const StDue *due)
{
  switch (due->kind) {
  case ST_DUE_ASSIGN:
    return can_assign(agenda, battle, due->side);
  case ST_DUE_RALLY:
    return can_rally(agenda, battle, due->side);
  case ST_DUE_REACTION:
    return can_react(battle, game, due->side);
  default:
    return TRUE;
  }
}

/* A player hands out his dice as soon as he has rolled them, which saves passing the screen twice.
 * Behind the curtain he then rallies, since to come back for that would tell of a hidden unit's
 * suppression. */
static StDue
find_early_chance(const StAgenda *agenda, const StBattle *battle, const StGame *game,
                  const StDue *due)
{
  gboolean rolls = due->order && ST_STEP_USES(due->order, formation);

  if (!(rolls || due->kind == ST_DUE_ASSIGN) ||
      !st_sequence_has(battle->sequence, st_due_step_kind(ST_DUE_ASSIGN)))
    return (StDue){0};
  ST_EACH(const StSide, side, battle->scenario, st_side_element) {
    if (side == due->side)
      break;
    if (st_game_leaves_to_computer(game, side))
      continue;
    if (can_assign(agenda, battle, side))
      return (StDue){.kind = ST_DUE_ASSIGN, .side = side};
    if (game->curtain && can_rally(agenda, battle, side))
      return (StDue){.kind = ST_DUE_RALLY, .side = side};
  }
  return (StDue){0};
}

StDue
st_agenda_next(StAgenda *agenda, const StBattle *battle, const StGame *game)
{
  StDue due = st_battle_due(battle, agenda->declined);

  while (!can_be_used(agenda, battle, game, &due))
    due = st_battle_due(battle, ++agenda->declined);

  StDue early = find_early_chance(agenda, battle, game, &due);

  if (!early.side)
    return due;
  st_node_free(due.order);
  return early;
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
