/* Direct fire, melee, spotting and snipers. */
#include "player/options.h"
#include "player/prospects.h"
#include "rules/fire.h"
#include "rules/reactions.h"

/* For a reaction, along the mover's path. */
enum {
  PLACES_TRIED = 4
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

static StOption
shot_at(const StSituation *situation, const StTroop *unit, StTroop *enemy, double distance)
{
  StOption shot = {&st_fire_step, 0, .actor = unit->counter, .target = enemy->counter};

  if (!st_arms_at(&unit->arms, distance) || !st_situation_sees(situation, unit, enemy))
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

static void
keep_better(StOption *best, StOption other)
{
  if (other.gain > best->gain)
    *best = other;
}

static void
add_attacks_by(StOptions *options, const StTroop *unit)
{
  const StSituation *situation = options->situation;
  StOption spot = {0};

  for (guint i = 0; i < situation->enemies.n; i++) {
    StTroop *enemy = situation->enemies.items[i];
    double distance = st_distance(unit->place.at, enemy->place.at);
    gboolean flag = st_situation_is_flag(situation, enemy->counter);

    if (distance > situation->melee_reach && st_situation_knows_hidden(situation, enemy, unit))
      continue;
    if (distance <= unit->arms.range)
      st_options_add(options, shot_at(situation, unit, enemy, distance));
    if (distance <= situation->melee_reach && unit->state.status == ST_FRESH)
      st_options_add(options, (StOption){&st_melee_step,
                                         st_melee_gain(situation, unit, enemy) *
                                                 urgency_of(situation, enemy, distance) -
                                             secrecy_of(situation, unit),
                                         .actor = unit->counter, .target = enemy->counter});
    if (flag && situation->turns_left > 0) {
      double gain = knowledge * st_spotting_chance(situation, unit, enemy, distance);

      if (gain > spot.gain && st_situation_sees(situation, unit, enemy))
        keep_better(&spot, (StOption){&st_spot_step, gain, .actor = unit->counter,
                                      .target = enemy->counter});
    }
  }
  st_options_add(options, spot);
}

void
st_options_add_attacks(StOptions *options)
{
  StTroops units = options->situation->units;

  for (guint i = 0; i < units.n; i++) {
    const StCounter *unit = units.items[i]->counter;

    if (unit->status != ST_ROUTED && (!options->active || unit == options->active) &&
        st_options_attacks_left(options, unit) > 0)
      add_attacks_by(options, units.items[i]);
  }
}

static void
add_reactions_at(StOptions *options, StTroop *enemy)
{
  const StSituation *situation = options->situation;

  for (guint i = 0; i < situation->units.n; i++) {
    const StTroop *unit = situation->units.items[i];
    double distance = st_distance(unit->place.at, enemy->place.at);

    if (distance > unit->arms.range || !st_may_react(situation->battle, unit->counter))
      continue;

    StOption shot = shot_at(situation, unit, enemy, distance);

    shot.reacts = TRUE;
    shot.at = enemy->place.at;
    st_options_add(options, shot);
  }
}

/* On the way, the nearest waypoint stands for the mover's place, since its sight lines are known.
 */
static void
add_reactions_to(StOptions *options, StTroop *enemy)
{
  const StWaypoints *waypoints = options->situation->analysis->waypoints;
  StPath places = st_reaction_dup_places(options->situation->battle, enemy->counter, PLACES_TRIED);
  StTroop passing = *enemy;

  add_reactions_at(options, enemy);
  passing.on_waypoint = TRUE;
  for (guint i = 1; i < places.n; i++) {
    passing.waypoint = st_waypoints_nearest(waypoints, places.points[i]);
    passing.place = waypoints->items[passing.waypoint];
    passing.place.at = places.points[i];
    passing.place.cover = st_battle_cover(options->situation->battle, places.points[i]);
    add_reactions_at(options, &passing);
  }
  st_path_clear(&places);
}

void
st_options_add_reactions(StOptions *options)
{
  StTroops enemies = options->situation->enemies;

  for (guint i = 0; i < enemies.n; i++)
    if (st_has_just_moved(options->situation->battle, enemies.items[i]->counter))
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
                     (StOption){.kind = &st_sniper_step,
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
