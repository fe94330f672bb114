#include "rules/resolver.h"

#include "rules/action.h"
#include "rules/sequence.h"

#include <string.h>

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
    [ST_RULE_VICTORY] = {"victory", N_("Victory")},
};

/* The steps that are missing here belong to the sequence of play. */
static const StAction *const actions[ST_N_STEP_KINDS] = {
    [ST_STEP_ENTER] = &st_enter_action,
    [ST_STEP_MOVE] = &st_move_action,
    [ST_STEP_SPOT] = &st_spot_action,
    [ST_STEP_FIRE] = &st_fire_action,
    [ST_STEP_ARTILLERY] = &st_artillery_action,
    [ST_STEP_MELEE] = &st_melee_action,
    [ST_STEP_RALLY] = &st_rally_action,
    [ST_STEP_SNIPER] = &st_sniper_action,
    [ST_STEP_END] = &st_end_action,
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

StRule
st_rule_of_step(StStepKind kind)
{
  if (actions[kind])
    return actions[kind]->rule;
  return kind == ST_STEP_COMMAND || kind == ST_STEP_ASSIGN || kind == ST_STEP_LEADER_ROLL
             ? ST_RULE_COMMAND
             : ST_RULE_SEQUENCE;
}

gboolean
st_case_is_sound(const StCase *c, GError **error)
{
  const StBattle *battle = c->battle;
  StStepKind kind = st_step_kind(c->order);

  if (c->order->side && !st_scenario_side(battle->scenario, c->order->side))
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("There is no side “%s”."), c->order->side);
  if (actions[kind])
    return actions[kind]->is_sound(c, error);
  if (!(battle->sequence->steps & 1U << kind))
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("These rules have no “%s” step."),
                     c->order->node.element->name);
  return TRUE;
}

gboolean
st_case_is_in_sequence(const StCase *c, GError **error)
{
  StStepKind kind = st_step_kind(c->order);

  if (c->battle->over)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s", _("The game is already over."));
  if (kind == ST_STEP_SNIPER || kind == ST_STEP_END)
    return TRUE;
  if (c->battle->turn == 0 && kind != ST_STEP_TURN && kind != ST_STEP_INITIATIVE)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s", _("The first turn has not begun."));
  return c->battle->sequence->allows(c, error);
}

gboolean
st_case_is_possible(const StCase *c, GError **error)
{
  const StAction *action = actions[st_step_kind(c->order)];

  return !action || !action->is_possible || action->is_possible(c, error);
}

gboolean
st_case_is_legal(const StCase *c, GError **error)
{
  return st_case_is_sound(c, error) && st_case_is_in_sequence(c, error) &&
         st_case_is_possible(c, error);
}

/* What a player decides, as against what the dice and the rules do. */
static gboolean
is_decision(const StField *field)
{
  static const char *const results[] = {
      "dice",        "points",      "success",    "winner",        "victim", "scatter",
      "error-die",   "error",       "impact",     "firepower",     "shift",  "reaction",
      "points-left", "area-length", "area-width", "greatest-error"};

  for (guint i = 0; i < G_N_ELEMENTS(results); i++)
    if (field->name[0] == results[i][0] && strcmp(field->name, results[i]) == 0)
      return FALSE;
  return TRUE;
}

StStep *
st_case_work_out(StCase *c)
{
  const StAction *action = actions[st_step_kind(c->order)];
  const StSequence *sequence = c->battle->sequence;

  c->step = st_step_new(st_step_kind(c->order));
  for (const StField *field = c->order->node.element->fields; field->name; field++)
    if (is_decision(field))
      st_value_assign(field->type, st_node_slot(c->step, field), st_node_slot(c->order, field));
  if (action && action->work_out)
    action->work_out(c);
  sequence->work_out(c);
  return g_steal_pointer(&c->step);
}

gboolean
st_order_is_legal(const StBattle *battle, const StStep *order, GError **error)
{
  return st_case_is_legal(&(StCase){.battle = battle, .order = order}, error);
}

StStep *
st_resolve(const StBattle *battle, const StStep *order, StDice *dice, GError **error)
{
  if (!st_order_is_legal(battle, order, error))
    return NULL;

  g_autoptr(StStep) step =
      st_case_work_out(&(StCase){.battle = battle, .order = order, .dice = dice});

  if (dice->ran_out) {
    g_set_error_literal(error, ST_RULE_ERROR, (int)st_rule_of_step(st_step_kind(order)),
                        _("This needs more dice than were given."));
    return NULL;
  }
  return g_steal_pointer(&step);
}
