/* A side goes on acting for as long as it passes a roll against its commander's quality. */
#include "rules/action.h"
#include "rules/sequence.h"

static gboolean
needs_roll(const StBattle *battle)
{
  return battle->actions_in_row >= battle->rules->leader_roll->free_actions && !battle->may_go_on;
}

static gboolean
succeeds(const StBattle *battle, const StSide *side, int roll)
{
  const StLeaderRollRules *rules = battle->rules->leader_roll;
  const StUnit *commander = st_sequence_commander(battle, side);

  return roll < rules->always_fails &&
         roll <= (commander ? commander->quality : rules->leaderless_quality);
}

static gboolean
allows(const StCase *c, GError **error)
{
  StStepKind kind = st_step_kind(c->order);

  if (kind == ST_STEP_TURN)
    return st_sequence_allows_turn_number(c, error);
  if (!st_sequence_need_acting(c, error))
    return FALSE;
  if (kind == ST_STEP_PASS)
    return TRUE;
  if (kind == ST_STEP_LEADER_ROLL)
    return needs_roll(c->battle) ||
           ST_REFUSE(error, ST_RULE_COMMAND, "%s", _("The next action needs no leader roll."));
  if (needs_roll(c->battle))
    return ST_REFUSE(error, ST_RULE_COMMAND, _("%s may act only after a successful leader roll."),
                     st_case_name(c, st_case_actor(c)));
  return st_sequence_within_limits(c, error);
}

static void
work_out(StCase *c)
{
  if (st_step_kind(c->step) == ST_STEP_LEADER_ROLL)
    c->step->number =
        succeeds(c->battle, st_scenario_side(c->battle->scenario, c->step->side), st_case_roll(c));
}

static void
hand_to(StBattle *battle, const StSide *side)
{
  battle->acting = side;
  battle->actions_in_row = 0;
  battle->may_go_on = FALSE;
}

static void
record(StBattle *battle, const StStep *step)
{
  const StSide *side = st_position_side_of(battle->position, step);
  StStepKind kind = st_step_kind(step);

  if (kind == ST_STEP_TURN) {
    hand_to(battle, side ? side : st_sequence_first_side(battle));
    battle->passes = 0;
  } else if (side && kind == ST_STEP_PASS) {
    hand_to(battle, st_side_next(side));
    battle->passes++;
  } else if (side && kind == ST_STEP_LEADER_ROLL) {
    battle->may_go_on = step->number != ST_UNSET
                            ? step->number
                            : step->dice.n == 0 || succeeds(battle, side, step->dice.items[0]);
    if (!battle->may_go_on)
      hand_to(battle, st_side_next(side));
  } else if (side && st_step_is_action(step)) {
    if (side != battle->acting)
      hand_to(battle, side);
    battle->actions_in_row++;
    battle->may_go_on = FALSE;
    battle->passes = 0;
  }
}

static gboolean
may_act(const StBattle *battle, const StCounter *counter)
{
  const StTurnLimits *limits = battle->rules->limits;
  const StTurnRecord *done = &st_battle_ledger(battle, counter)->turn;
  const StType *type = st_battle_type(battle, counter);

  if (type && type->barrage > 0 && battle->rules->barrage && counter->status < ST_ROUTED &&
      done->missions < limits->missions)
    return TRUE;
  if (!st_counter_in_play(counter))
    return st_battle_is_awaited(counter) && st_counter_unit(counter)->arrives <= battle->turn;
  /* A hidden unit could always attack, so a side that passed with only fakes left would show them.
   */
  return counter->kind == ST_COUNTER_FAKE ||
         (counter->status != ST_PINNED && done->moves < limits->moves) ||
         (st_battle_is_steady(counter) && done->attacks < limits->attacks) ||
         (counter->suppression > 0 && !done->rallied);
}

/* NULL asks about every side. */
static gboolean
side_may_act(const StBattle *battle, const StSide *side)
{
  ST_EACH_COUNTER(counter, battle->position)
    if ((!side || counter->side == side) && may_act(battle, counter))
      return TRUE;
  return FALSE;
}

static StDue
due(const StBattle *battle, guint declined)
{
  if (!battle->acting || battle->passes >= (int)battle->purses->len || !side_may_act(battle, NULL))
    return st_due_next_turn(battle, st_sequence_first_side(battle));
  if (declined > 0 || !side_may_act(battle, battle->acting))
    return st_due_step(ST_STEP_PASS, battle->acting);
  if (needs_roll(battle))
    return st_due_step(ST_STEP_LEADER_ROLL, battle->acting);
  return (StDue){.kind = ST_DUE_ORDERS, .side = battle->acting};
}

const StSequence st_leader_roll_sequence = {ST_STEP_BIT(TURN) | ST_STEP_BIT(LEADER_ROLL) |
                                                ST_STEP_BIT(PASS),
                                            FALSE,
                                            allows,
                                            work_out,
                                            record,
                                            due};
