/* Artillery. No round is called that could fall on the side's own men, however it scatters. */
#include "player/options.h"
#include "player/prospects.h"
#include "rules/artillery.h"
#include "rules/reinforcements.h"

/* What is left of a target's worth for each turn spent ranging, in which it may walk away. */
static const double patience = 0.75;

/* A place to fire at. What is the same for every gun is worked out once, when it is first asked. */
typedef struct {
  StPoint at;
  int waypoint; /* the nearest, or -1 */
  gboolean is_enemy, is_surveyed;
  const StTroop *spotter; /* the nearest who sees it and may call a gun, or NULL */
  double clearance;       /* from the side's nearest unit, or NAN */
  double blinding;        /* the gain from smoke there, or NAN */
  int settled;            /* as has_settled_target(), or -1 */
  const StType *gun;      /* for which `effect` holds, or NULL */
  double effect;
} Mark;

typedef struct {
  StOptions *options;
  const StBattle *battle;
  double radius;          /* of the impact area, the longer way */
  const StTerrain *smoke; /* NULL unless it is of any use */
  StTroops spotters;      /* who may call a gun now */
  Mark *marks;
  guint n_marks;

  /* The gun that is being thought of. */
  const StCounter *gun;
  const StGunRecord *shoot;
  const StTroop *own_eyes; /* itself, if it may fire with no spotter */
  double range;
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

static double
clearance_of(const Battery *battery, StPoint at)
{
  StTroops units = battery->options->situation->units;
  double least = INFINITY;

  for (guint i = 0; i < units.n; i++)
    least = MIN(least, st_distance(units.items[i]->place.at, at));
  return least - battery->radius - 0.1;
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

static Mark
mark_at(StPoint at, int waypoint)
{
  return (Mark){
      at, waypoint, .is_enemy = waypoint >= 0, .clearance = NAN, .blinding = NAN, .settled = -1};
}

/* It is enough to see the waypoint nearest to the mark. */
static const StTroop *
better_spotter(const Battery *battery, const Mark *mark, const StTroop *best, const StTroop *unit)
{
  return (!best || st_distance(unit->place.at, mark->at) < st_distance(best->place.at, mark->at)) &&
                 st_situation_sees_between(battery->options->situation, unit->waypoint,
                                           (guint)mark->waypoint)
             ? unit
             : best;
}

/* NULL also if the gun does not reach it. */
static const StTroop *
spotter_for(const Battery *battery, Mark *mark)
{
  if (st_distance(battery->gun->at, mark->at) > battery->range)
    return NULL;
  if (mark->waypoint < 0)
    mark->waypoint =
        (int)st_waypoints_nearest(battery->options->situation->analysis->waypoints, mark->at);
  for (guint i = 0; !mark->is_surveyed && i < battery->spotters.n; i++)
    mark->spotter = better_spotter(battery, mark, mark->spotter, battery->spotters.items[i]);
  mark->is_surveyed = TRUE;
  return battery->own_eyes ? better_spotter(battery, mark, mark->spotter, battery->own_eyes)
                           : mark->spotter;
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
plan_fresh_fire(const Battery *battery, Mark *mark, StAim aim, StOption *option)
{
  const StSituation *situation = battery->options->situation;
  const StType *gun = st_battle_type(battery->battle, battery->gun);

  if (isnan(mark->clearance))
    mark->clearance = clearance_of(battery, mark->at);
  if (mark->clearance <= 0 || mark->clearance <= greatest_error(battery->battle, &aim))
    return;
  if (mark->gun != gun)
    mark->effect = effect_at(battery, mark->at, FALSE);
  mark->gun = gun;
  if (mark->effect == 0)
    return;
  if (mark->settled < 0)
    mark->settled = has_settled_target(battery, mark->at);

  double gain = mark->effect;

  for (int turn = 0; turn < situation->turns_left - 1 && mark->settled &&
                     accuracy_of(battery, &aim) < situation->weights->accuracy;
       turn++) {
    option->mission = ST_MISSION_RANGING;
    gain *= patience;
    aim.rounds++;
  }
  option->gain = gain * accuracy_of(battery, &aim);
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
add_smoke(const Battery *battery, Mark *mark, const StTroop *spotter)
{
  const StSituation *situation = battery->options->situation;
  const StBattle *battle = battery->battle;

  if (isnan(mark->blinding)) {
    double radius = fmax(st_battle_metres(battle, battery->smoke->radius), 0);

    mark->blinding = 0;
    for (guint i = 0; i < situation->enemies.n; i++)
      if (st_distance(situation->enemies.items[i]->place.at, mark->at) <= radius)
        mark->blinding += gain_by_blinding(situation, situation->enemies.items[i]);
  }
  if (mark->blinding <= 0)
    return;

  double gain =
      mark->blinding * accuracy_of(battery, &(StAim){st_distance(spotter->place.at, mark->at), 0,
                                                     battery->gun->side->nation, battle->scale});

  st_options_add(battery->options,
                 (StOption){.does = ST_TRAIT_SCATTERS,
                            .gain = gain - (battery->gun->hip >= 0) * situation->weights->secrecy,
                            .actor = battery->gun,
                            .partner = spotter->counter,
                            .at = mark->at,
                            .mission = ST_MISSION_SMOKE});
}

static void
add_mission(const Battery *battery, Mark *mark, const StTroop *spotter)
{
  const StBattle *battle = battery->battle;
  const StGunRecord *shoot = battery->shoot;
  gboolean same = st_point_equal(mark->at, shoot->aim);
  StOption option = {.does = ST_TRAIT_SCATTERS,
                     .actor = battery->gun,
                     .partner = spotter->counter,
                     .at = mark->at,
                     .mission = ST_MISSION_EFFECT};

  if (!same || !is_firing_for_effect(battle, shoot))
    plan_fresh_fire(battery, mark,
                    (StAim){st_distance(spotter->place.at, mark->at), same ? shoot->rounds : 0,
                            battery->gun->side->nation, battle->scale},
                    &option);
  else if (clearance_of(battery, shoot->impact) > 0)
    /* It is sure to fall where it did, and holds the ground there for as long as it lasts. */
    option.gain = effect_at(battery, shoot->impact, TRUE) * 1.5;
  if (battery->gun->hip >= 0)
    option.gain -= battery->options->situation->weights->secrecy;
  st_options_add(battery->options, option);
}

static gboolean
may_spot(const StOptions *options, const StTroop *unit)
{
  return unit->state.status != ST_ROUTED && st_options_may_order(options, unit->counter);
}

/* Each enemy, and the point between each and its nearest neighbour. */
static void
survey(Battery *battery)
{
  const StSituation *situation = battery->options->situation;
  const StTerrain *smoke = situation->analysis->smoke;

  battery->radius = area_radius(battery->battle);
  battery->smoke = smoke && smoke->blocks_sight && situation->turns_left > 0 ? smoke : NULL;
  battery->marks = g_new(Mark, 2 * situation->enemies.n + 1);
  for (guint i = 0; i < situation->enemies.n; i++) {
    const StTroop *enemy = situation->enemies.items[i];
    StPoint between = ST_NOWHERE;
    double least = 1.8 * battery->radius;

    battery->marks[battery->n_marks++] = mark_at(enemy->place.at, (int)enemy->waypoint);
    for (guint j = 0; j < i; j++) {
      StPoint other = situation->enemies.items[j]->place.at;
      double apart =
          fabs(other.x - enemy->place.at.x) < least ? st_distance(enemy->place.at, other) : least;

      if (apart > battery->radius && apart < least) {
        least = apart;
        between = st_point_between(enemy->place.at, other, 0.5);
      }
    }
    if (st_point_is_set(between))
      battery->marks[battery->n_marks++] = mark_at(st_point_round(between), -1);
  }
}

/* At its present aim point, and at each mark. */
static void
add_missions_of(Battery *battery, const StCounter *gun)
{
  const StType *type = st_battle_type(battery->battle, gun);
  const StTroop *itself = st_situation_troop(battery->options->situation, gun), *spotter;

  battery->gun = gun;
  battery->shoot = &st_battle_counter_record(battery->battle, gun)->shoot;
  battery->own_eyes = st_counter_in_play(gun) && may_spot(battery->options, itself) ? itself : NULL;
  battery->range = type->off_table ? INFINITY : st_battle_metres(battery->battle, type->range);
  if (!battery->own_eyes && battery->spotters.n == 0)
    return;
  if (!battery->marks)
    survey(battery);

  Mark aim = mark_at(battery->shoot->aim, -1);

  if (st_point_is_set(aim.at) && (spotter = spotter_for(battery, &aim)))
    add_mission(battery, &aim, spotter);
  for (Mark *mark = battery->marks; mark < battery->marks + battery->n_marks; mark++) {
    if (!(spotter = spotter_for(battery, mark)))
      continue;
    if (battery->smoke && mark->is_enemy)
      add_smoke(battery, mark, spotter);
    if (!st_point_equal(mark->at, aim.at))
      add_mission(battery, mark, spotter);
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
  StSituation *situation = options->situation;
  const StType *active =
      options->active ? st_battle_type(situation->battle, options->active) : NULL;
  guint64 circumstances = situation->picture << 24 | (guint)situation->battle->turn;
  guint n_on_call = 0, n_options = options->list->len;

  if (options->active && !(active && (active->spotter || active->barrage > 0)))
    return;
  for (guint i = 0; i < situation->guns.n; i++) {
    const StTroop *gun = situation->guns.items[i];

    if (!is_on_call(situation->battle, gun->counter))
      continue;
    n_on_call++;
    if (st_counter_in_play(gun->counter) && may_spot(options, gun))
      circumstances = st_key_with_point(circumstances + i, gun->place.at);
  }
  if (n_on_call == 0)
    return;

  Battery battery = {options, situation->battle,
                     .spotters = {g_newa(StTroop *, situation->units.n + 1), 0}};

  for (guint i = 0; i < situation->units.n; i++) {
    StTroop *unit = situation->units.items[i];

    if (unit->type->spotter && may_spot(options, unit)) {
      battery.spotters.items[battery.spotters.n++] = unit;
      circumstances = st_key_with_point(circumstances + i, unit->place.at);
    }
  }
  /* Guns with no target wait for the enemy or an observer to move, or for the next turn. */
  if (circumstances == situation->silent_in)
    return;
  for (guint i = 0; i < situation->guns.n; i++)
    if (is_on_call(situation->battle, situation->guns.items[i]->counter))
      add_missions_of(&battery, situation->guns.items[i]->counter);
  if (options->list->len == n_options)
    situation->silent_in = circumstances;
  g_free(battery.marks);
}
