#include "rules/sequence.h"

#include "rules/action.h"
#include "rules/victory.h"

#include <glib/gi18n.h>

StDue
st_battle_due(const StBattle *battle, guint declined)
{
  if (battle->over)
    return (StDue){.kind = ST_DUE_NOTHING};
  if (st_battle_is_decided(battle))
    return st_due_step(ST_STEP_END, NULL);
  if (battle->sniper_due && declined-- == 0)
    return (StDue){.kind = ST_DUE_SNIPER, .side = battle->sniper_due};
  return battle->sequence->due(battle, declined);
}

StDue
st_due_step(StStepKind kind, const StSide *side)
{
  StStep *order = st_step_new(kind);

  order->side = side ? side->id : NULL;
  return (StDue){.kind = ST_DUE_STEP, .side = side, .order = order};
}

StDue
st_due_next_turn(const StBattle *battle, const StSide *side)
{
  if (battle->turn >= battle->scenario->turns)
    return st_due_step(ST_STEP_END, NULL);

  StDue due = st_due_step(ST_STEP_TURN, side);

  due.order->number = battle->turn + 1;
  return due;
}

gboolean
st_step_is_action(const StStep *step)
{
  return st_step_kind(step) >= ST_STEP_ENTER && st_step_kind(step) <= ST_STEP_RALLY;
}

gboolean
st_sequence_is_reaction(const StBattle *battle, const StStep *step)
{
  return battle->sequence == &st_command_points_sequence && st_step_kind(step) == ST_STEP_FIRE &&
         battle->acting && st_position_side_of(battle->position, step) != battle->acting;
}

const StSide *
st_sequence_first_side(const StBattle *battle)
{
  return battle->first ? battle->first : st_node_child(battle->scenario, &st_side_element);
}

const StUnit *
st_sequence_commander(const StBattle *battle, const StSide *side)
{
  const StUnit *best = NULL;

  ST_EACH_COUNTER(counter, battle->position) {
    const StUnit *unit = st_counter_unit(counter);

    if (counter->side != side || counter->kind != ST_COUNTER_UNIT || !st_counter_in_play(counter) ||
        !st_battle_type(battle, counter)->leader)
      continue;
    if (!best || unit->rank > best->rank ||
        (unit->rank == best->rank && unit->quality > best->quality))
      best = unit;
  }
  return best;
}

gboolean
st_sequence_allows_turn_number(const StCase *c, GError **error)
{
  int number = c->order->number, last = c->battle->scenario->turns;

  if (number < c->battle->turn)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("Turn %d cannot follow turn %d."), number,
                     c->battle->turn);
  if (number > last && c->battle->turn <= last)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("The game should end after turn %d."), last);
  return TRUE;
}

gboolean
st_sequence_need_acting(const StCase *c, GError **error)
{
  const StSide *side = st_position_side_of(c->battle->position, c->order),
               *acting = c->battle->acting;

  if (!side)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s", _("The order does not say whose it is."));
  if (acting && side != acting)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("This is a step for %s, but play is with %s."),
                     st_node_name(side), st_node_name(acting));
  return TRUE;
}

gboolean
st_sequence_within_limits(const StCase *c, GError **error)
{
  const StTurnLimits *limits = c->battle->rules->limits;
  const StCounter *actor = st_case_actor(c);
  const StTurnRecord *done = &st_battle_ledger(c->battle, actor)->turn;
  StStepKind kind = st_step_kind(c->order);

  if (kind == ST_STEP_MOVE && done->moves >= limits->moves)
    return ST_REFUSE(error, ST_RULE_MOVEMENT,
                     ngettext("%s may make only %d move in a turn.",
                              "%s may make only %d moves in a turn.", (gulong)limits->moves),
                     st_case_name(c, actor), limits->moves);
  if ((kind == ST_STEP_FIRE || kind == ST_STEP_MELEE || kind == ST_STEP_SPOT) &&
      done->attacks >= limits->attacks)
    return ST_REFUSE(error, st_rule_of_step(kind),
                     ngettext("%s may make only %d attack or spot roll in a turn.",
                              "%s may make only %d attacks or spot rolls in a turn.",
                              (gulong)limits->attacks),
                     st_case_name(c, actor), limits->attacks);
  return TRUE;
}
