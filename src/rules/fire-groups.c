#include "rules/fire-groups.h"

#include "base/arrays.h"
#include "rules/action.h"
#include "rules/reactions.h"
#include "rules/selection.h"
#include "rules/sequence.h"

gboolean
st_rules_have_fire_groups(const StRuleset *rules)
{
  const StRoutine *fire =
      rules->selection->fire_groups == TRUE ? st_ruleset_routine(rules, ST_ROUTINE_FIRE) : NULL;

  return fire && (st_routine_find_fact(fire, ST_FACT_FIREPOWER) ||
                  st_routine_find_fact(fire, ST_FACT_FIRERS));
}

gboolean
st_fire_group_is_sound(const StCase *c, GError **error)
{
  StIds with = c->order->with;

  for (guint i = 0; i < with.n; i++) {
    const StCounter *unit = st_battle_find(c->battle, with.items[i]);

    if (!st_case_need_unit(c, unit, error))
      return FALSE;
    if (unit == st_case_actor(c) || unit->side != st_case_actor(c)->side ||
        st_ids_contain((StIds){with.items, i}, with.items[i]))
      return ST_REFUSE(error, ST_RULE_FIRE,
                       _("%s cannot join this group: that takes another unit of its side."),
                       st_case_name(c, unit));
  }
  return TRUE;
}

static int *
pool_of(const StBattle *battle, const StCounter *unit)
{
  return battle->sequence->currency == ST_PAYS_AP
             ? &st_battle_counter_record(battle, unit)->turn.pool
             : NULL;
}

/* Only the firer is active, so under command dice the others pay from their dice. */
static gboolean
may_join(const StCase *c, const StCounter *unit, GError **error)
{
  g_autoptr(StStep) order = st_step_new(st_step_kind(c->order));
  StCase alone = {.battle = c->battle, .order = order, .slack = c->slack};
  const int *pool = pool_of(c->battle, unit);
  int cost = c->battle->rules->command_dice->fire_cost;

  order->actor = st_counter_id(unit);
  order->target = c->order->target;
  if (pool && *pool < cost)
    return ST_REFUSE(error, ST_RULE_COMMAND,
                     _("%s overspends its AP: this costs %d, with %d left."), st_case_name(c, unit),
                     cost, *pool);
  return (pool || c->battle->sequence->allows(&alone, error)) && st_case_is_possible(&alone, error);
}

gboolean
st_fire_group_is_possible(const StCase *c, GError **error)
{
  StIds with = c->order->with;

  if (with.n == 0)
    return TRUE;
  if (!st_rules_have_fire_groups(c->battle->rules))
    return ST_REFUSE(error, ST_RULE_FIRE, "%s", _("These rules have no fire groups."));
  if (c->order->weapon || st_is_reaction(c->battle, c->order))
    return ST_REFUSE(error, ST_RULE_FIRE, "%s",
                     _("A group cannot react, or fire one weapon alone."));

  g_autoptr(GPtrArray) stack = st_stack_dup(c, st_case_actor(c));

  for (guint i = 0; i < with.n; i++) {
    const StCounter *unit = st_battle_find(c->battle, with.items[i]);

    if (!g_ptr_array_find(stack, unit, NULL))
      return ST_REFUSE(error, ST_RULE_FIRE, _("%s is not in the stack of %s."),
                       st_case_name(c, unit), st_case_name(c, st_case_actor(c)));
    if (!may_join(c, unit, error))
      return FALSE;
  }
  return TRUE;
}

void
st_fire_group_record(StBattle *battle, const StStep *step)
{
  for (guint i = 0; i < step->with.n; i++) {
    const StCounter *unit = st_battle_find(battle, step->with.items[i]);
    int *pool = unit ? pool_of(battle, unit) : NULL;

    if (unit)
      st_battle_counter_record(battle, unit)->turn.attacks++;
    if (pool)
      *pool = MAX(*pool - battle->rules->command_dice->fire_cost, 0);
  }
}

/* The leader who directs the fire does not shoot. */
void
st_fire_group_gather(const StBattle *battle, StStep *order)
{
  StCase c = {.battle = battle, .order = order, .slack = battle->tolerance};
  g_autoptr(GPtrArray) stack = st_stack_dup(&c, st_case_actor(&c));

  for (ST_POINTERS(const StCounter, unit, stack)) {
    if (unit->kind != ST_COUNTER_UNIT || st_counter_id(unit) == order->leader ||
        unit->status > st_case_actor(&c)->status)
      continue;
    st_ids_append(&order->with, st_counter_id(unit));
    if (!st_case_is_legal(&c, NULL))
      order->with.n--;
  }
  if (order->with.n == 0)
    st_value_clear(&st_ids_type, &order->with);
}
