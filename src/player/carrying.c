/* When to get into a vehicle, when to get out, and when to go upstairs. */
#include "player/options.h"
#include "player/prospects.h"
#include "rules/stance.h"
#include "rules/transport.h"

/* In moves on foot. Men walk the last of the way, and only a longer one is worth mounting for. */
static const double short_walk = 0.6, long_walk = 2.5;

static const double gain_of_mounting = 1, gain_of_a_view = 0.6;

/* Whether an enemy could harm the carrier where it stands, or is within `reach` and in sight. */
static gboolean
is_in_contact(const StSituation *situation, const StTroop *carrier, double reach)
{
  for (guint i = 0; i < situation->enemies.n; i++) {
    const StTroop *enemy = situation->enemies.items[i];
    double distance = st_distance(carrier->place.at, enemy->place.at);

    if ((distance <= reach ||
         st_shot_expected(situation, enemy, &enemy->place, carrier, &carrier->place, distance)
                 .chance > 0) &&
        st_situation_sees(situation, enemy, carrier))
      return TRUE;
  }
  return FALSE;
}

/* How many moves it would take a passenger to walk to where the mover is heading. */
static double
walk_of(const StSituation *situation, const StTroop *mover, const StType *passenger)
{
  const StAssignment *goal = &mover->assignment;
  double move = st_battle_metres(situation->battle, passenger->move);

  return goal->costs ? (st_distance(mover->place.at, goal->at) - goal->radius) / fmax(move, 1) : 0;
}

static gboolean
should_ride(const StSituation *situation, const StTroop *carrier, const StType *passenger,
            double least_walk)
{
  gboolean armoured = carrier->type->armoured;
  /* Under armour they are safer than on foot until they can close with the enemy. */
  double reach = st_battle_metres(situation->battle, armoured ? passenger->move : passenger->range);

  if (carrier->state.status != ST_FRESH)
    return FALSE;
  if (carrier->assignment.leaves_for)
    return armoured || !is_in_contact(situation, carrier, 0);
  return situation->turns_left > 0 && walk_of(situation, carrier, passenger) > least_walk &&
         !is_in_contact(situation, carrier, fmin(reach, 2 * carrier->move));
}

static gboolean
can_get_nearer(const StTroop *carrier)
{
  const float *costs = carrier->assignment.costs;

  if (carrier->assignment.leaves_for && costs[carrier->waypoint] < 1)
    return TRUE;
  if (!carrier->mobility || !costs || !carrier->on_waypoint)
    return carrier->mobility && costs;

  const StRouteNodes *stops = st_mobility_stops(carrier->mobility, carrier->waypoint);

  for (guint i = 0; i < stops->n; i++)
    if (costs[stops->stops[i].waypoint] < costs[carrier->waypoint])
      return TRUE;
  return stops->n <= 1;
}

static void
add_dismount(StOptions *options, const StTroop *carrier, const StCounter *first)
{
  const StSituation *situation = options->situation;
  const StTroop *top =
      st_situation_troop(situation, st_position_top(situation->battle->position, carrier->counter));

  /* It is worth more than a move, or else the vehicle would drive them into the fire. */
  if (!should_ride(situation, top, st_battle_type(situation->battle, first), short_walk) ||
      !can_get_nearer(top))
    st_options_add(options,
                   (StOption){ST_TRAIT_DISMOUNTS, carrier->worth, .actor = carrier->counter});
}

/* Whether the unit gets to the carrier's goal sooner by waiting for it, and before the game ends.
 * Getting in and out takes a move each. */
static gboolean
is_worth_fetching(const StSituation *situation, const StTroop *carrier, const StTroop *unit)
{
  const StAssignment *goal = &carrier->assignment;
  double ride = st_distance(unit->place.at, goal->at) - goal->radius;
  double moves = (st_distance(carrier->place.at, unit->place.at) + ride) / carrier->stride + 2;

  return goal->costs && !goal->leaves_for && ride > long_walk * unit->move &&
         moves < walk_of(situation, unit, unit->type) && moves < 2 * situation->turns_left &&
         carrier->state.status == ST_FRESH && unit->state.status == ST_FRESH &&
         !is_in_contact(situation, carrier, 0);
}

/* The stop of its next move that is nearest to the unit, or unset if it can get no nearer. */
static StPoint
find_way_to(const StOptions *options, const StTroop *carrier, const StTroop *unit)
{
  const StSituation *situation = options->situation;
  const StWaypoint *places = situation->analysis->waypoints->items;
  g_autofree StRouteNodes *stops = st_mobility_dup_stops(carrier->mobility, carrier->place.at);
  double metres, most = st_options_move_limit(options, carrier, &metres);
  /* A step or two nearer is not worth an order. */
  double least = st_distance(carrier->place.at, unit->place.at) - carrier->move / 4;
  StPoint best = ST_NOWHERE;

  for (guint i = 0; i < stops->n; i++) {
    StPoint at = places[stops->stops[i].waypoint].at;

    if (stops->stops[i].cost <= most && st_distance(at, unit->place.at) < least) {
      least = st_distance(at, unit->place.at);
      best = at;
    }
  }
  return best;
}

/* It drives up to a unit that will then mount, or sets out for one that is further off. */
static void
add_fetching(StOptions *options, const StTroop *carrier, const StTroop *unit, gboolean would_ride)
{
  const StSituation *situation = options->situation;
  double distance = st_distance(unit->place.at, carrier->place.at);
  StOption move = {ST_TRAIT_MOVES,
                   gain_of_mounting +
                       (carrier->assignment.per_move + unit->assignment.per_move) * 2,
                   .actor = carrier->counter};

  if (!carrier->mobility || !st_options_may_order(options, carrier->counter) ||
      st_options_moves_left(options, carrier->counter) <= 0 ||
      st_position_next_aboard(situation->battle->position, carrier->counter, NULL))
    return;

  gboolean at_hand = would_ride && distance <= carrier->stride && options->budget > 1;
  gboolean far = is_worth_fetching(situation, carrier, unit);

  if (!(at_hand || far) || is_in_contact(situation, unit, 2 * carrier->move))
    return;
  /* Of several, it goes for the nearest. */
  move.gain -= distance / carrier->stride / 100;
  if (distance <= carrier->stride) {
    move.at = unit->place.at;
    move.straight = !unit->on_waypoint;
    st_options_add(options, move);
  }
  /* Second best, for when that is more than one move away. */
  move.gain *= 0.99;
  move.straight = FALSE;
  move.at = far ? find_way_to(options, carrier, unit) : ST_NOWHERE;
  if (st_point_is_set(move.at))
    st_options_add(options, move);
}

static gboolean
has_far_to_go(const StSituation *situation, const StTroop *carrier, const StTroop *unit)
{
  return unit->counter->kind == ST_COUNTER_UNIT && carrier->move > unit->move &&
         walk_of(situation, unit, unit->type) > long_walk &&
         st_battle_has_room(situation->battle, carrier->counter, unit->counter);
}

static gboolean
is_alongside(const StSituation *situation, const StTroop *carrier, const StTroop *unit)
{
  return st_distance(unit->place.at, carrier->place.at) <=
         st_battle_metres(situation->battle, ST_MOUNTING_REACH);
}

gboolean
st_carrier_waits(const StSituation *situation, const StTroop *carrier)
{
  for (guint i = 0; carrier->counter->kind == ST_COUNTER_UNIT && i < situation->movers.n; i++) {
    const StTroop *unit = situation->movers.items[i];

    if (is_alongside(situation, carrier, unit) && unit->state.status == ST_FRESH &&
        has_far_to_go(situation, carrier, unit) &&
        should_ride(situation, carrier, unit->type, long_walk) && can_get_nearer(carrier))
      return TRUE;
  }
  return FALSE;
}

static void
add_mounts(StOptions *options, const StTroop *carrier)
{
  const StSituation *situation = options->situation;

  for (guint i = 0; i < situation->movers.n; i++) {
    const StTroop *unit = situation->movers.items[i];

    if (!has_far_to_go(situation, carrier, unit))
      continue;

    gboolean would_ride = st_options_may_order(options, unit->counter) &&
                          st_options_moves_left(options, unit->counter) > 0 &&
                          should_ride(situation, carrier, unit->type, long_walk) &&
                          can_get_nearer(carrier);

    if (!is_alongside(situation, carrier, unit)) {
      if (!st_carrier_waits(situation, carrier))
        add_fetching(options, carrier, unit, would_ride);
    } else if (would_ride) {
      st_options_add(options, (StOption){ST_TRAIT_MOUNTS,
                                         gain_of_mounting + carrier->assignment.per_move * 2,
                                         .actor = unit->counter, .partner = carrier->counter});
    }
  }
}

void
st_options_add_transport(StOptions *options)
{
  const StSituation *situation = options->situation;

  for (guint i = 0; i < situation->units.n; i++) {
    const StTroop *carrier = situation->units.items[i];
    const StCounter *first =
        st_position_next_aboard(situation->battle->position, carrier->counter, NULL);

    if (first && st_options_may_order(options, carrier->counter))
      add_dismount(options, carrier, first);
    if (st_type_is_carrier(carrier->type) && carrier->counter->hip < 0)
      add_mounts(options, carrier);
  }
}

/* The enemies that it could fire on, or call fire on, from that storey. */
static double
count_in_view(const StSituation *situation, const StTroop *unit, int storey)
{
  const StBattle *battle = situation->battle;
  StEye eye = st_eye_on_storey(battle->ground, unit->place.at, storey);
  double seen = 0;

  for (guint i = 0; i < situation->enemies.n; i++) {
    const StTroop *enemy = situation->enemies.items[i];

    if (((unit->type->spotter && situation->guns.n > 0) ||
         st_distance(unit->place.at, enemy->place.at) <= unit->arms.range) &&
        st_eyes_meet(battle->ground, eye, st_counter_eye(battle, enemy->counter), 0))
      seen += enemy->real;
  }
  return seen;
}

void
st_options_add_climbs(StOptions *options)
{
  const StSituation *situation = options->situation;

  for (guint i = 0; st_ground_has_storeys(situation->battle->ground) && i < situation->movers.n;
       i++) {
    const StTroop *mover = situation->movers.items[i];
    int top = st_ground_storeys(situation->battle->ground, mover->place.at);

    if (top > mover->counter->storey && mover->state.status == ST_FRESH &&
        !st_type_has_facing(mover->type) && st_options_may_order(options, mover->counter) &&
        st_options_moves_left(options, mover->counter) > 0 &&
        count_in_view(situation, mover, top) >
            count_in_view(situation, mover, mover->counter->storey))
      st_options_add(options, (StOption){ST_TRAIT_CLIMBS, gain_of_a_view, .actor = mover->counter});
  }
}
