#include "player/evaluator.h"

#include "player/prospects.h"

/* Gains for where a counter stands, whatever the enemy is seen to do. */
static const double in_stack = -0.45, in_huddle = -0.06, noise_weight = 0.08;

/* What it costs the side when its own men walk into the way of its guns, which must then stop. */
static const double masking_guns = -1.2;

/* For each point of cover that it gives up to stand right under the enemy's nose. */
static const double rashness = 2;

static void
add_circle(StEvaluator *evaluator, StPoint at, double radius, double gain)
{
  const StTroop *mover = evaluator->mover;

  if (evaluator->n_circles == ST_EVALUATOR_CIRCLES ||
      st_distance(at, mover->place.at) > radius + mover->stride)
    return;
  evaluator->circles[evaluator->n_circles++] = (StCircle){at, radius * radius, gain};
  evaluator->most_from_circles += MAX(gain, 0);
}

static void
add_shellfire(StEvaluator *evaluator)
{
  const StSituation *situation = evaluator->situation;
  const StBattle *battle = situation->battle;

  for (guint i = 0;
       situation->has_guns && situation->turns_left > 1 && i < battle->counter_records->len; i++) {
    const StCounterRecord *record = &g_array_index(battle->counter_records, StCounterRecord, i);
    const StCounter *gun = &battle->position->counters[i];

    if (record->shoot.effect_turn == battle->turn && gun->side == situation->side &&
        st_point_is_set(record->shoot.aim))
      add_circle(evaluator, record->shoot.aim, st_gun_danger_radius(battle, gun) + 1, masking_guns);
  }
  for (guint i = 0; i < ST_KEPT_SHELLS; i++)
    if (situation->shells[i].turn > 0 && situation->shells[i].turn >= battle->turn - 1)
      add_circle(evaluator, situation->shells[i].at,
                 st_battle_metres(battle, battle->rules->barrage->area_length) * 0.6,
                 -0.15 * evaluator->caution * evaluator->mover->worth);
}

static void
add_friends(StEvaluator *evaluator)
{
  const StSituation *situation = evaluator->situation;
  const StTroop *mover = evaluator->mover;
  gboolean led = mover->type->leader || situation->leader_range == 0;

  for (guint i = 0; i < situation->units.n; i++) {
    const StTroop *friend = situation->units.items[i];

    if (friend == mover ||
        friend->counter->hip == (int)st_counter_index(situation->battle->position, mover->counter))
      continue;
    if (mover->type->leader && !friend->type->leader && situation->leader_range > 0)
      add_circle(evaluator, friend->place.at, situation->leader_range,
                 situation->weights->company + 0.5 * friend->damage * friend->worth);
    if (!led && friend->type->leader && friend->state.status != ST_ROUTED)
      add_circle(evaluator, friend->place.at, situation->leader_range,
                 situation->weights->company + 0.5 * mover->damage * mover->worth);
  }
  for (guint i = 0; i < situation->movers.n; i++) {
    const StTroop *friend = situation->movers.items[i];

    if (friend == mover)
      continue;
    add_circle(evaluator, friend->place.at, situation->stack_reach, in_stack);
    if (situation->battle->rules->barrage)
      add_circle(evaluator, friend->place.at, 3 * situation->stack_reach, in_huddle);
  }
}

/* No less than any shot that it has at the enemy from `nearest` metres or more. */
static double
best_shot_at(const StEvaluator *evaluator, StTroop *enemy, double nearest)
{
  const StSituation *situation = evaluator->situation;
  const StWaypoint above = {.level = INFINITY};

  return fmax(
      st_shot_loss(situation, evaluator->mover, &above, enemy, &enemy->place, nearest),
      st_shot_loss(situation, evaluator->mover, &enemy->place, enemy, &enemy->place, nearest));
}

static void
add_opponent(StEvaluator *evaluator, StTroop *enemy)
{
  const StTroop *mover = evaluator->mover;
  double reach = evaluator->situation->melee_reach;
  StOpponent opponent = {.enemy = enemy, .distance = st_distance(mover->place.at, enemy->place.at)};
  double nearest = opponent.distance - mover->stride;
  guint slot = evaluator->n_opponents;

  if (evaluator->view == 0 &&
      nearest > MAX(MAX(enemy->arms.range, reach) + enemy->move, mover->arms.range))
    return;
  opponent.best_shot = best_shot_at(evaluator, enemy, nearest);
  if (nearest <= reach + enemy->move) {
    opponent.melee_gain = evaluator->may_charge && nearest <= reach
                              ? st_melee_gain(evaluator->situation, mover, enemy)
                              : 0;
    opponent.melee_loss = enemy->state.status == ST_FRESH
                              ? st_melee_gain(evaluator->situation, enemy, mover) * enemy->real
                              : 0;
  }
  if (slot == ST_EVALUATOR_OPPONENTS) {
    for (guint i = slot = 0; i < ST_EVALUATOR_OPPONENTS; i++)
      slot = evaluator->opponents[i].distance > evaluator->opponents[slot].distance ? i : slot;
    if (evaluator->opponents[slot].distance <= opponent.distance)
      return;
  } else {
    evaluator->n_opponents++;
  }
  evaluator->opponents[slot] = opponent;
  evaluator->most_from_opponents =
      fmax(evaluator->most_from_opponents,
           evaluator->view + evaluator->aggression * MAX(opponent.best_shot, opponent.melee_gain));
}

void
st_evaluator_init(StEvaluator *evaluator, const StOptions *options, StTroop *mover)
{
  const StSituation *situation = options->situation;
  const StCounter *first =
      st_position_next_under(situation->battle->position, mover->counter, NULL);
  gboolean strikes =
      options->budget > 1 && st_options_attacks_left(options, first ? first : mover->counter) > 0;

  evaluator->situation = situation;
  evaluator->mover = mover;
  evaluator->aggression = situation->weights->aggression *
                          ((strikes ? 1.35 : 0) + (situation->turns_left > 0 ? 0.4 : 0));
  evaluator->caution =
      situation->weights->caution * (mover->counter->kind == ST_COUNTER_UNIT ? 1 : 0.8);
  /* The game ends before the enemy can do more than react. */
  if (st_situation_has_last_word(situation))
    evaluator->caution = 0;
  /* It gains nothing by standing its ground, and cannot rally while it is being shot at. */
  evaluator->caution *= mover->state.status == ST_ROUTED ? 2 : 1;
  evaluator->exposure =
      st_rules_have_reactions(situation->battle->rules) ? situation->weights->exposure : 0;
  evaluator->view = situation->has_guns && mover->type->spotter && !mover->type->leader ? 1 : 0;
  evaluator->may_charge =
      strikes && mover->state.status == ST_FRESH && mover->counter->kind != ST_COUNTER_FAKE;
  evaluator->noise_seed =
      situation->noise_seed + st_counter_index(situation->battle->position, mover->counter);
  evaluator->n_opponents = evaluator->n_circles = 0;
  evaluator->most_from_circles = evaluator->most_from_opponents = 0;
  if (situation->battle->rules->barrage)
    add_shellfire(evaluator);
  add_friends(evaluator);
  for (guint i = 0; i < situation->enemies.n; i++)
    add_opponent(evaluator, situation->enemies.items[i]);
}

/* From 0 to 1, and the same all through a game, so that games differ but no counter dithers. */
static double
noise_at(const StEvaluator *evaluator, guint waypoint)
{
  guint64 mix = (evaluator->noise_seed * 4099 + waypoint) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);

  return (double)(((mix ^ mix >> 29) * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9)) >> 54) / 1024;
}

static double
ground_value(const StEvaluator *evaluator, const StWaypoint *place, guint waypoint)
{
  const StAssignment *assignment = &evaluator->mover->assignment;
  double value = noise_weight * noise_at(evaluator, waypoint) +
                 (evaluator->situation->analysis->charts[ST_ROUTINE_FIRE].cover_helps
                      ? evaluator->situation->weights->cover * MIN(place->cover, 4)
                      : 0);

  if (!assignment->costs)
    return value;

  double distance = st_distance(place->at, assignment->at);

  if (distance <= assignment->radius)
    return value + assignment->on_arrival;
  /* The costs lead only as far as a district, and the last of the way is as the crow flies. */
  return value - assignment->per_move *
                     (assignment->costs[waypoint] +
                      (assignment->radius > 0 ? 0 : 0.3 * distance / evaluator->mover->move));
}

static double
circles_value(const StEvaluator *evaluator, StPoint at)
{
  double value = 0;

  for (guint i = 0; i < evaluator->n_circles; i++) {
    const StCircle *circle = &evaluator->circles[i];
    double dx = at.x - circle->at.x, dy = at.y - circle->at.y;

    value += circle->gain * (dx * dx + dy * dy <= circle->square);
  }
  return value;
}

/* Its best attack from there, and for an observer the enemies in view. */
static double
prospect_from(const StEvaluator *evaluator, const StWaypoint *place, guint waypoint)
{
  const StSituation *situation = evaluator->situation;
  double best = 0, seen = 0;

  for (guint i = 0; i < evaluator->n_opponents; i++) {
    const StOpponent *opponent = &evaluator->opponents[i];
    StTroop *enemy = opponent->enemy;

    if (evaluator->view > 0 && st_situation_sees_between(situation, enemy->waypoint, waypoint))
      seen += enemy->real;
    if (MAX(opponent->best_shot, opponent->melee_gain) <= best)
      continue;

    double distance = st_distance(place->at, enemy->place.at);

    if (distance <= situation->melee_reach)
      best = MAX(best, opponent->melee_gain);
    if (distance <= evaluator->mover->arms.range &&
        st_situation_sees_between(situation, enemy->waypoint, waypoint)) {
      double shot =
          st_shot_loss(situation, evaluator->mover, place, enemy, &enemy->place, distance);

      best = MAX(best, shot);
    }
  }
  return evaluator->aggression * best + evaluator->view * seen / (1 + seen);
}

static double
danger_at(const StEvaluator *evaluator, const StWaypoint *place, guint waypoint)
{
  const StSituation *situation = evaluator->situation;
  double danger = 0;

  for (guint i = 0; i < evaluator->n_opponents; i++) {
    const StOpponent *opponent = &evaluator->opponents[i];
    const StTroop *enemy = opponent->enemy;
    double distance = st_distance(place->at, enemy->place.at), range = enemy->arms.range, fire = 0;
    double melee =
        distance <= situation->melee_reach + enemy->move ? opponent->melee_loss * 0.6 : 0;

    /* An enemy that must move to get in range is less of a threat. */
    if (distance <= range + enemy->move &&
        st_situation_sees_between(situation, enemy->waypoint, waypoint))
      fire = st_shot_loss(situation, enemy, &enemy->place, evaluator->mover, place,
                          MIN(distance, range)) *
             enemy->real * (distance <= range ? 1 : 0.38);
    danger += MAX(melee, fire);
  }
  /* It can be lost only once. */
  return danger / (1 + danger / evaluator->mover->worth);
}

/* A charge at good odds is another matter, and so is the last turn. */
static double
rashness_at(const StEvaluator *evaluator, const StWaypoint *place, guint waypoint)
{
  const StSituation *situation = evaluator->situation;
  int lost = MIN(evaluator->mover->place.cover, 4) - place->cover;
  double most = 0;

  if (lost <= 0 || situation->turns_left == 0 ||
      !situation->analysis->charts[ST_ROUTINE_FIRE].cover_helps)
    return 0;
  for (guint i = 0; i < evaluator->n_opponents; i++) {
    const StOpponent *opponent = &evaluator->opponents[i];
    const StTroop *enemy = opponent->enemy;
    double distance = st_distance(place->at, enemy->place.at);

    if (distance <= situation->melee_reach && opponent->melee_gain > enemy->worth / 3)
      return 0;
    if (distance < enemy->move && enemy->state.status != ST_ROUTED &&
        st_situation_sees_between(situation, enemy->waypoint, waypoint))
      most = MAX(most, enemy->real * (1 - distance / enemy->move));
  }
  return rashness * lost * most;
}

double
st_evaluator_value_here(const StEvaluator *evaluator)
{
  const StWaypoint *place = &evaluator->mover->place;
  guint waypoint = evaluator->mover->waypoint;

  return ground_value(evaluator, place, waypoint) + circles_value(evaluator, place->at) +
         prospect_from(evaluator, place, waypoint) -
         evaluator->caution * danger_at(evaluator, place, waypoint);
}

/* Most of a game's time goes here, so the dearer terms come last and are often not needed. */
double
st_evaluator_value_at(const StEvaluator *evaluator, guint waypoint, double floor)
{
  const StWaypoint *place = &evaluator->situation->analysis->waypoints->items[waypoint];
  const guint8 *covers = evaluator->situation->markers.cover;
  StWaypoint dug_in;

  if (covers && covers[waypoint] > place->cover) {
    dug_in = *place;
    dug_in.cover = covers[waypoint];
    place = &dug_in;
  }

  double value = ground_value(evaluator, place, waypoint);

  if (value + evaluator->most_from_opponents + evaluator->most_from_circles < floor)
    return -INFINITY;
  value += prospect_from(evaluator, place, waypoint);
  if (value + evaluator->most_from_circles < floor)
    return -INFINITY;
  value -= (evaluator->caution + evaluator->exposure) * danger_at(evaluator, place, waypoint);
  if (value + evaluator->most_from_circles < floor)
    return -INFINITY;
  return value + circles_value(evaluator, place->at) - rashness_at(evaluator, place, waypoint);
}
