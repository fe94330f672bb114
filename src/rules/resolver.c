#include "rules/resolver.h"

#include "rules/action.h"
#include "rules/game-length.h"
#include "rules/markers.h"
#include "rules/reactions.h"
#include "rules/rout.h"
#include "rules/sequence.h"
#include "rules/statuses.h"
#include "rules/transport.h"

static const struct {
  const char *id, *name;
} rule_names[] = {
    [ST_RULE_SEQUENCE] = {"sequence", N_("Sequence of play")},
    [ST_RULE_COMMAND] = {"command", N_("Command")},
    [ST_RULE_MOVEMENT] = {"movement", N_("Movement")},
    [ST_RULE_HIDDEN] = {"hidden", N_("Hidden placement")},
    [ST_RULE_SIGHT] = {"sight", N_("Line of sight")},
    [ST_RULE_FIRE] = {"fire", N_("Fire")},
    [ST_RULE_ARTILLERY] = {"artillery", N_("Artillery")},
    [ST_RULE_MELEE] = {"melee", N_("Melee")},
    [ST_RULE_MORALE] = {"morale", N_("Suppression and rallying")},
    [ST_RULE_SELECTION] = {"selection", N_("Random selection")},
    [ST_RULE_SNIPER] = {"sniper", N_("Snipers")},
    [ST_RULE_ACTION] = {"action", N_("Actions")},
    [ST_RULE_CHECK] = {"check", N_("Checks")},
    [ST_RULE_VICTORY] = {"victory", N_("Victory")},
};

const char *
st_rule_id(StRule rule)
{
  return rule_names[rule].id;
}

const char *
st_rule_name(StRule rule)
{
  return _(rule_names[rule].name);
}

gboolean
st_case_is_sound(const StCase *c, GError **error)
{
  const StBattle *battle = c->battle;
  const StAction *action = st_step_action(c->order);

  if (c->order->side && !st_scenario_side(battle->scenario, c->order->side))
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("There is no side “%s”."), c->order->side);
  if (st_ruleset_is_free(battle->rules))
    return TRUE;
  if (battle->position->has_passengers && st_step_is_order(c->order) &&
      !st_step_has(c->order, ST_TRAIT_BY_HAND) && !st_case_need_on_foot(c, st_case_actor(c), error))
    return FALSE;
  if (action->is_sound)
    return action->is_sound(c, error);
  if (!st_sequence_has(battle->sequence, st_step_kind(c->order)))
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("These rules have no “%s” step."),
                     c->order->node.element->name);
  return TRUE;
}

gboolean
st_case_is_in_sequence(const StCase *c, GError **error)
{
  StTiming timing = st_step_action(c->order)->timing;

  if (st_ruleset_is_free(c->battle->rules))
    return TRUE;
  if (c->battle->over)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s", _("The game is already over."));
  if (timing == ST_AT_ANY_TIME)
    return TRUE;
  if (!st_game_length_allows(c, error))
    return FALSE;
  if (c->battle->turn == 0 && timing != ST_FROM_THE_START)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s", _("The first turn has not begun."));
  if (st_is_reaction(c->battle, c->order))
    return st_reaction_is_allowed(c, error);
  if (timing == ST_IN_TURN_OR_REACTION && st_point_is_set(st_step_meeting_place(c->order)))
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s",
                     _("Only a reaction may name a place on the target’s path."));
  if (st_is_run(c->battle, c->order))
    return st_sequence_need_acting(c, error);
  return c->battle->sequence->allows(c, error);
}

gboolean
st_case_is_possible(const StCase *c, GError **error)
{
  const StAction *action = st_step_action(c->order);
  g_auto(StMoment) moment = {0};
  StCase then = *c;

  if (st_ruleset_is_free(c->battle->rules) || st_step_has(c->order, ST_TRAIT_BY_HAND))
    return TRUE;
  then.battle = st_moment_of(&moment, c->battle, c->order);
  return st_statuses_allow(c, error) &&
         (!action->is_possible || action->is_possible(&then, error)) && st_rout_allows(c, error);
}

gboolean
st_case_is_legal(const StCase *c, GError **error)
{
  return st_case_is_sound(c, error) && st_case_is_in_sequence(c, error) &&
         st_case_is_possible(c, error);
}

static StStep *
work_out(StCase *c)
{
  const StAction *action = st_step_action(c->order);
  const StBattle *battle = c->battle;
  g_auto(StMoment) moment = {0};

  c->step = st_step_new(st_step_kind(c->order));
  for (const StField *field = c->order->node.element->fields; field->name; field++)
    if (field->role == ST_ROLE_DECISION)
      st_value_assign(field->type, st_node_slot(c->step, field), st_node_slot(c->order, field));
  c->battle = st_moment_of(&moment, battle, c->order);
  if (action->work_out)
    action->work_out(c);
  st_case_shake_passengers(c);
  st_case_change_markers(c);
  c->battle = battle;
  if (st_is_reaction(battle, c->order))
    st_reaction_work_out(c);
  else if (!st_is_run(battle, c->order) && !st_step_has(c->order, ST_TRAIT_INTERRUPTS))
    battle->sequence->work_out(c);
  return g_steal_pointer(&c->step);
}

StStep *
st_case_work_out(StCase *c)
{
  if (st_ruleset_is_free(c->battle->rules) || st_step_has(c->order, ST_TRAIT_BY_HAND))
    return st_node_copy_bare(c->order);

  const StStep *order = c->order;
  g_autoptr(StStep) stopped = st_case_dup_stopped_move(c);

  c->order = stopped ? stopped : order;

  StStep *step = work_out(c);

  c->order = order;
  return step;
}

gboolean
st_order_is_legal(const StBattle *battle, const StStep *order, GError **error)
{
  return st_case_is_legal(&(StCase){.battle = battle, .order = order}, error);
}

StStep *
st_resolve_legal(const StBattle *battle, const StStep *order, StDice *dice)
{
  return st_case_work_out(&(StCase){.battle = battle, .order = order, .dice = dice});
}

StStep *
st_resolve(const StBattle *battle, const StStep *order, StDice *dice, GError **error)
{
  if (!st_order_is_legal(battle, order, error))
    return NULL;

  g_autoptr(StStep) step = st_resolve_legal(battle, order, dice);

  if (dice->ran_out) {
    g_set_error_literal(error, ST_RULE_ERROR, (int)st_step_action(order)->rule,
                        _("This needs more dice than were given."));
    return NULL;
  }
  return g_steal_pointer(&step);
}
