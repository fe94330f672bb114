#include "player/evaluator.h"

#include "player/prospects.h"

/* Gains for where a counter stands, whatever the enemy is seen to do. */
static const double in_stack = -0.45, in_huddle = -0.06;

/* What it costs the side when its own men walk into the way of its guns, which must then stop. */
static const double masking_guns = -1.2;

/* For each point of cover that it gives up to stand right under the enemy's nose. */
static const double rashness = 2;

enum {
  LANES = 4,
  MOST_NEIGHBOURS = 64 /* in a greater crowd every place is as bad */
};

/* The places that are weighed together; the first is where the counter stands. Each circle and
 * opponent is then looked at once for all of them. */
typedef struct {
  guint n;
  StRect bounds;
  float x[ST_EVALUATOR_PLACES], y[ST_EVALUATOR_PLACES], values[ST_EVALUATOR_PLACES];
  guint waypoints[ST_EVALUATOR_PLACES];
  StWaypoint items[ST_EVALUATOR_PLACES];
} Places;

G_STATIC_ASSERT(ST_EVALUATOR_PLACES % LANES == 0);

/* Ground that is better or worse to be in. */
static inline void
add_circle(Places *places, StPoint at, double radius, double gain)
{
  float x = (float)at.x, y = (float)at.y, square = (float)(radius * radius), more = (float)gain;

  for (gsize first = 0; first < places->n; first += LANES) {
    for (gsize i = first; i < first + LANES; i++) {
      float dx = places->x[i] - x, dy = places->y[i] - y;

      places->values[i] += dx * dx + dy * dy <= square ? more : 0;
    }
  }
}

static void
add_shellfire(const StEvaluator *evaluator, Places *places)
{
  const StSituation *situation = evaluator->situation;
  const StBattle *battle = situation->battle;

  for (guint i = 0; situation->turns_left > 1 && i < situation->guns.n; i++) {
    const StCounter *gun = situation->guns.items[i]->counter;
    const StGunRecord *shoot = &st_battle_counter_record(battle, gun)->shoot;

    if (shoot->effect_turn == battle->turn && st_point_is_set(shoot->aim))
      add_circle(places, shoot->aim, st_gun_danger_radius(battle, gun) + 1, masking_guns);
  }
  for (guint i = 0; i < ST_KEPT_SHELLS; i++)
    if (situation->shells[i].turn > 0 && situation->shells[i].turn >= battle->turn - 1)
      add_circle(places, situation->shells[i].at,
                 st_battle_metres(battle, battle->rules->barrage->area_length) * 0.6,
                 -0.15 * evaluator->caution * evaluator->mover->worth);
}

/* A flag's company must not tell what is under it, so each counts as one fresh squad. */
static double
need_of_leader(const StSituation *situation, const StTroop *troop)
{
  return situation->weights->company +
         (troop->counter->kind == ST_COUNTER_UNIT ? 0.5 * troop->damage * troop->worth : 0);
}

static void
add_friends(const StEvaluator *evaluator, Places *places)
{
  const StSituation *situation = evaluator->situation;
  const StTroop *mover = evaluator->mover;
  double huddle = situation->battle->rules->barrage ? 3 * situation->stack_reach : 0;
  StRect near = st_rect_grow(places->bounds, MAX(huddle, situation->stack_reach) + 1);
  gboolean leads = st_troop_leads_openly(mover);

  for (guint i = 0, n = 0; i < situation->movers.n && n < MOST_NEIGHBOURS; i++) {
    const StTroop *friend = situation->movers.items[i];

    if (friend == mover)
      continue;
    if (leads != st_troop_leads_openly(friend) && situation->leader_range > 0 &&
        st_point_within(friend->place.at, mover->place.at, mover->stride + situation->leader_range))
      add_circle(places, friend->place.at, situation->leader_range,
                 need_of_leader(situation, leads ? friend : mover));
    if (!st_rect_contains(near, friend->place.at))
      continue;
    n++;
    add_circle(places, friend->place.at, situation->stack_reach, in_stack);
    if (huddle > 0)
      add_circle(places, friend->place.at, huddle, in_huddle);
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
    const StTroop *enemy = situation->enemies.items[i];
    double distance = st_distance(mover->place.at, enemy->place.at);

    if (n == ST_EVALUATOR_OPPONENTS && opponents[farthest].distance <= distance)
      continue;
    if (evaluator->view == 0 &&
        distance - mover->stride >
            MAX(MAX(enemy->arms.range, situation->melee_reach) + enemy->move, mover->arms.range))
      continue;
    opponents[n < ST_EVALUATOR_OPPONENTS ? n++ : farthest] = (StOpponent){enemy, distance, 0};
    for (guint k = 0; n == ST_EVALUATOR_OPPONENTS && k < ST_EVALUATOR_OPPONENTS; k++)
      farthest = opponents[k].distance > opponents[farthest].distance ? k : farthest;
  }
  evaluator->n_opponents = n;
}

gboolean
st_options_may_strike(const StOptions *options, const StTroop *mover)
{
  return options->budget > 1 &&
         st_options_attacks_left(
             options, st_sequence_bearer(options->situation->battle, mover->counter)) > 0;
}

static StGroundWeights
weigh_ground(const StSituation *situation, const StTroop *mover)
{
  const StAssignment *goal = &mover->assignment;
  guint index = st_counter_index(situation->battle->position, mover->counter);

  return (StGroundWeights){
      .costs = goal->costs,
      .x = (float)goal->at.x,
      .y = (float)goal->at.y,
      .square = (float)(goal->radius * goal->radius),
      .per_move = (float)goal->per_move,
      /* The costs lead only as far as a district, and the last of the way is as the crow flies. */
      .per_metre = goal->radius > 0 ? 0 : (float)(0.3 * goal->per_move / mover->move),
      .on_arrival = (float)goal->on_arrival,
      .per_cover = situation->analysis->charts[ST_ROUTINE_FIRE].cover_helps
                       ? (float)situation->weights->cover
                       : 0,
      .noise_seed = (guint32)(st_key_with(situation->noise_seed, index) >> 32)};
}

void
st_evaluator_init(StEvaluator *evaluator, const StOptions *options, const StTroop *mover)
{
  const StSituation *situation = options->situation;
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
  evaluator->view = situation->guns.n > 0 && mover->type->spotter && !mover->type->leader ? 1 : 0;
  evaluator->ground = weigh_ground(situation, mover);
  choose_opponents(evaluator);
  if (!strikes || mover->state.status != ST_FRESH || mover->counter->kind == ST_COUNTER_FAKE)
    return;
  for (StOpponent *opponent = evaluator->opponents;
       opponent < evaluator->opponents + evaluator->n_opponents; opponent++)
    if (opponent->distance - mover->stride <= situation->melee_reach)
      opponent->melee_gain = st_melee_prospect(situation, mover, opponent->enemy);
}

/* What the opponents mean for one place. */
typedef struct {
  float best;       /* of its attacks from there */
  float seen;       /* the enemies in view */
  float danger;     /* what they may do to it */
  float nearness;   /* of the nearest who has it in sight: from 0 at a move off, to 1 */
  gboolean charges; /* at good odds */
} Contact;

/* A bit for each place. */
static inline guint
places_within(const Places *places, StPoint at, double reach)
{
  static const guint bits[LANES] = {1, 2, 4, 8};
  float x = (float)at.x, y = (float)at.y, square = (float)(reach * reach);
  guint within = 0;

  for (gsize first = 0; first < places->n; first += LANES) {
    guint some = 0;

    for (gsize i = 0; i < LANES; i++) {
      float dx = places->x[first + i] - x, dy = places->y[first + i] - y;

      some |= bits[i] & -(guint)(dx * dx + dy * dy <= square);
    }
    within |= some << first;
  }
  return within & ((1U << places->n) - 1);
}

static guint
places_in_sight(const StSituation *situation, const Places *places, guint among, guint from)
{
  const atomic_uchar *known = st_map_analysis_sights(situation->analysis, from);
  guint hidden = 0;

  for (guint i = 0; i < places->n; i++)
    hidden |= (guint)(atomic_load_explicit(known + places->waypoints[i], memory_order_relaxed) ==
                      ST_SIGHT_BLOCKED)
              << i;
  among &= ~hidden;
  for (guint left = among; left != 0; left &= left - 1)
    if (!st_situation_sees_between(situation, from, places->waypoints[__builtin_ctz(left)]))
      among ^= left & -left;
  return among;
}

/* Returns what his fire may cost the counter there. */
static inline float
exchange_fire(const StEvaluator *evaluator, const StTroop *enemy, const StWaypoint *place,
              Contact *contact)
{
  const StSituation *situation = evaluator->situation;
  const StTroop *mover = evaluator->mover;
  double distance = st_distance(place->at, enemy->place.at), range = enemy->arms.range;
  float shot = (float)st_shot_loss(situation, mover, place, enemy, &enemy->place, distance);
  float nearness = enemy->state.status != ST_ROUTED && distance < enemy->move
                       ? (float)(enemy->real * (1 - distance / enemy->move))
                       : 0;

  contact->seen += (float)enemy->real;
  contact->best = MAX(contact->best, shot);
  contact->nearness = MAX(contact->nearness, nearness);
  if (distance > range + enemy->move)
    return 0;
  /* An enemy that must move to get in range is less of a threat. */
  return (float)(enemy->real * (distance <= range ? 1 : 0.38) *
                 st_shot_loss(situation, enemy, &enemy->place, mover, place, MIN(distance, range)));
}

static void
meet(const StEvaluator *evaluator, const StOpponent *opponent, const Places *places,
     Contact *contacts)
{
  const StSituation *situation = evaluator->situation;
  const StTroop *enemy = opponent->enemy, *mover = evaluator->mover;
  StPoint at = enemy->place.at;
  double reach =
      evaluator->view > 0 ? INFINITY : MAX(enemy->arms.range + enemy->move, mover->arms.range);
  double charge = situation->melee_reach + enemy->move;
  guint near = opponent->distance + mover->stride < reach ? (1U << places->n) - 1
                                                          : places_within(places, at, reach);
  guint seen = near ? places_in_sight(situation, places, near, enemy->waypoint) : 0;
  guint charged = enemy->state.status == ST_FRESH && opponent->distance <= charge + mover->stride
                      ? places_within(places, at, charge)
                      : 0;
  float melee =
      charged ? (float)(0.6 * enemy->real * fmax(st_melee_prospect(situation, enemy, mover), 0))
              : 0;

  for (guint left = charged & ~seen; left != 0; left &= left - 1)
    contacts[__builtin_ctz(left)].danger += melee;
  for (; seen != 0; seen &= seen - 1) {
    int i = __builtin_ctz(seen);
    float fire = exchange_fire(evaluator, enemy, &places->items[i], &contacts[i]);

    contacts[i].danger += MAX(fire, melee * (float)(charged >> i & 1));
  }
  if (opponent->melee_gain <= 0)
    return;
  for (guint left = places_within(places, at, situation->melee_reach); left != 0;
       left &= left - 1) {
    Contact *contact = &contacts[__builtin_ctz(left)];

    contact->best = MAX(contact->best, (float)opponent->melee_gain);
    contact->charges |= opponent->melee_gain > enemy->worth / 3;
  }
}

static void
add_contacts(const StEvaluator *evaluator, Places *places)
{
  const StTroop *mover = evaluator->mover;
  /* A charge at good odds is not rash, and nor is anything in the last turn. */
  gboolean minds_cover = evaluator->situation->turns_left > 0 && evaluator->ground.per_cover > 0;
  Contact contacts[ST_EVALUATOR_PLACES];

  memset(contacts, 0, places->n * sizeof *contacts);
  for (guint i = 0; i < evaluator->n_opponents; i++)
    meet(evaluator, &evaluator->opponents[i], places, contacts);
  for (guint i = 0; i < places->n; i++) {
    const Contact *contact = &contacts[i];
    int cover_lost = MAX(MIN(mover->place.cover, 4) - places->items[i].cover, 0);
    double caution = evaluator->caution + (i > 0 ? evaluator->exposure : 0);

    /* It can be lost only once, whatever the danger. */
    places->values[i] +=
        (float)(evaluator->aggression * contact->best +
                evaluator->view * contact->seen / (1 + contact->seen) -
                caution * contact->danger * mover->worth / (mover->worth + contact->danger) -
                rashness * (cover_lost * (minds_cover & !contact->charges)) * contact->nearness);
  }
}

void
st_evaluator_weigh(const StEvaluator *evaluator, const guint *waypoints, guint n, float *gains)
{
  const StSituation *situation = evaluator->situation;
  Places places;

  places.n = n + 1;
  places.bounds = ST_EMPTY_RECT;
  memset(places.x, 0, sizeof places.x);
  memset(places.y, 0, sizeof places.y);
  memset(places.values, 0, sizeof places.values);
  for (guint i = 0; i <= n; i++) {
    guint waypoint = i > 0 ? waypoints[i - 1] : evaluator->mover->waypoint;
    StWaypoint place = i > 0 ? st_situation_place(situation, waypoint) : evaluator->mover->place;

    places.waypoints[i] = waypoint;
    places.items[i] = place;
    places.bounds = (StRect){MIN(places.bounds.x0, place.at.x), MIN(places.bounds.y0, place.at.y),
                             MAX(places.bounds.x1, place.at.x), MAX(places.bounds.y1, place.at.y)};
    places.x[i] = (float)place.at.x;
    places.y[i] = (float)place.at.y;
    places.values[i] =
        st_ground_value(&evaluator->ground, waypoint, places.x[i], places.y[i], place.cover);
  }
  if (situation->battle->rules->barrage)
    add_shellfire(evaluator, &places);
  add_friends(evaluator, &places);
  if (evaluator->n_opponents > 0)
    add_contacts(evaluator, &places);
  for (guint i = 0; i < n; i++)
    gains[i] = places.values[i + 1] - places.values[0];
}

static double
reactions_at(const StEvaluator *evaluator, guint waypoint)
{
  const StSituation *situation = evaluator->situation;
  StWaypoint place = st_situation_place(situation, waypoint);
  double danger = 0;

  for (guint i = 0; i < evaluator->n_opponents; i++) {
    const StTroop *enemy = evaluator->opponents[i].enemy;

    if (st_point_within(place.at, enemy->place.at, enemy->arms.range) &&
        st_situation_sees_between(situation, enemy->waypoint, waypoint))
      danger += enemy->real * st_shot_loss(situation, enemy, &enemy->place, evaluator->mover,
                                           &place, st_distance(place.at, enemy->place.at));
  }
  return danger / (1 + danger / evaluator->mover->worth);
}

double
st_evaluator_passage(const StEvaluator *evaluator, const StRouteNodes *stops,
                     const StRouteNode *end)
{
  const StSituation *situation = evaluator->situation;
  double worst = 0;

  if (evaluator->n_opponents == 0 || evaluator->exposure == 0 ||
      !situation->battle->rules->reactions->along_path)
    return 0;
  for (int i = end->previous; i >= 0 && stops->stops[i].metres > 0; i = stops->stops[i].previous)
    worst = fmax(worst, reactions_at(evaluator, stops->stops[i].waypoint));
  return worst > 0
             ? situation->weights->passage * fmax(worst - reactions_at(evaluator, end->waypoint), 0)
             : 0;
}
