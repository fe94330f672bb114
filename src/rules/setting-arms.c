/* The range and firepower of a shot. */
#include "rules/setting.h"

#include "rules/action.h"

StInts
st_shot_hits_on(const StRuleset *rules, const StType *type)
{
  return type && type->hits_on.n > 0 ? type->hits_on : rules->to_hit->hits_on;
}

/* A walk through what one unit fires: the named weapon, or else its own arms and all that add. */
typedef struct {
  const StRuleset *rules;
  const StType *own, *named;
  const StWeapon *held;
} Arms;

static Arms
arms_of(const StSetting *setting, const StType *type, const StCounter *unit)
{
  const StType *named = st_setting_weapon(setting);
  const StWeapon *first = unit ? st_node_child(unit->piece, &st_weapon_element) : NULL;

  /* A question may name a weapon that nobody holds. */
  return (Arms){setting->rules, !named ? type : first ? NULL : named, named, first};
}

static const StType *
next_arm(Arms *arms)
{
  if (arms->own)
    return g_steal_pointer(&arms->own);
  while (arms->held) {
    const StType *type = st_ruleset_weapon_type(arms->rules, arms->held->type);

    arms->held = st_node_next_alike(arms->held);
    if (type && (arms->named ? type == arms->named
                             : !type->thrown && arms->rules->mechanisms->fire != ST_FIRE_TO_HIT))
      return type;
  }
  return NULL;
}

static Arms
own_arms(const StSetting *setting)
{
  const StType *type = st_setting_type(setting, ST_WHO_UNIT);

  return arms_of(setting, type ? type : setting->rules->infantry,
                 setting->parties[ST_WHO_UNIT].state);
}

static double
reach_of(const StSetting *setting, Arms arms)
{
  double reach = 0;

  for (const StType *arm; (arm = next_arm(&arms));)
    reach = MAX(reach, st_length_metres(arm->range, setting->scale));
  return reach;
}

double
st_setting_reach(const StSetting *setting)
{
  return reach_of(setting, own_arms(setting));
}

/* A shot from too far is one mistake, so it is worked out as if from the greatest range. */
static double
firepower_at(const StSetting *setting, Arms arms, double range)
{
  gboolean armoured = st_setting_target_is_armoured(setting);
  double total = 0;

  range = fmin(range, reach_of(setting, arms));
  for (const StType *arm; (arm = next_arm(&arms));)
    if (range < st_length_metres(arm->range, setting->scale) + 0.005)
      total += armoured ? arm->armour_firepower : arm->firepower;
  return total;
}

static double
own_firepower(const StSetting *setting, double range)
{
  double full = st_setting_number(setting, ST_FACT_FULL_FIGURES, ST_WHO_UNIT);
  double left = fmin(st_setting_number(setting, ST_FACT_FIGURES, ST_WHO_UNIT), full);

  return ceil(firepower_at(setting, own_arms(setting), range) * left / fmax(full, 1));
}

/* To the counter that was aimed at, whoever of its stack is hit. */
static double
range_of(const StSetting *setting)
{
  const StCounter *unit = setting->parties[ST_WHO_UNIT].placed;
  const StCounter *target =
      unit && setting->c && setting->c->order ? st_case_target(setting->c) : NULL;
  double range = target ? st_distance(unit->at, target->at) - setting->c->slack : NAN;

  return isnan(range) ? st_setting_number(setting, ST_FACT_RANGE, ST_WHO_UNIT) : range;
}

double
st_setting_firepower(const StSetting *setting)
{
  const StStep *order = setting->c ? setting->c->order : NULL;

  if (order && st_step_has(order, ST_TRAIT_SCATTERS)) {
    int barrage = st_setting_type(setting, ST_WHO_UNIT)->barrage;

    return order->mission == ST_MISSION_RANGING
               ? MIN(setting->rules->barrage->ranging_firepower, barrage)
               : barrage;
  }

  double total = own_firepower(setting, range_of(setting));

  for (guint i = 0; order && i < order->with.n; i++) {
    const StCounter *unit = st_battle_find(setting->c->battle, order->with.items[i]);
    StSetting other = *setting;

    other.parties[ST_WHO_UNIT] = (StParty){st_battle_type(setting->c->battle, unit), unit, unit};
    other.weapon = NULL;
    total += own_firepower(&other, range_of(&other));
  }
  return fmin(total, st_count_type.max);
}

/* The greatest of all that fires. */
double
st_setting_weapon_trait(const StSetting *setting, const StDeclaration *trait)
{
  Arms arms = own_arms(setting);
  double range = fmin(range_of(setting), reach_of(setting, arms)), best = NAN;

  for (const StType *arm; (arm = next_arm(&arms));)
    if (range < st_length_metres(arm->range, setting->scale) + 0.005)
      best = fmax(best, st_type_trait(arm, trait, setting->scale));
  return isnan(best) ? trait->value : best;
}
