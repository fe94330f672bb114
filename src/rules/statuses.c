#include "rules/statuses.h"

#include "base/arrays.h"
#include "rules/action.h"
#include "rules/reactions.h"
#include "rules/setting.h"

static gboolean
forbids(const StDeclaration *status, const char *word)
{
  for (guint i = 0; i < status->forbids.n; i++)
    if (g_str_equal(status->forbids.items[i], word))
      return TRUE;
  return FALSE;
}

/* A status of the unit, or of one under the hip, that forbids the order with that word, or NULL.
 * A word is the name of a step, the id of an action, or "reaction". */
static const StDeclaration *
status_forbidding(const StBattle *battle, const StCounter *counter, const char *word)
{
  StCase c = {.battle = battle};
  const StDeclaration *found = NULL;

  for (ST_ITEMS(const StStatusRule, status, st_ruleset_program(battle->rules)->statuses)) {
    if (counter->kind != ST_COUNTER_UNIT || !forbids(status->declaration, word))
      continue;

    StSetting setting = st_case_setting(&c, counter, NULL);

    if (st_routine_applies(status->test, st_setting_facts(&setting)))
      return status->declaration;
  }
  for (const StCounter *unit = NULL;
       !found && (unit = st_position_next_under(battle->position, counter, unit));)
    found = status_forbidding(battle, unit, word);
  return found;
}

static gboolean
allows(const StCase *c, const StCounter *counter, const char *word, GError **error)
{
  const StDeclaration *status = counter ? status_forbidding(c->battle, counter, word) : NULL;

  if (!status)
    return TRUE;
  /* Translators: a unit, and a status that the designer has named. */
  return ST_REFUSE(error, ST_RULE_MORALE, _("%s cannot do this. Its status forbids it: %s."),
                   st_case_name(c, counter), st_rule_part_name(status));
}

gboolean
st_statuses_allow(const StCase *c, GError **error)
{
  const StStep *order = c->order;
  const StStepKind *kind =
      st_step_has(order, ST_TRAIT_LEAVES) ? st_step_kind_with(ST_TRAIT_MOVES) : st_step_kind(order);
  const char *word = order->procedure ? order->procedure : kind->element.name;

  if (st_ruleset_program(c->battle->rules)->statuses->len == 0 || !st_step_is_order(order))
    return TRUE;
  for (guint i = 0; i < order->with.n; i++)
    if (!allows(c, st_battle_find(c->battle, order->with.items[i]), word, error))
      return FALSE;
  return allows(c, st_case_actor(c), word, error) &&
         allows(c, st_battle_find(c->battle, order->spotter), word, error) &&
         (!st_is_reaction(c->battle, order) || allows(c, st_case_actor(c), "reaction", error));
}
