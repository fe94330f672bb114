#include "rules/action.h"

#include "rules/markers.h"
#include "rules/stance.h"
#include "rules/transport.h"

gboolean
st_suits_unit_in_play(const StBattle *battle, const StCounter *counter)
{
  return counter->kind == ST_COUNTER_UNIT && st_counter_in_play(counter);
}

void
st_battle_count_move(StBattle *battle, const StStep *step)
{
  const StCounter *actor = st_battle_find(battle, step->actor);

  if (actor)
    st_battle_counter_record(battle, actor)->turn.moves++;
}

int
st_ap_cost_of_one_move(const StBattle *battle, const StStep *step)
{
  return battle->rules->command_dice->move_cost;
}

const StCounter *
st_case_target(const StCase *c)
{
  return st_battle_find(c->battle, c->order->target);
}

const StCounter *
st_case_partner(const StCase *c)
{
  return st_battle_find(c->battle, st_step_partner(c->order));
}

const char *
st_case_name(const StCase *c, const StCounter *counter)
{
  return st_battle_name(c->battle, counter);
}

gboolean
st_case_within(const StCase *c, double distance, double limit)
{
  return distance < limit + c->slack + 0.005;
}

gboolean
st_case_need_on_table(const StCase *c, const StCounter *counter, GError **error)
{
  StRule rule = st_step_action(c->order)->rule;

  if (!counter)
    return ST_REFUSE(error, rule, "%s", _("The order names no counter that is in the game."));
  if (counter->status == ST_ELIMINATED)
    return ST_REFUSE(error, rule, _("%s has been eliminated."), st_case_name(c, counter));
  if (!st_case_need_on_foot(c, counter, error))
    return FALSE;
  if (!st_counter_in_play(counter))
    return ST_REFUSE(error, rule, _("%s is not on the table."), st_case_name(c, counter));
  return TRUE;
}

gboolean
st_case_need_unit(const StCase *c, const StCounter *counter, GError **error)
{
  if (!st_case_need_on_table(c, counter, error))
    return FALSE;
  if (counter->kind != ST_COUNTER_UNIT)
    return ST_REFUSE(error, st_step_action(c->order)->rule, _("%s is not a unit."),
                     st_case_name(c, counter));
  return TRUE;
}

gboolean
st_case_need_opponents(const StCase *c, GError **error)
{
  const StCounter *actor = st_case_actor(c), *target = st_case_target(c);

  if (!st_case_need_unit(c, actor, error) || !st_case_need_on_table(c, target, error))
    return FALSE;
  if (actor->side == target->side)
    return ST_REFUSE(error, st_step_action(c->order)->rule, _("%s and %s are on the same side."),
                     st_case_name(c, actor), st_case_name(c, target));
  return TRUE;
}

gboolean
st_case_need_steady(const StCase *c, const StCounter *unit, GError **error)
{
  if (unit->status == ST_ROUTED)
    return ST_REFUSE(error, ST_RULE_MORALE, _("%s is routed, and can only retreat or rally."),
                     st_case_name(c, unit));
  return TRUE;
}

gboolean
st_case_need_mobile(const StCase *c, const StCounter *counter, GError **error)
{
  if (counter->status == ST_PINNED)
    return ST_REFUSE(error, ST_RULE_MORALE, _("%s is pinned and cannot move."),
                     st_case_name(c, counter));
  return st_case_need_steady(c, counter, error);
}

gboolean
st_case_need_sight(const StCase *c, const StCounter *unit, StPoint to, GError **error)
{
  const StGround *ground = c->battle->ground;
  const StCounter *target = st_case_target(c);
  StEye eye = st_counter_eye(c->battle, unit);
  StEye seen =
      target && st_point_equal(target->at, to) ? st_counter_eye(c->battle, target) : (StEye){to, 0};
  const StMarker *screen = st_battle_screen(c->battle, unit->at, to, c->slack);

  if (!screen && st_eyes_meet(ground, eye, seen, c->slack))
    return TRUE;
  return ST_REFUSE(
      error, ST_RULE_SIGHT, _("%s has no line of sight. In the way: %s."), st_case_name(c, unit),
      screen ? st_marker_name(screen) : st_obstacle_name(st_obstacle_between(ground, eye, seen)));
}

int
st_case_roll(StCase *c)
{
  int face = st_dice_one(c->dice, &(StRoll){ST_ROLL_MAIN}, ST_D6);

  st_ints_append(&c->step->dice, face);
  return face;
}

int
st_case_roll_sum(StCase *c, StStep *holder, guint n)
{
  StRoll roll = {.purpose = holder == c->step ? ST_ROLL_MAIN : ST_ROLL_ATTACK,
                 .subject = holder->target};

  g_return_val_if_fail(holder->dice.n == 0, 0);
  holder->dice = (StInts){g_new(int, n), n};
  return st_dice_sum(c->dice, &roll, n, holder->dice.items);
}

/* Reveals stand before conditions, as they happen. */
static StReveal *
add_reveal(StCase *c, const StCounter *counter)
{
  StReveal *reveal = st_node_new(&st_reveal_element);
  const StNode *condition = st_node_child(c->step, &st_condition_element);

  reveal->counter = st_counter_id(counter);
  st_node_insert(c->step, condition ? condition->previous : c->step->node.last, reveal);
  return reveal;
}

void
st_case_reveal_counter(StCase *c, const StCounter *counter)
{
  const StCounter *top = st_position_top(c->battle->position, counter);

  if (top->kind != ST_COUNTER_UNIT &&
      !st_node_find(c->step, &st_reveal_element, st_counter_id(top)))
    add_reveal(c, top);
}

void
st_case_reveal_unit(StCase *c, const StCounter *unit)
{
  const StPosition *position = c->battle->position;
  const StCounter *hip = st_position_top(position, unit);

  if (hip == unit)
    return;
  if (st_position_next_under(position, hip, NULL) == unit &&
      !st_position_next_under(position, hip, unit))
    st_case_reveal_counter(c, hip);
  else if (!st_step_reveals(c->step, st_counter_id(hip), st_counter_id(unit)))
    add_reveal(c, hip)->unit = st_counter_id(unit);
}

void
st_case_change(StCase *c, const StCounter *state)
{
  const StCounter *unit = st_battle_find(c->battle, st_counter_id(state));

  if (state->status == unit->status && state->suppression == unit->suppression &&
      state->figures == unit->figures)
    return;

  StCondition *condition = st_node_add(c->step, &st_condition_element);

  condition->unit = st_counter_id(unit);
  condition->status = state->status;
  if (state->status != ST_ELIMINATED) {
    condition->suppression = state->suppression;
    condition->figures = state->figures != unit->figures ? state->figures : ST_UNSET;
  }
}
