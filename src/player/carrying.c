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
                   (StOption){&st_dismount_step, carrier->worth, .actor = carrier->counter});
}

/* It drives up to a unit that will then mount. */
static void
add_fetching(StOptions *options, const StTroop *carrier, const StTroop *unit)
{
  const StSituation *situation = options->situation;

  if (carrier->mobility && st_distance(unit->place.at, carrier->place.at) <= carrier->stride &&
      options->budget > 1 && st_options_may_order(options, carrier->counter) &&
      st_options_moves_left(options, carrier->counter) > 0 &&
      !st_position_next_aboard(situation->battle->position, carrier->counter, NULL) &&
      !is_in_contact(situation, unit, 2 * carrier->move))
    st_options_add(options,
                   (StOption){&st_move_step,
                              gain_of_mounting +
                                  (carrier->assignment.per_move + unit->assignment.per_move) * 2,
                              .actor = carrier->counter, .at = unit->place.at,
                              .straight = !unit->on_waypoint});
}

static void
add_mounts(StOptions *options, const StTroop *carrier)
{
  const StSituation *situation = options->situation;
  const StBattle *battle = situation->battle;

  for (guint i = 0; i < situation->movers.n; i++) {
    const StTroop *unit = situation->movers.items[i];

    if (unit->counter->kind != ST_COUNTER_UNIT || carrier->move <= unit->move ||
        !st_options_may_order(options, unit->counter) ||
        st_options_moves_left(options, unit->counter) <= 0 ||
        !st_battle_has_room(battle, carrier->counter, unit->counter) ||
        walk_of(situation, unit, unit->type) <= long_walk ||
        !should_ride(situation, carrier, unit->type, long_walk) || !can_get_nearer(carrier))
      continue;
    if (st_distance(unit->place.at, carrier->place.at) >
        st_battle_metres(battle, ST_MOUNTING_REACH))
      add_fetching(options, carrier, unit);
    else
      st_options_add(options,
                     (StOption){&st_mount_step, gain_of_mounting + carrier->assignment.per_move * 2,
                                .actor = unit->counter, .partner = carrier->counter});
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

    if (((unit->type->spotter && situation->has_guns) ||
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
      st_options_add(options, (StOption){&st_climb_step, gain_of_a_view, .actor = mover->counter});
  }
}
