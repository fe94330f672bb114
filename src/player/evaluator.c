#include "player/evaluator.h"

#include "player/prospects.h"

/* Gains for where a counter stands, whatever the enemy is seen to do. */
static const double in_stack = -0.45, in_huddle = -0.06, noise_weight = 0.08;

/* What it costs the side when its own men walk into the way of its guns, which must then stop. */
static const double masking_guns = -1.2;

/* For each point of cover that it gives up to stand right under the enemy's nose. */
static const double rashness = 2;

static inline void
add_circle(StEvaluator *evaluator, StPoint at, double radius, double gain)
{
  const StTroop *mover = evaluator->mover;

  if (st_distance(at, mover->place.at) > radius + mover->stride ||
      evaluator->n_circles == ST_EVALUATOR_CIRCLES)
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

/* The nearest of those who could matter. */
static void
choose_opponents(StEvaluator *evaluator)
{
  const StSituation *situation = evaluator->situation;
  const StTroop *mover = evaluator->mover;
  StOpponent *opponents = evaluator->opponents;
  guint n = 0, farthest = 0;

  for (guint i = 0; i < situation->enemies.n; i++) {
    StTroop *enemy = situation->enemies.items[i];
    double distance = st_distance(mover->place.at, enemy->place.at);

    if (n == ST_EVALUATOR_OPPONENTS && opponents[farthest].distance <= distance)
      continue;
    if (evaluator->view == 0 &&
        distance - mover->stride >
            MAX(MAX(enemy->arms.range, situation->melee_reach) + enemy->move, mover->arms.range))
      continue;

    StOpponent *slot = &opponents[n < ST_EVALUATOR_OPPONENTS ? n++ : farthest];

    slot->enemy = enemy;
    slot->distance = distance;
    for (guint k = 0; n == ST_EVALUATOR_OPPONENTS && k < n; k++)
      farthest = opponents[k].distance > opponents[farthest].distance ? k : farthest;
  }
  evaluator->n_opponents = n;
}

static void
size_up(StEvaluator *evaluator, guint i)
{
  const StSituation *situation = evaluator->situation;
  const StTroop *mover = evaluator->mover, *enemy = evaluator->opponents[i].enemy;
  StOpponent *opponent = &evaluator->opponents[i];
  double nearest = opponent->distance - mover->stride;

  evaluator->sights[i] = st_map_analysis_sights(situation->analysis, enemy->waypoint);
  opponent->reach =
      evaluator->view > 0 ? INFINITY : MAX(enemy->arms.range + enemy->move, mover->arms.range);
  opponent->melee_gain = opponent->melee_loss = 0;
  if (nearest > situation->melee_reach + enemy->move)
    return;
  evaluator->close |= 1U << i;
  if (evaluator->may_charge && nearest <= situation->melee_reach)
    opponent->melee_gain = st_melee_gain(situation, mover, enemy);
  if (enemy->state.status == ST_FRESH)
    opponent->melee_loss = st_melee_gain(situation, enemy, mover) * enemy->real;
}

gboolean
st_options_may_strike(const StOptions *options, const StTroop *mover)
{
  const StCounter *first =
      st_position_next_under(options->situation->battle->position, mover->counter, NULL);

  return options->budget > 1 &&
         st_options_attacks_left(options, first ? first : mover->counter) > 0;
}

void
st_evaluator_init(StEvaluator *evaluator, const StOptions *options, StTroop *mover)
{
  const StSituation *situation = options->situation;
  const StChart *fire = &situation->analysis->charts[ST_ROUTINE_FIRE];
  gboolean strikes = st_options_may_strike(options, mover);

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
  evaluator->per_cover = fire->cover_helps ? situation->weights->cover : 0;
  evaluator->n_circles = evaluator->close = 0;
  evaluator->most_from_circles = 0;
  evaluator->most_from_opponents = INFINITY;
  if (situation->battle->rules->barrage)
    add_shellfire(evaluator);
  add_friends(evaluator);
  choose_opponents(evaluator);
  for (guint i = 0; i < evaluator->n_opponents; i++)
    size_up(evaluator, i);
}

static double
loss_by_him(const StEvaluator *evaluator, const StTroop *enemy, const StWaypoint *place,
            double distance)
{
  return enemy->real * st_shot_loss(evaluator->situation, enemy, &enemy->place, evaluator->mover,
                                    place, distance);
}

static double
loss_to_him(const StEvaluator *evaluator, const StTroop *enemy, const StWaypoint *place,
            double distance)
{
  return st_shot_loss(evaluator->situation, evaluator->mover, place, enemy, &enemy->place,
                      distance);
}

/* No shot is better than the one from as near as it can get, where it stands or above him. */
void
st_evaluator_set_bounds(StEvaluator *evaluator)
{
  const StTroop *mover = evaluator->mover;
  const StWaypoint above = {.level = INFINITY};
  double most = 0;

  for (guint i = 0; i < evaluator->n_opponents; i++) {
    StOpponent *opponent = &evaluator->opponents[i];
    double nearest = opponent->distance - mover->stride;

    most = MAX(most, opponent->melee_gain);
    for (int high = 0; nearest <= mover->arms.range && high < 2; high++) {
      double shot = loss_to_him(evaluator, opponent->enemy, high ? &above : &mover->place, nearest);

      most = MAX(most, shot);
    }
  }
  evaluator->most_from_opponents = evaluator->view + evaluator->aggression * most;
}

/* From 0 to 1, and the same all through a game, so that games differ but no counter dithers. */
static double
noise_at(const StEvaluator *evaluator, guint waypoint)
{
  guint64 mix = (evaluator->noise_seed * 4099 + waypoint) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);

  return (double)(((mix ^ mix >> 29) * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9)) >> 54) / 1024;
}

static inline double
ground_value(const StEvaluator *evaluator, StPoint at, int cover, guint waypoint)
{
  const StAssignment *assignment = &evaluator->mover->assignment;
  double value =
      noise_weight * noise_at(evaluator, waypoint) + evaluator->per_cover * MIN(cover, 4);

  if (!assignment->costs)
    return value;

  double distance = st_distance(at, assignment->at);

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

/* What the opponents mean for one place. */
typedef struct {
  double best;      /* of its attacks from there */
  double seen;      /* the enemies in view */
  double danger;    /* what they may do to it */
  double nearness;  /* of the nearest who has it in sight: from 0 at a move off, to 1 */
  gboolean charges; /* at good odds */
} Contact;

static inline void
meet(Contact *contact, const StEvaluator *evaluator, const StOpponent *opponent,
     const StWaypoint *place, guint waypoint)
{
  const StSituation *situation = evaluator->situation;
  const StTroop *enemy = opponent->enemy;
  double distance = st_distance(place->at, enemy->place.at), range = enemy->arms.range;
  double melee = 0, fire = 0;

  if (distance <= situation->melee_reach + enemy->move)
    melee = opponent->melee_loss * 0.6;
  if (distance <= situation->melee_reach) {
    contact->best = MAX(contact->best, opponent->melee_gain);
    contact->charges |= opponent->melee_gain > enemy->worth / 3;
  }
  if (distance <= opponent->reach &&
      st_situation_sees_between(situation, enemy->waypoint, waypoint)) {
    contact->seen += enemy->real;
    if (distance <= evaluator->mover->arms.range) {
      double shot = loss_to_him(evaluator, enemy, place, distance);

      contact->best = MAX(contact->best, shot);
    }
    /* An enemy that must move to get in range is less of a threat. */
    if (distance <= range + enemy->move)
      fire = loss_by_him(evaluator, enemy, place, MIN(distance, range)) *
             (distance <= range ? 1 : 0.38);
    if (distance < enemy->move && enemy->state.status != ST_ROUTED)
      contact->nearness = MAX(contact->nearness, enemy->real * (1 - distance / enemy->move));
  }
  contact->danger += MAX(melee, fire);
}

/* Most of a game's time goes here. Those who are known to be out of sight cost next to nothing. */
static double
contact_value(const StEvaluator *evaluator, const StWaypoint *place, guint waypoint, double caution)
{
  const StTroop *mover = evaluator->mover;
  Contact contact = {0};
  guint left = 0;

  for (guint i = evaluator->n_opponents; i-- > 0;)
    left = 2 * left + (atomic_load_explicit(evaluator->sights[i] + waypoint,
                                            memory_order_relaxed) != ST_SIGHT_BLOCKED);
  left |= evaluator->close;
  if (left == 0)
    return 0;
  for (; left != 0; left &= left - 1)
    meet(&contact, evaluator, &evaluator->opponents[__builtin_ctz(left)], place, waypoint);

  int cover_lost = MIN(mover->place.cover, 4) - place->cover;
  /* A charge at good odds is another matter, and so is the last turn. */
  gboolean rash = cover_lost > 0 && !contact.charges && evaluator->situation->turns_left > 0 &&
                  evaluator->situation->analysis->charts[ST_ROUTINE_FIRE].cover_helps;

  /* It can be lost only once, whatever the danger. */
  return evaluator->aggression * contact.best +
         (evaluator->view > 0 ? evaluator->view * contact.seen / (1 + contact.seen) : 0) -
         caution * contact.danger * mover->worth / (mover->worth + contact.danger) -
         (rash ? rashness * cover_lost * contact.nearness : 0);
}

double
st_evaluator_value_here(const StEvaluator *evaluator)
{
  const StWaypoint *place = &evaluator->mover->place;
  guint waypoint = evaluator->mover->waypoint;

  return ground_value(evaluator, place->at, place->cover, waypoint) +
         circles_value(evaluator, place->at) +
         contact_value(evaluator, place, waypoint, evaluator->caution);
}

static int
cover_at(const StSituation *situation, guint waypoint)
{
  int cover = situation->analysis->waypoints->items[waypoint].cover;

  return situation->markers.cover ? MAX(cover, situation->markers.cover[waypoint]) : cover;
}

double
st_evaluator_ground_at(const StEvaluator *evaluator, guint waypoint)
{
  return ground_value(evaluator, evaluator->situation->analysis->waypoints->items[waypoint].at,
                      cover_at(evaluator->situation, waypoint), waypoint);
}

double
st_evaluator_value_at(const StEvaluator *evaluator, guint waypoint, double ground, double floor)
{
  StWaypoint place = evaluator->situation->analysis->waypoints->items[waypoint];
  double value = ground + circles_value(evaluator, place.at);

  if (value + evaluator->most_from_opponents < floor)
    return -INFINITY;
  place.cover = cover_at(evaluator->situation, waypoint);
  return value +
         contact_value(evaluator, &place, waypoint, evaluator->caution + evaluator->exposure);
}

static double
reactions_at(const StEvaluator *evaluator, guint waypoint)
{
  const StSituation *situation = evaluator->situation;
  StWaypoint place = situation->analysis->waypoints->items[waypoint];
  double danger = 0;

  place.cover = cover_at(situation, waypoint);
  for (guint i = 0; i < evaluator->n_opponents; i++) {
    if (atomic_load_explicit(evaluator->sights[i] + waypoint, memory_order_relaxed) ==
        ST_SIGHT_BLOCKED)
      continue;

    const StTroop *enemy = evaluator->opponents[i].enemy;
    double distance = st_distance(place.at, enemy->place.at);

    if (distance <= enemy->arms.range &&
        st_situation_sees_between(situation, enemy->waypoint, waypoint))
      danger += loss_by_him(evaluator, enemy, &place, distance);
  }
  return danger / (1 + danger / evaluator->mover->worth);
}

double
st_evaluator_passage(const StEvaluator *evaluator, const StRouteNodes *stops,
                     const StRouteNode *end)
{
  const StSituation *situation = evaluator->situation;
  double worst = 0;

  if (evaluator->exposure == 0 || !situation->battle->rules->reactions->along_path)
    return 0;
  for (int i = end->previous; i >= 0 && stops->stops[i].metres > 0; i = stops->stops[i].previous)
    worst = fmax(worst, reactions_at(evaluator, stops->stops[i].waypoint));
  return worst > 0
             ? situation->weights->passage * fmax(worst - reactions_at(evaluator, end->waypoint), 0)
             : 0;
}
