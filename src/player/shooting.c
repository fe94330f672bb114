/* Direct fire, melee, spotting and snipers, and turning to meet them. */
#include "player/options.h"
#include "player/prospects.h"
#include "rules/fire.h"
#include "rules/reactions.h"
#include "rules/stance.h"

enum {
  PLACES_TRIED = 4, /* for a reaction, along the mover's path */
  LEAST_TURN = 30   /* degrees */
};

/* What it is worth to learn what a flag is. */
static const double knowledge = 0.6;

/* What a hidden unit gives up by attacking. It has nothing to wait for in the last turn. */
static double
secrecy_of(const StSituation *situation, const StTroop *unit)
{
  return unit->counter->hip >= 0 && situation->turns_left > 0 ? situation->weights->secrecy : 0;
}

/* A shot that it may take now is weighed with every fact, where a chart leaves some out. */
static StExpectation
expect_shot(const StSituation *situation, const StTroop *unit, const StTroop *enemy,
            double distance, StId weapon)
{
  const StChart *chart = &situation->analysis->charts[ST_ROUTINE_FIRE];
  StCase c = {.battle = situation->battle};

  if (!chart->reads_more || unit->state.status >= ST_ROUTED ||
      !st_point_equal(enemy->place.at, enemy->counter->at))
    return st_shot_expected(situation, unit, &unit->place, enemy, &enemy->place, distance);

  StSetting setting = st_troops_setting(&c, unit, enemy);

  setting.weapon = weapon;
  return st_expect(&setting, chart->routine);
}

/* An enemy who is close enough to charge comes before a richer target far off. */
static double
urgency_of(const StSituation *situation, const StTroop *enemy, double distance)
{
  double charge = enemy->move + situation->melee_reach;

  return enemy->state.status != ST_ROUTED && distance < charge ? 1 + 2.5 * (1 - distance / charge)
                                                               : 1;
}

/* He is in range and in sight. */
static StOption
shot_at(const StSituation *situation, const StTroop *unit, const StTroop *enemy, double distance)
{
  StOption shot = {ST_TRAIT_DIRECT_FIRE, 0, .actor = unit->counter, .target = enemy->counter};

  if (!st_arms_at(&unit->arms, distance))
    return shot;
  shot.weapon = st_arms_at(&unit->arms, distance)->weapon[!!enemy->type->armoured];

  StExpectation expected = expect_shot(situation, unit, enemy, distance, shot.weapon);

  if (expected.chance == 0)
    return shot;
  shot.partner = unit->director;
  shot.gain = expected.harm * enemy->worth * enemy->real * urgency_of(situation, enemy, distance) -
              expected.own_harm * unit->worth - secrecy_of(situation, unit);
  if (st_situation_is_flag(situation, enemy->counter))
    shot.gain += knowledge / 2 * expected.chance - secrecy_of(situation, unit);
  return shot;
}

/* A bit for each enemy that it may attack or spot. Those that are 64 apart share theirs. */
static guint64
find_targets(const StSituation *situation, const StTroop *unit)
{
  guint64 targets = 0;

  for (guint i = 0; i < situation->enemies.n; i++) {
    const StTroop *enemy = situation->enemies.items[i];
    double distance = st_distance(unit->place.at, enemy->place.at);

    if (distance <= situation->melee_reach ||
        (!st_situation_knows_hidden(situation, enemy, unit) &&
         (st_situation_is_flag(situation, enemy->counter) ||
          (distance <= unit->arms.range && st_situation_sees(situation, unit, enemy)))))
      targets |= G_GUINT64_CONSTANT(1) << i % 64;
  }
  return targets;
}

static void
add_attacks_on(StOptions *options, const StTroop *unit, StTroop *enemy, StOption *spot)
{
  const StSituation *situation = options->situation;
  double distance = st_distance(unit->place.at, enemy->place.at);

  if (distance <= unit->arms.range && st_situation_sees(situation, unit, enemy))
    st_options_add(options, shot_at(situation, unit, enemy, distance));
  if (distance <= situation->melee_reach && unit->state.status == ST_FRESH)
    st_options_add(options, (StOption){ST_TRAIT_MUTUAL,
                                       st_melee_gain(situation, unit, enemy) *
                                               urgency_of(situation, enemy, distance) -
                                           secrecy_of(situation, unit),
                                       .actor = unit->counter, .target = enemy->counter});
  if (st_situation_is_flag(situation, enemy->counter) && situation->turns_left > 0) {
    double gain = knowledge * st_spotting_chance(situation, unit, enemy, distance);

    if (gain > spot->gain && st_situation_sees(situation, unit, enemy))
      *spot = (StOption){ST_TRAIT_LOOKS, gain, .actor = unit->counter, .target = enemy->counter};
  }
}

static void
add_attacks_by(StOptions *options, StTroop *unit)
{
  const StSituation *situation = options->situation;
  gboolean knows_targets = unit->targets_in == situation->picture;

  if ((knows_targets && unit->targets == 0) || unit->counter->status == ST_ROUTED ||
      st_options_attacks_left(options, unit->counter) <= 0)
    return;
  if (!knows_targets)
    unit->targets = find_targets(situation, unit);
  unit->targets_in = situation->picture;

  StOption spot = {0};

  for (guint64 left = unit->targets; left != 0; left &= left - 1)
    for (guint i = (guint)__builtin_ctzll(left); i < situation->enemies.n; i += 64)
      add_attacks_on(options, unit, situation->enemies.items[i], &spot);
  st_options_add(options, spot);
}

void
st_options_add_attacks(StOptions *options)
{
  StTroops units = options->situation->units;

  for (guint i = 0; i < units.n; i++)
    if (!options->active || units.items[i]->counter == options->active)
      add_attacks_by(options, units.items[i]);
}

/* What the next shots each way may come to if it has that facing. */
static double
value_of_facing(const StSituation *situation, const StTroop *unit, int facing)
{
  const StRoutine *fire = situation->analysis->charts[ST_ROUTINE_FIRE].routine;
  StCase c = {.battle = situation->battle};
  double best = 0, danger = 0;

  for (guint i = 0; i < situation->enemies.n; i++) {
    const StTroop *enemy = situation->enemies.items[i];
    double distance = st_distance(unit->place.at, enemy->place.at);
    StSetting out = st_troops_setting(&c, unit, enemy), in = st_troops_setting(&c, enemy, unit);
    StGiven own = {ST_FACT_ANGLE, ST_WHO_UNIT,
                   st_angle_between(facing, unit->place.at, enemy->place.at), NULL};
    StGiven his = {ST_FACT_ANGLE, ST_WHO_TARGET, own.value, NULL};

    if (distance > MAX(unit->arms.range, enemy->arms.range) ||
        !st_situation_sees(situation, unit, enemy))
      continue;
    out.given = &own;
    in.given = &his;
    out.n_given = in.n_given = 1;
    if (distance <= unit->arms.range)
      best = fmax(best, st_expect(&out, fire).harm * enemy->worth * enemy->real);
    if (distance <= enemy->arms.range && enemy->counter->kind == ST_COUNTER_UNIT &&
        enemy->state.status != ST_ROUTED)
      danger += st_expect(&in, fire).harm * unit->worth;
  }
  return best - danger;
}

/* To the nearest enemy in sight. It stays turned, so that pays in later turns too. */
static void
add_facing(StOptions *options, const StTroop *unit)
{
  const StSituation *situation = options->situation;
  const StTroop *nearest = NULL;

  for (guint i = 0; i < situation->enemies.n; i++) {
    const StTroop *enemy = situation->enemies.items[i];

    if ((!nearest || st_distance(unit->place.at, enemy->place.at) <
                         st_distance(unit->place.at, nearest->place.at)) &&
        enemy->state.status != ST_ROUTED && st_situation_sees(situation, unit, enemy))
      nearest = enemy;
  }
  if (!nearest || st_angle_off(situation->battle, unit->counter, nearest->place.at) < LEAST_TURN)
    return;

  double gain =
      value_of_facing(situation, unit, st_facing_towards(unit->place.at, nearest->place.at)) -
      value_of_facing(situation, unit, unit->counter->facing);

  st_options_add(options, (StOption){ST_TRAIT_TURNS, gain * (2 + MIN(situation->turns_left, 2)),
                                     .actor = unit->counter, .at = nearest->place.at});
}

void
st_options_add_facings(StOptions *options)
{
  const StSituation *situation = options->situation;

  for (guint i = 0;
       situation->analysis->charts[ST_ROUTINE_FIRE].reads_facing && i < situation->units.n; i++) {
    const StTroop *unit = situation->units.items[i];

    if (st_type_has_facing(unit->type) && unit->counter->hip < 0 &&
        unit->state.status == ST_FRESH && st_options_may_order(options, unit->counter) &&
        st_options_moves_left(options, unit->counter) > 0)
      add_facing(options, unit);
  }
}

static void
add_reaction(StOptions *options, const StTroop *unit, const StTroop *enemy, double distance)
{
  StOption shot = shot_at(options->situation, unit, enemy, distance);

  shot.reacts = TRUE;
  shot.at = enemy->place.at;
  st_options_add(options, shot);
}

/* On the way, the nearest waypoints stand for both places, since their sight lines are known. */
static void
add_reactions_at(StOptions *options, StTroops watchers, const StTroop *enemy, StPoint at)
{
  const StSituation *situation = options->situation;
  int waypoint = -1;
  StTroop passing;

  passing.counter = NULL;
  for (guint i = 0; i < watchers.n; i++) {
    const StTroop *unit = watchers.items[i];
    double distance = st_distance(unit->place.at, at);

    if (distance > unit->arms.range)
      continue;
    if (waypoint < 0)
      waypoint = (int)st_waypoints_nearest(situation->analysis->waypoints, at);
    /* From upstairs it may see more, and the rules will say. */
    if (unit->storey <= 1 && !st_situation_sees_between(situation, unit->waypoint, (guint)waypoint))
      continue;
    if (!passing.counter) {
      passing = *enemy;
      passing.place = st_situation_place(situation, (guint)waypoint);
      passing.place.at = at;
      passing.place.cover = st_battle_cover(situation->battle, at);
    }
    add_reaction(options, unit, &passing, distance);
  }
}

static void
add_reactions_to(StOptions *options, const StTroop *enemy)
{
  const StSituation *situation = options->situation;
  StTroops watchers = {g_newa(StTroop *, situation->units.n + 1), 0};
  double way = st_path_length_from(situation->battle->move.from, situation->battle->move.path);

  for (guint i = 0; i < situation->units.n; i++) {
    StTroop *unit = situation->units.items[i];
    double distance = st_distance(unit->place.at, enemy->place.at);

    if (distance > unit->arms.range + way || unit->state.status == ST_ROUTED ||
        !st_may_react(situation->battle, unit->counter))
      continue;
    watchers.items[watchers.n++] = unit;
    if (distance <= unit->arms.range && st_situation_sees(situation, unit, enemy))
      add_reaction(options, unit, enemy, distance);
  }
  if (watchers.n == 0)
    return;

  g_auto(StPath) places = st_reaction_dup_places(situation->battle, enemy->counter, PLACES_TRIED);

  for (guint i = 1; i < places.n; i++)
    add_reactions_at(options, watchers, enemy, places.points[i]);
}

void
st_options_add_reactions(StOptions *options)
{
  const StBattle *battle = options->situation->battle;
  const StCounter *mover = st_battle_find(battle, battle->move.counter);
  StTroops enemies = options->situation->enemies;

  /* A unit carries nobody who shows. */
  if (mover && mover->kind == ST_COUNTER_UNIT) {
    if (st_counter_shows(mover))
      add_reactions_to(options, st_situation_troop(options->situation, mover));
    return;
  }
  for (guint i = 0; i < enemies.n; i++)
    if (st_has_just_moved(battle, enemies.items[i]->counter))
      add_reactions_to(options, enemies.items[i]);
}

void
st_options_add_sniping(StOptions *options)
{
  StTroops enemies = options->situation->enemies;

  for (guint i = 0; i < enemies.n; i++) {
    const StTroop *enemy = enemies.items[i];

    if (!enemy->type->armoured)
      st_options_add(options,
                     (StOption){.does = ST_TRAIT_PICKS_VICTIM,
                                .gain = enemy->worth * enemy->real *
                                        ((enemy->type->single ? 1.5 : 0.8) - enemy->damage),
                                .target = enemy->counter});
  }
}

double
st_reaction_prospect(const StSituation *situation, int *targets)
{
  double best = 0;

  *targets = 0;
  for (guint i = 0; i < situation->enemies.n; i++) {
    StTroop *enemy = situation->enemies.items[i];
    double most = 0;

    /* One that holds an objective is not likely to leave it. */
    for (guint j = 0;
         enemy->state.status == ST_FRESH && enemy->objective < 0 && j < situation->units.n; j++) {
      const StTroop *unit = situation->units.items[j];
      double distance = st_distance(unit->place.at, enemy->place.at) - enemy->move;

      most =
          fmax(most,
               st_shot_loss(situation, unit, &unit->place, enemy,
                            &(StWaypoint){.level = unit->place.level, .relief = unit->place.relief},
                            distance));
    }
    *targets += most > 0;
    best = MAX(best, most);
  }
  /* The enemy may not move, or may keep to cover. */
  return best * 0.5;
}
