#include "rules/command-points.h"

#include "rules/action.h"
#include "rules/sequence.h"
#include "rules/side-turns.h"

int
st_command_points_roll(const StRuleset *rules, int quality, StDice *dice, StInts *faces)
{
  guint n = (guint)rules->command_points->dice;
  int points = rules->command_points->per_quality * quality;

  if (n == 0)
    return points;
  faces->items = g_renew(int, faces->items, faces->n + n);
  faces->n += n;
  return points + st_dice_sum(dice, &(StRoll){ST_ROLL_MAIN}, n, faces->items + faces->n - n);
}

static int
roll_for_side(const StBattle *battle, const StSide *side, StDice *dice, StInts *faces)
{
  const StUnit *commander = st_sequence_commander(battle, side);
  int points = 0;

  if (!commander || !battle->rules->command_points->every_commander)
    return st_command_points_roll(battle->rules, commander ? commander->quality : 0, dice, faces);
  ST_EACH_COUNTER(unit, battle->position)
    if (unit->side == side && unit->kind == ST_COUNTER_UNIT && st_counter_in_play(unit) &&
        st_battle_type(battle, unit)->leader)
      points += st_command_points_roll(battle->rules, st_counter_unit(unit)->quality, dice, faces);
  return MIN(points, (int)st_count_type.max);
}

static StPurse *
purse_for(const StBattle *battle, const StStep *step)
{
  return st_battle_purse(battle, st_position_side_of(battle->position, step));
}

static int
cost_of(const StBattle *battle, const StStep *step)
{
  const StCommandPointRules *rules = battle->rules->command_points;

  return st_sequence_is_reaction(battle, step) ? rules->reaction_cost : rules->order_cost;
}

/* The counter that moved, or a unit that has since come out from under it. */
static gboolean
has_just_moved(const StBattle *battle, const StCounter *target)
{
  const StCounter *mover = st_battle_find(battle, battle->mover);

  return mover && target->side == mover->side &&
         (target == mover ||
          (mover->kind != ST_COUNTER_UNIT && st_point_equal(target->at, mover->at)));
}

static gboolean
allows_reaction(const StCase *c, GError **error)
{
  const StCounter *firer = st_case_actor(c);
  const StPurse *purse = purse_for(c->battle, c->order);

  if (!has_just_moved(c->battle, st_case_target(c)))
    return ST_REFUSE(error, ST_RULE_SEQUENCE,
                     _("In the enemy’s turn, %s may fire only at a counter that has just moved."),
                     st_case_name(c, firer));
  if (st_battle_ledger(c->battle, firer)->reacted_to == c->battle->move_serial)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("%s has already reacted to this move."),
                     st_case_name(c, firer));
  if (!purse->uncounted && purse->points < cost_of(c->battle, c->order))
    return ST_REFUSE(error, ST_RULE_COMMAND,
                     _("%s cannot react: too few command points were kept (%d)."),
                     st_case_name(c, firer), purse->points);
  return TRUE;
}

static gboolean
allows(const StCase *c, GError **error)
{
  if (st_step_kind(c->order) == ST_STEP_TURN)
    return st_turns_allow(c, error);
  if (st_sequence_is_reaction(c->battle, c->order))
    return allows_reaction(c, error);
  if (!st_sequence_need_acting(c, error))
    return FALSE;

  const StPurse *purse = purse_for(c->battle, c->order);
  const char *side = st_node_name(purse->side);

  if (st_step_kind(c->order) == ST_STEP_COMMAND)
    return !purse->commanded || purse->uncounted ||
           ST_REFUSE(error, ST_RULE_COMMAND,
                     _("The command points for %s have already been rolled in this turn."), side);
  if (!purse->commanded)
    return ST_REFUSE(error, ST_RULE_COMMAND,
                     _("The command points for %s must be rolled before the first order."), side);
  if (!purse->uncounted && purse->points < cost_of(c->battle, c->order))
    return ST_REFUSE(
        error, ST_RULE_COMMAND,
        _("This overspends the command points for %s: the order costs %d, with %d left."), side,
        cost_of(c->battle, c->order), purse->points);
  return st_sequence_within_limits(c, error);
}

static void
work_out(StCase *c)
{
  const StBattle *battle = c->battle;
  StStep *step = c->step;

  if (st_step_kind(step) == ST_STEP_COMMAND)
    step->number =
        roll_for_side(battle, st_scenario_side(battle->scenario, step->side), c->dice, &step->dice);
  if (st_step_is_action(step) && !purse_for(battle, step)->uncounted)
    step->points_left = MAX(purse_for(battle, step)->points - cost_of(battle, step), 0);
  if (st_sequence_is_reaction(battle, step))
    step->reaction = TRUE;
}

static void
record_command(StBattle *battle, const StStep *step)
{
  StPurse *purse = purse_for(battle, step);

  *purse = (StPurse){.side = purse->side, .points = step->number, .commanded = TRUE};
  if (step->number == ST_UNSET) {
    StTypedDice typed = st_typed_dice(step->dice.items, step->dice.n);
    StInts faces = {0};

    purse->points = roll_for_side(battle, purse->side, &typed.dice, &faces);
    purse->uncounted = typed.dice.ran_out;
    g_free(faces.items);
  }
}

static void
record_action(StBattle *battle, const StStep *step)
{
  StPurse *purse = purse_for(battle, step);
  const StCounter *actor = st_battle_find(battle, step->actor);

  purse->points = MAX(purse->points - cost_of(battle, step), 0);
  if (st_sequence_is_reaction(battle, step)) {
    if (actor)
      st_battle_ledger(battle, actor)->reacted_to = battle->move_serial;
    return;
  }
  if (!purse->commanded && (!battle->acting || purse->side == battle->acting))
    purse->commanded = purse->uncounted = TRUE;
  battle->mover = st_step_kind(step) == ST_STEP_MOVE ? step->actor : NULL;
  battle->move_serial++;
}

static void
record(StBattle *battle, const StStep *step)
{
  if (st_step_kind(step) == ST_STEP_TURN) {
    st_turns_record(battle, step);
    battle->mover = NULL;
    if (battle->acting)
      *st_battle_purse(battle, battle->acting) = (StPurse){.side = battle->acting};
  } else if (st_step_kind(step) == ST_STEP_COMMAND) {
    record_command(battle, step);
  } else if (st_step_is_action(step) && st_position_side_of(battle->position, step)) {
    record_action(battle, step);
  }
}

static StDue
due(const StBattle *battle, guint declined)
{
  if (!battle->acting)
    return st_turns_next(battle);
  if (!st_battle_purse(battle, battle->acting)->commanded)
    return st_due_step(ST_STEP_COMMAND, battle->acting);
  for (const StSide *side = st_side_next(battle->acting); battle->mover && side != battle->acting;
       side = st_side_next(side))
    if (declined-- == 0)
      return (StDue){.kind = ST_DUE_REACTION, .side = side};
  return declined == 0 ? (StDue){.kind = ST_DUE_ORDERS, .side = battle->acting}
                       : st_turns_next(battle);
}

const StSequence st_command_points_sequence = {
    ST_STEP_BIT(TURN) | ST_STEP_BIT(COMMAND), TRUE, allows, work_out, record, due};
