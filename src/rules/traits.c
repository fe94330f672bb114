#include "rules/traits.h"

gboolean
st_rules_read(const StRuleset *rules, StRoutineRole role, StFactKind fact)
{
  const StRoutine *routine = st_ruleset_routine(rules, role);

  return routine && st_routine_find_fact(routine, fact);
}

gboolean
st_fire_is_on_effect_table(const StRuleset *rules)
{
  const StRoutine *fire = st_ruleset_routine(rules, ST_ROUTINE_FIRE);

  return fire && st_routine_effect_table_line(fire);
}

gboolean
st_fire_shakes(const StRuleset *rules)
{
  return rules->mechanisms->morale != ST_MORALE_NONE;
}

gboolean
st_fire_suppresses(const StRuleset *rules)
{
  static const StRoutineRole roles[] = {ST_ROUTINE_FIRE, ST_ROUTINE_SHELL};

  for (guint i = 0; i < G_N_ELEMENTS(roles) && st_fire_shakes(rules); i++) {
    const StRoutine *routine = st_ruleset_routine(rules, roles[i]);

    if (routine && st_routine_find_effect(routine, ST_WHO_TARGET, ST_FACT_SUPPRESSION, NULL) >= 0)
      return TRUE;
  }
  return FALSE;
}

gboolean
st_rules_replace(const StRuleset *rules, StRoutineRole role)
{
  const StRoutine *routine = st_ruleset_routine(rules, role);

  return routine && !st_routine_is_standard(routine);
}

gboolean
st_rules_have_thresholds(const StRuleset *rules)
{
  return st_ruleset_routine(rules, ST_ROUTINE_THRESHOLDS) &&
         !st_rules_replace(rules, ST_ROUTINE_THRESHOLDS);
}
