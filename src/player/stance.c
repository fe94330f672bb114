#include "player/stance.h"

/* Gains for where a counter stands, whatever the enemy is seen to do. */
static const double per_cover = 0.28, with_leader = 0.11, in_stack = -0.45, in_huddle = -0.06,
                    noise_weight = 0.08;

/* What it costs the side when its own men walk into the way of its guns, which must then stop. */
static const double masking_guns = -1.2;

static void
add_circle(StStance *stance, StPoint at, double radius, double gain)
{
  const StTroop *mover = stance->mover;

  if (stance->n_circles == ST_STANCE_CIRCLES ||
      st_distance(at, mover->place.at) > radius + mover->stride)
    return;
  stance->circles[stance->n_circles++] = (StCircle){at, radius * radius, gain};
  stance->most_from_circles += MAX(gain, 0);
}

static void
add_shellfire(StStance *stance)
{
  const StSituation *situation = stance->situation;
  const StBattle *battle = situation->battle;

  for (guint i = 0;
       situation->has_guns && situation->turns_left > 1 && i < battle->counter_records->len; i++) {
    const StCounterRecord *record = &g_array_index(battle->counter_records, StCounterRecord, i);
    const StCounter *gun = &battle->position->counters[i];

    if (record->shoot.effect_turn == battle->turn && gun->side == situation->side &&
        st_point_is_set(record->shoot.aim))
      add_circle(stance, record->shoot.aim, st_gun_danger_radius(battle, gun) + 1, masking_guns);
  }
  for (guint i = 0; i < ST_KEPT_SHELLS; i++)
    if (situation->shells[i].turn > 0 && situation->shells[i].turn >= battle->turn - 1)
      add_circle(stance, situation->shells[i].at,
                 st_battle_metres(battle, battle->rules->barrage->area_length) * 0.6,
                 -0.15 * stance->caution * stance->mover->worth);
}

static void
add_friends(StStance *stance)
{
  const StSituation *situation = stance->situation;
  const StTroop *mover = stance->mover;
  gboolean led = mover->type->leader || situation->leader_range == 0;

  for (guint i = 0; i < situation->units.n; i++) {
    const StTroop *friend = situation->units.items[i];

    if (friend == mover ||
        friend->counter->hip == (int)st_counter_index(situation->battle->position, mover->counter))
      continue;
    if (mover->type->leader && !friend->type->leader && situation->leader_range > 0)
      add_circle(stance, friend->place.at, situation->leader_range,
                 with_leader + 0.5 * friend->damage * friend->worth);
    if (!led && friend->type->leader && friend->state.status != ST_ROUTED)
      add_circle(stance, friend->place.at, situation->leader_range,
                 with_leader + 0.5 * mover->damage * mover->worth);
  }
  for (guint i = 0; i < situation->movers.n; i++) {
    const StTroop *friend = situation->movers.items[i];

    if (friend == mover)
      continue;
    add_circle(stance, friend->place.at, situation->stack_reach, in_stack);
    if (situation->battle->rules->barrage)
      add_circle(stance, friend->place.at, 3 * situation->stack_reach, in_huddle);
  }
}

/* No less than any shot that it has at the enemy from `nearest` metres or more. */
static double
best_shot_at(const StStance *stance, StTroop *enemy, double nearest)
{
  const StSituation *situation = stance->situation;
  const StWaypoint above = {.level = INFINITY};

  return st_situation_loss(
      situation, enemy,
      MAX(st_situation_column(situation, stance->mover, &above, enemy, &enemy->place, nearest),
          st_situation_column(situation, stance->mover, &enemy->place, enemy, &enemy->place,
                              nearest)));
}

static void
add_rival(StStance *stance, StTroop *enemy)
{
  const StTroop *mover = stance->mover;
  double reach = stance->situation->melee_reach;
  StRival rival = {.enemy = enemy, .distance = st_distance(mover->place.at, enemy->place.at)};
  double nearest = rival.distance - mover->stride;
  guint slot = stance->n_rivals;

  if (stance->view == 0 &&
      nearest > MAX(MAX(enemy->arms.range, reach) + enemy->move, mover->arms.range))
    return;
  rival.best_shot = best_shot_at(stance, enemy, nearest);
  if (nearest <= reach + enemy->move) {
    rival.melee_gain = stance->may_charge && nearest <= reach ? st_melee_gain(mover, enemy) : 0;
    rival.melee_loss =
        enemy->state.status == ST_FRESH ? st_melee_gain(enemy, mover) * enemy->real : 0;
  }
  if (slot == ST_STANCE_RIVALS) {
    for (guint i = slot = 0; i < ST_STANCE_RIVALS; i++)
      slot = stance->rivals[i].distance > stance->rivals[slot].distance ? i : slot;
    if (stance->rivals[slot].distance <= rival.distance)
      return;
  } else {
    stance->n_rivals++;
  }
  stance->rivals[slot] = rival;
  stance->most_from_rivals =
      fmax(stance->most_from_rivals,
           stance->view + stance->aggression * MAX(rival.best_shot, rival.melee_gain));
}

void
st_stance_init(StStance *stance, const StOptions *options, StTroop *mover)
{
  const StSituation *situation = options->situation;
  const StCounter *first =
      st_position_next_under(situation->battle->position, mover->counter, NULL);
  gboolean strikes =
      options->budget > 1 && st_options_attacks_left(options, first ? first : mover->counter) > 0;

  stance->situation = situation;
  stance->mover = mover;
  stance->aggression = (strikes ? 1.35 : 0) + (situation->turns_left > 0 ? 0.4 : 0);
  stance->caution =
      situation->habits->caution * (mover->counter->kind == ST_COUNTER_UNIT ? 1 : 0.8);
  /* The game ends before the enemy can do more than react. */
  if (st_situation_has_last_word(situation))
    stance->caution = 0;
  /* It gains nothing by standing its ground, and cannot rally while it is being shot at. */
  stance->caution *= mover->state.status == ST_ROUTED ? 2 : 1;
  stance->exposure = situation->battle->sequence == &st_command_points_sequence ? 0.32 : 0;
  stance->view = situation->has_guns && mover->type->spotter && !mover->type->leader ? 1 : 0;
  stance->may_charge = strikes && mover->state.status == ST_FRESH && mover->type->melee_power > 0 &&
                       mover->counter->kind != ST_COUNTER_FAKE;
  stance->noise_seed =
      situation->noise_seed + st_counter_index(situation->battle->position, mover->counter);
  stance->n_rivals = stance->n_circles = 0;
  stance->most_from_circles = stance->most_from_rivals = 0;
  if (situation->battle->rules->barrage)
    add_shellfire(stance);
  add_friends(stance);
  for (guint i = 0; i < situation->enemies.n; i++)
    add_rival(stance, situation->enemies.items[i]);
}

/* From 0 to 1, and the same all through a game, so that games differ but no counter dithers. */
static double
noise_at(const StStance *stance, guint waypoint)
{
  guint64 mix = (stance->noise_seed * 4099 + waypoint) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);

  return (double)(((mix ^ mix >> 29) * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9)) >> 54) / 1024;
}

static double
ground_value(const StStance *stance, const StWaypoint *place, guint waypoint)
{
  const StAssignment *assignment = &stance->mover->assignment;
  double value = noise_weight * noise_at(stance, waypoint) +
                 (stance->situation->analysis->fire.to_hit ? 0 : per_cover * MIN(place->cover, 4));

  if (!assignment->costs)
    return value;

  double distance = st_distance(place->at, assignment->at);

  if (distance <= assignment->radius)
    return value + assignment->on_arrival;
  /* The costs lead only as far as a district, and the last of the way is as the crow flies. */
  return value - assignment->per_move *
                     (assignment->costs[waypoint] +
                      (assignment->radius > 0 ? 0 : 0.3 * distance / stance->mover->move));
}

static double
circles_value(const StStance *stance, StPoint at)
{
  double value = 0;

  for (guint i = 0; i < stance->n_circles; i++) {
    const StCircle *circle = &stance->circles[i];
    double dx = at.x - circle->at.x, dy = at.y - circle->at.y;

    value += circle->gain * (dx * dx + dy * dy <= circle->square);
  }
  return value;
}

/* Its best attack from there, and for an observer the enemies in view. */
static double
prospect_from(const StStance *stance, const StWaypoint *place, guint waypoint)
{
  const StSituation *situation = stance->situation;
  double best = 0, seen = 0;

  for (guint i = 0; i < stance->n_rivals; i++) {
    const StRival *rival = &stance->rivals[i];
    StTroop *enemy = rival->enemy;

    if (stance->view > 0 && st_map_analysis_sees(situation->analysis, enemy->waypoint, waypoint))
      seen += enemy->real;
    if (MAX(rival->best_shot, rival->melee_gain) <= best)
      continue;

    double distance = st_distance(place->at, enemy->place.at);

    if (distance <= situation->melee_reach)
      best = MAX(best, rival->melee_gain);
    if (distance <= stance->mover->arms.range &&
        st_map_analysis_sees(situation->analysis, enemy->waypoint, waypoint)) {
      double shot = st_situation_loss(
          situation, enemy,
          st_situation_column(situation, stance->mover, place, enemy, &enemy->place, distance));

      best = MAX(best, shot);
    }
  }
  return stance->aggression * best + stance->view * seen / (1 + seen);
}

static double
danger_at(const StStance *stance, const StWaypoint *place, guint waypoint)
{
  const StSituation *situation = stance->situation;
  double danger = 0;

  for (guint i = 0; i < stance->n_rivals; i++) {
    const StRival *rival = &stance->rivals[i];
    const StTroop *enemy = rival->enemy;
    double distance = st_distance(place->at, enemy->place.at), range = enemy->arms.range, fire = 0;
    double melee = distance <= situation->melee_reach + enemy->move ? rival->melee_loss * 0.6 : 0;

    /* An enemy that must move to get in range is less of a threat. */
    if (distance <= range + enemy->move &&
        st_map_analysis_sees(situation->analysis, enemy->waypoint, waypoint))
      fire = st_situation_loss(situation, stance->mover,
                               st_situation_column(situation, enemy, &enemy->place, stance->mover,
                                                   place, MIN(distance, range))) *
             enemy->real * (distance <= range ? 1 : 0.38);
    danger += MAX(melee, fire);
  }
  /* It can be lost only once. */
  return danger / (1 + danger / stance->mover->worth);
}

double
st_stance_value_here(const StStance *stance)
{
  const StWaypoint *place = &stance->mover->place;
  guint waypoint = stance->mover->waypoint;

  return ground_value(stance, place, waypoint) + circles_value(stance, place->at) +
         prospect_from(stance, place, waypoint) -
         stance->caution * danger_at(stance, place, waypoint);
}

/* Most of a game's time goes here, so the dearer terms come last and are often not needed. */
double
st_stance_value_at(const StStance *stance, guint waypoint, double floor)
{
  const StWaypoint *place = &stance->situation->analysis->waypoints->items[waypoint];
  double value = ground_value(stance, place, waypoint);

  if (value + stance->most_from_rivals + stance->most_from_circles < floor)
    return -INFINITY;
  value += prospect_from(stance, place, waypoint);
  if (value + stance->most_from_circles < floor)
    return -INFINITY;
  value -= (stance->caution + stance->exposure) * danger_at(stance, place, waypoint);
  return value + stance->most_from_circles < floor ? -INFINITY
                                                   : value + circles_value(stance, place->at);
}
