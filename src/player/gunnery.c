/* Artillery. No round is called that could fall on the side's own men, however it scatters. */
#include "player/options.h"
#include "player/prospects.h"
#include "rules/artillery.h"
#include "rules/reinforcements.h"

/* What is left of a target's worth for each turn spent ranging, in which it may walk away. */
static const double patience = 0.75;

typedef struct {
  StOptions *options;
  const StBattle *battle;
  const StCounter *gun;
  const StGunRecord *shoot;
  double radius; /* of the impact area, the longer way */
} Battery;

static double
area_radius(const StBattle *battle)
{
  const StBarrageRules *rules = battle->rules->barrage;

  return fmax(st_battle_metres(battle, rules->area_length),
              st_battle_metres(battle, rules->area_width)) /
         2;
}

static double
greatest_error(const StBattle *battle, const StAim *aim)
{
  return st_scatter_most_steps(battle->rules, aim) *
         st_battle_metres(battle, battle->rules->barrage->step);
}

static gboolean
is_firing_for_effect(const StBattle *battle, const StGunRecord *shoot)
{
  return shoot->effect_turns > 0 && shoot->effect_turn >= battle->turn - 1;
}

double
st_gun_danger_radius(const StBattle *battle, const StCounter *gun)
{
  const StGunRecord *shoot = &st_battle_counter_record(battle, gun)->shoot;
  const StMap *map = st_scenario_map(battle->scenario);
  StAim aim = {map->width + map->height, shoot->rounds, gun->side->nation, battle->scale};

  return area_radius(battle) + (is_firing_for_effect(battle, shoot)
                                    ? st_distance(shoot->aim, shoot->impact)
                                    : greatest_error(battle, &aim));
}

/* The chance that the aim point ends up within the impact area. */
static double
accuracy_of(const Battery *battery, const StAim *aim)
{
  const StRuleset *rules = battery->battle->rules;
  double step = st_battle_metres(battery->battle, rules->barrage->step);
  int most = st_scatter_most_steps(rules, aim);
  double *known = &battery->options->situation->accuracies[MIN(most, ST_MOST_SCATTER_STEPS)];

  if (most * step <= battery->radius)
    return 1;
  if (*known == 0)
    *known = st_scatter_chance_within(rules, aim, (int)(battery->radius / step));
  return *known;
}

static gboolean
is_safe(const Battery *battery, StPoint at, double error)
{
  StTroops units = battery->options->situation->units;

  for (guint i = 0; i < units.n; i++)
    if (st_distance(units.items[i]->place.at, at) <= battery->radius + error + 0.1)
      return FALSE;
  return TRUE;
}

static double
effect_at(const Battery *battery, StPoint impact, gboolean later_turn)
{
  const StSituation *situation = battery->options->situation;
  double effect = 0;

  for (guint i = 0; i < situation->enemies.n; i++) {
    const StTroop *enemy = situation->enemies.items[i];

    if (st_distance(impact, enemy->place.at) > battery->radius ||
        st_impact_margin(battery->battle, impact, 0, enemy->place.at) > 0)
      continue;
    effect +=
        st_shell_loss(situation, st_battle_type(battery->battle, battery->gun), enemy, later_turn);
  }
  return effect;
}

/* The nearest that sees the point, or the waypoint nearest to it, and may call the gun. */
static const StTroop *
spotter_for(const Battery *battery, StPoint at, guint waypoint)
{
  const StSituation *situation = battery->options->situation;
  const StTroop *best = NULL;

  for (guint i = 0; i < situation->units.n; i++) {
    const StTroop *unit = situation->units.items[i];

    if ((unit->type->spotter || unit->counter == battery->gun) && unit->state.status != ST_ROUTED &&
        st_options_may_order(battery->options, unit->counter) &&
        (!best || st_distance(unit->place.at, at) < st_distance(best->place.at, at)) &&
        st_situation_sees_between(situation, unit->waypoint, waypoint))
      best = unit;
  }
  return best;
}

/* Whether an enemy there is likely to wait while the guns range in. */
static gboolean
has_settled_target(const Battery *battery, StPoint at)
{
  StTroops enemies = battery->options->situation->enemies;

  for (guint i = 0; i < enemies.n; i++) {
    const StTroop *enemy = enemies.items[i];

    if (st_distance(at, enemy->place.at) <= battery->radius &&
        (enemy->objective >= 0 || enemy->state.status == ST_PINNED ||
         (enemy->moved_in > 0 ? enemy->moved_in < battery->battle->turn - 1
                              : enemy->place.cover > 0 || battery->battle->turn > 1)))
      return TRUE;
  }
  return FALSE;
}

/* It ranges until it is sure enough of hitting, if there is time, and then fires for effect. */
static void
plan_fresh_fire(const Battery *battery, StAim aim, StOption *option)
{
  const StSituation *situation = battery->options->situation;
  double gain = effect_at(battery, option->at, FALSE);

  if (gain == 0 || !is_safe(battery, option->at, greatest_error(battery->battle, &aim)))
    return;
  for (int turn = 0; turn < situation->turns_left - 1 && has_settled_target(battery, option->at) &&
                     accuracy_of(battery, &aim) < situation->weights->accuracy;
       turn++) {
    option->mission = ST_MISSION_RANGING;
    gain *= patience;
    aim.rounds++;
  }
  option->gain = gain * accuracy_of(battery, &aim);
}

static gboolean
reaches(const Battery *battery, StPoint at)
{
  const StType *type = st_battle_type(battery->battle, battery->gun);

  return type->off_table ||
         !(st_distance(battery->gun->at, at) > st_battle_metres(battery->battle, type->range));
}

/* What the enemy could do to those who are still on their way, less what could be done to him. */
static double
gain_by_blinding(const StSituation *situation, const StTroop *enemy)
{
  double threat = 0, answer = 0;

  for (guint i = 0; i < situation->movers.n; i++) {
    const StTroop *mover = situation->movers.items[i];
    double distance = st_distance(mover->place.at, enemy->place.at);

    if (mover->counter->kind == ST_COUNTER_FAKE || mover->state.status == ST_ROUTED ||
        !st_situation_sees_between(situation, mover->waypoint, enemy->waypoint))
      continue;
    answer =
        fmax(answer, st_shot_loss(situation, mover, &mover->place, enemy, &enemy->place, distance));
    if (mover->assignment.costs && distance <= enemy->arms.range + mover->move &&
        st_distance(mover->place.at, mover->assignment.at) > mover->assignment.radius)
      threat = fmax(threat, enemy->real * st_shot_loss(situation, enemy, &enemy->place, mover,
                                                       &(StWaypoint){.level = mover->place.level,
                                                                     .relief = mover->place.relief},
                                                       MIN(distance, enemy->arms.range)));
  }
  return threat - answer;
}

/* Smoke hurts nobody, so it may fall anywhere. */
static void
add_smoke(const Battery *battery, const StTerrain *smoke, const StTroop *target)
{
  const StSituation *situation = battery->options->situation;
  const StBattle *battle = battery->battle;
  StPoint at = target->place.at;
  const StTroop *spotter = reaches(battery, at) ? spotter_for(battery, at, target->waypoint) : NULL;
  double gain = 0;

  if (!spotter)
    return;
  for (guint i = 0; i < situation->enemies.n; i++)
    if (st_distance(situation->enemies.items[i]->place.at, at) <=
        fmax(st_battle_metres(battle, smoke->radius), 0))
      gain += gain_by_blinding(situation, situation->enemies.items[i]);
  gain *= accuracy_of(battery, &(StAim){st_distance(spotter->place.at, at), 0,
                                        battery->gun->side->nation, battle->scale});
  st_options_add(battery->options,
                 (StOption){.kind = &st_artillery_step,
                            .gain = gain - (battery->gun->hip >= 0) * situation->weights->secrecy,
                            .actor = battery->gun,
                            .partner = spotter->counter,
                            .at = at,
                            .mission = ST_MISSION_SMOKE});
}

static void
add_mission(const Battery *battery, StPoint at, guint waypoint)
{
  const StBattle *battle = battery->battle;
  const StGunRecord *shoot = battery->shoot;
  gboolean same = st_point_equal(at, shoot->aim);

  if (!reaches(battery, at))
    return;

  const StTroop *spotter = spotter_for(battery, at, waypoint);

  if (!spotter)
    return;

  StOption option = {.kind = &st_artillery_step,
                     .actor = battery->gun,
                     .partner = spotter->counter,
                     .at = at,
                     .mission = ST_MISSION_EFFECT};

  if (!same || !is_firing_for_effect(battle, shoot))
    plan_fresh_fire(battery,
                    (StAim){st_distance(spotter->place.at, at), same ? shoot->rounds : 0,
                            battery->gun->side->nation, battle->scale},
                    &option);
  else if (is_safe(battery, shoot->impact, 0))
    /* It is sure to fall where it did, and holds the ground there for as long as it lasts. */
    option.gain = effect_at(battery, shoot->impact, TRUE) * 1.5;
  if (battery->gun->hip >= 0)
    option.gain -= battery->options->situation->weights->secrecy;
  st_options_add(battery->options, option);
}

/* Its present aim point, each enemy, and the point between each and its nearest neighbour. */
static void
add_missions_of(const Battery *battery)
{
  const StSituation *situation = battery->options->situation;
  const StWaypoints *waypoints = situation->analysis->waypoints;
  const StTerrain *smoke = st_ruleset_smoke(battery->battle->rules);
  StPoint aim = battery->shoot->aim;

  if (st_point_is_set(aim))
    add_mission(battery, aim, st_waypoints_nearest(waypoints, aim));
  for (guint i = 0; i < situation->enemies.n; i++) {
    const StTroop *enemy = situation->enemies.items[i];
    StPoint between = ST_NOWHERE;
    double least = 1.8 * battery->radius;

    if (smoke && smoke->blocks_sight && situation->turns_left > 0)
      add_smoke(battery, smoke, enemy);
    if (!st_point_equal(enemy->place.at, aim))
      add_mission(battery, enemy->place.at, enemy->waypoint);
    for (guint j = 0; j < i; j++) {
      StPoint other = situation->enemies.items[j]->place.at;
      double apart = st_distance(enemy->place.at, other);

      if (apart > battery->radius && apart < least) {
        least = apart;
        between = st_point_round(st_point_between(enemy->place.at, other, 0.5));
      }
    }
    if (st_point_is_set(between))
      add_mission(battery, between, st_waypoints_nearest(waypoints, between));
  }
}

static gboolean
is_on_call(const StBattle *battle, const StCounter *gun)
{
  const StCounterRecord *record = st_battle_counter_record(battle, gun);

  if (!record->type || record->type->barrage == 0 || gun->status >= ST_ROUTED ||
      record->turn.missions >= MIN(battle->rules->limits->missions, ST_MOST_REPEATS))
    return FALSE;
  return st_battle_has_arrived(battle, gun) &&
         (record->type->off_table || !st_battle_is_awaited(gun));
}

void
st_options_add_missions(StOptions *options)
{
  const StBattle *battle = options->situation->battle;

  if (!battle->rules->barrage)
    return;
  ST_EACH_COUNTER(gun, battle->position)
    if (gun->side == options->situation->side && is_on_call(battle, gun))
      add_missions_of(&(Battery){options, battle, gun,
                                 &st_battle_counter_record(battle, gun)->shoot,
                                 area_radius(battle)});
}
