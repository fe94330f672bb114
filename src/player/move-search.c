#include "player/move-search.h"

#include "player/evaluator.h"
#include "rules/movement.h"
#include "rules/rout.h"

/* The stops are dealt into so many heaps, and only the one with the best ground in each is weighed
 * against the enemy. To weigh them all wins no more games. The ground says little of where to run
 * or to observe from, so those get more, as do many stops. */
enum {
  HEAPS = 4,
  MORE_HEAPS = 8,
  MANY_STOPS = 80,
  MOST_CHARGES = 2,
  CACHE_LINE = 64,
  FETCHED_BYTES = 12 * CACHE_LINE
};

G_STATIC_ASSERT(MORE_HEAPS + MOST_CHARGES < ST_EVALUATOR_PLACES);

typedef struct {
  const StOptions *options;
  const StTroop *mover;
  StMoveBounds bounds;
  StEvaluator evaluator;
  const StCounter *feared; /* a routed unit's nearest enemy; it must end no nearer to any */
  StRouteNode lead;        /* the waypoint that it sets out by */
  const StRouteNodes *stops;
  guint first, end; /* of the stops that are in reach */

  const StRouteNode *candidates[ST_EVALUATOR_PLACES];
  guint n;
} Search;

typedef struct {
  StPoint at;
  double radius;
} Shunned;

/* A routed unit goes no nearer to whom it fears, and its stop has still to pass is_retreat(), which
 * is dear. Nobody runs out and back again in one turn, or in two unless he is hurt or the game
 * ends, but a vehicle may that has fetched somebody. */
static Shunned
shunned_by(const Search *search)
{
  const StTroop *mover = search->mover;
  const StSituation *situation = search->options->situation;
  int since = situation->battle->turn - (mover->damage == 0 && situation->turns_left > 0);
  gboolean has_left = mover->moved_in >= MAX(since, 1) && mover->state.status == ST_FRESH &&
                      !st_type_is_carrier(mover->type);

  if (search->feared)
    return (Shunned){search->feared->at, st_distance(mover->place.at, search->feared->at)};
  return (Shunned){has_left ? mover->set_out_from : mover->place.at,
                   has_left ? st_distance(mover->place.at, mover->set_out_from) / 2 : 0};
}

/* It has no branch that depends on a stop, since guessing those wrong would take most of its time.
 * A stop's number goes under its value, in the last bits of a whole number. */
static void
shortlist_ground(Search *search, guint n_heaps)
{
  const StSituation *situation = search->options->situation;
  const StWaypoint *places = situation->analysis->waypoints->items;
  const guint8 *dug = situation->markers.cover;
  const StRouteNode *stops = search->stops->stops;
  StGroundWeights weights = search->evaluator.ground;
  Shunned shunned = shunned_by(search);
  float most_metres = (float)search->bounds.most_metres - search->lead.metres;
  gboolean is_free = shunned.radius == 0 && isinf(most_metres);
  gint64 best[MORE_HEAPS];

  for (guint i = 0; i < MORE_HEAPS; i++)
    best[i] = G_MININT64;
  for (guint i = search->first, end = search->end; i < end; i++) {
    guint waypoint = stops[i].waypoint;
    StPoint at = places[waypoint].at;
    int cover = dug ? MAX(places[waypoint].cover, dug[waypoint]) : places[waypoint].cover;
    float ground = st_ground_value(&weights, waypoint, (float)at.x, (float)at.y, cover);
    gint64 rank = (gint64)(MAX(ground, -1e9F) * 4096) * 65536 + i;

    if (!is_free) {
      double dx = at.x - shunned.at.x, dy = at.y - shunned.at.y;
      gint64 barred = -(gint64)((stops[i].metres > most_metres) |
                                (dx * dx + dy * dy < shunned.radius * shunned.radius));

      rank = (rank & ~barred) | (G_MININT64 & barred);
    }
    best[i & (n_heaps - 1)] = MAX(best[i & (n_heaps - 1)], rank);
  }
  for (guint i = 0; i < n_heaps; i++) {
    search->candidates[search->n] = &stops[best[i] & 0xFFFF];
    search->n += best[i] != G_MININT64;
  }
}

static void
shortlist_charges(Search *search)
{
  const StSituation *situation = search->options->situation;
  const StWaypoint *places = situation->analysis->waypoints->items;
  const StEvaluator *evaluator = &search->evaluator;
  double gains[MOST_CHARGES] = {0}, square = situation->melee_reach * situation->melee_reach;
  guint first = search->n;

  for (const StOpponent *opponent = evaluator->opponents;
       opponent < evaluator->opponents + evaluator->n_opponents; opponent++) {
    guint slot = gains[1] < gains[0];

    for (guint i = search->first; opponent->melee_gain > gains[slot] && i < search->end; i++) {
      const StRouteNode *stop = &search->stops->stops[i];
      double dx = places[stop->waypoint].at.x - opponent->enemy->place.at.x;
      double dy = places[stop->waypoint].at.y - opponent->enemy->place.at.y;

      if (dx * dx + dy * dy > square)
        continue;
      search->n += gains[slot] == 0;
      search->candidates[first + slot] = stop;
      gains[slot] = opponent->melee_gain;
    }
  }
}

static gboolean
is_retreat(const Search *search, const StRouteNode *stop)
{
  const StSituation *situation = search->options->situation;
  const StTroop *mover = search->mover, *pursuer = search->bounds.pursuer;
  StWaypoint place = st_situation_place(situation, stop->waypoint);
  const StCounter *enemy = st_nearest_enemy(situation->battle, situation->side, place.at);

  if (st_distance(place.at, enemy->at) < st_distance(mover->place.at, search->feared->at))
    return FALSE;
  return !pursuer || (st_distance(place.at, pursuer->place.at) >
                          st_distance(mover->place.at, pursuer->place.at) &&
                      (place.cover > 0 ||
                       st_distance(place.at, mover->place.at) > ST_LEAST_RUN * mover->stride ||
                       !st_situation_sees_between(situation, pursuer->waypoint, stop->waypoint)));
}

static void
weigh_candidates(const Search *search, float *gains)
{
  const StSituation *situation = search->options->situation;
  const StCommandDiceRules *dice = situation->battle->rules->command_dice;
  double secret_metres = st_secret_metres(situation, search->mover) - search->lead.metres;
  guint waypoints[ST_EVALUATOR_PLACES];

  for (guint i = 0; i < search->n; i++)
    waypoints[i] = search->candidates[i]->waypoint;
  st_evaluator_weigh(&search->evaluator, waypoints, search->n, gains);
  for (guint i = 0; i < search->n; i++) {
    const StRouteNode *stop = search->candidates[i];

    gains[i] -= stop->metres > secret_metres ? 2 * (float)situation->weights->secrecy : 0;
    /* Under command dice a longer move costs more, so it must gain more. */
    if (search->options->active && !search->bounds.pursuer && gains[i] > 0)
      gains[i] /=
          sqrtf((float)(1 + (int)((search->lead.cost + stop->cost) / dice->move_share - 1e-6)));
  }
}

/* The best first, until the way there costs it nothing that another could make up. */
static void
choose_candidate(const Search *search, float *gains, StMovePlan *plan)
{
  for (;;) {
    guint best = 0;

    for (guint i = 1; i < search->n; i++)
      best = gains[i] > gains[best] ? i : best;

    const StRouteNode *stop = search->candidates[best];
    double gain = gains[best];

    if (!(gain > plan->gain))
      return;
    gains[best] = -INFINITY;
    if (search->feared && !is_retreat(search, stop))
      continue;
    if (gain > ST_LEAST_GAIN)
      gain -= st_evaluator_passage(&search->evaluator, search->stops, stop);
    if (gain > plan->gain) {
      plan->gain = gain;
      plan->stop = (guint)(stop - search->stops->stops);
    }
  }
}

/* They come cheapest first, after the waypoint itself. */
static void
find_stops(Search *search)
{
  search->first = search->mover->on_waypoint;
  search->end = 0;
  for (guint step = 1U << g_bit_storage(search->stops->n) >> 1; step > 0 && search->stops->n > 0;
       step /= 2) {
    guint last = MIN(search->end + step, search->stops->n) - 1;

    search->end = search->lead.cost + search->stops->stops[last].cost <= search->bounds.most_cost
                      ? last + 1
                      : search->end;
  }
}

void
st_search_move(const StOptions *options, StTroop *mover, StMoveBounds bounds)
{
  const StSituation *situation = options->situation;
  StMovePlan *plan = &mover->plan;
  float gains[ST_EVALUATOR_PLACES];
  Search search;

  if (mover->on_waypoint)
    plan->lead = (StRouteNode){(guint16)mover->waypoint, -1, 0, 0};
  else if (plan->lead.metres == 0 || plan->led_to != mover->assignment.costs)
    plan->lead = st_mobility_first_stop(mover->mobility, mover->place.at, mover->assignment.costs);
  plan->led_to = mover->assignment.costs;
  plan->gain = -INFINITY;
  search.options = options;
  search.mover = mover;
  search.bounds = bounds;
  search.lead = plan->lead;
  search.n = 0;
  search.stops = st_mobility_stops(mover->mobility, plan->lead.waypoint);
  /* They are seldom in the cache, and can be on their way while the enemy is sized up. */
  for (gsize bytes = 0; bytes < FETCHED_BYTES; bytes += CACHE_LINE)
    __builtin_prefetch((const char *)search.stops + bytes);
  search.feared = mover->state.status == ST_ROUTED
                      ? st_nearest_enemy(situation->battle, situation->side, mover->place.at)
                      : NULL;
  st_evaluator_init(&search.evaluator, options, mover);
  find_stops(&search);
  shortlist_ground(&search, search.feared || search.evaluator.view > 0 || search.end > MANY_STOPS
                                ? MORE_HEAPS
                                : HEAPS);
  shortlist_charges(&search);
  if (search.n == 0)
    return;
  weigh_candidates(&search, gains);
  choose_candidate(&search, gains, plan);
}
