/* Which counters would gain by a move, and where reinforcements come on. */
#include "base/arrays.h"
#include "player/evaluator.h"
#include "player/move-search.h"
#include "rules/reinforcements.h"

/* In a larger battle the other movers keep their gains longer, so that a choice stays quick. */
enum {
  MOST_SEARCHED_AGAIN = 24
};

/* While this stays the same, the mover has done nothing, and has the same goal. */
static guint64
moment_of(const StOptions *options, const StTroop *mover, double most_cost)
{
  const StBattle *battle = options->situation->battle;
  int moves = st_battle_counter_record(battle, mover->counter)->turn.moves;

  return st_key_with(((guint64)battle->turn << 32 | (guint64)moves << 4 | mover->state.status) +
                         GPOINTER_TO_SIZE(mover->assignment.costs) * 31,
                     (guint64)(most_cost * 100) << 48 | (guint64)mover->waypoint << 16);
}

/* While this stays the same too, a search would find the same, but for what friends have done. */
static guint64
mood_of(const StOptions *options, const StTroop *mover)
{
  const StSituation *situation = options->situation;

  return situation->picture << 32 | (guint32)situation->spirits << 1 |
         (guint32)st_options_may_strike(options, mover);
}

/* Whether the waypoints ahead may be too far apart for it, so that it must stop between them. */
static gboolean
is_short_of_waypoints(const StSituation *situation, const StTroop *mover, StMoveBounds bounds)
{
  const float *costs = mover->assignment.costs;
  double reach = mover->move * bounds.most_cost;

  if (!costs || (mover->on_waypoint && costs[mover->waypoint] == 0) ||
      mover->state.status == ST_ROUTED || st_secret_metres(situation, mover) < reach / 2 ||
      bounds.most_metres < reach / 2 ||
      st_distance(mover->place.at, mover->assignment.at) <= mover->assignment.radius)
    return FALSE;
  if (!mover->on_waypoint)
    return reach < 2 * situation->analysis->waypoints->spacing || isinf(mover->plan.gain);

  const StRouteNodes *stops = st_mobility_stops(mover->mobility, mover->waypoint);

  for (guint i = 0; i < stops->n && stops->stops[i].cost <= bounds.most_cost; i++)
    if (costs[stops->stops[i].waypoint] < costs[mover->waypoint])
      return FALSE;
  return TRUE;
}

static const StRouteNode *
stop_of_plan(const StTroop *mover)
{
  return &st_mobility_stops(mover->mobility, mover->plan.lead.waypoint)->stops[mover->plan.stop];
}

static StPoint
end_of_plan(const StSituation *situation, const StTroop *mover)
{
  return situation->analysis->waypoints->items[stop_of_plan(mover)->waypoint].at;
}

/* Whether a leader has moved since the plan was made, or anybody to where it would end. */
static gboolean
is_upset_by_friends(const StSituation *situation, const StTroop *mover)
{
  for (guint i = 0; !mover->plan.strides && i < situation->movers.n; i++) {
    const StTroop *friend = situation->movers.items[i];

    if (friend->last_move > mover->plan.after_move &&
        (st_troop_leads_openly(friend) || st_troop_leads_openly(mover) ||
         st_point_within(friend->place.at, end_of_plan(situation, mover),
                         3 * situation->stack_reach)))
      return TRUE;
  }
  return FALSE;
}

/* One that has just closed with an enemy strikes before it walks away from him. */
static void
put_attacks_first(const StOptions *options, const StTroop *mover)
{
  if (mover->moved_in != options->situation->battle->turn || options->budget <= 1 ||
      mover->plan.strides)
    return;
  for (ST_ITEMS(StOption, attack, options->list)) {
    if (attack->actor != mover->counter || !attack->target)
      continue;

    double distance = st_distance(mover->place.at, attack->target->at);

    if ((st_step_kind_with(attack->does)->traits & ST_TRAIT_ATTACKS) &&
        distance < mover->move / 2 &&
        st_distance(end_of_plan(options->situation, mover), attack->target->at) > distance)
      attack->gain += mover->plan.gain;
  }
}

/* Where a counter is, how it fares, and where it is sent. */
static guint64
stand_of(const StTroop *mover, guint waypoint)
{
  return st_key_with_number(GPOINTER_TO_SIZE(mover->assignment.costs) << 16 | waypoint,
                            mover->damage);
}

static gboolean
is_left_in_peace(const StSituation *situation, const StTroop *mover)
{
  for (guint i = 0; i < situation->enemies.n; i++) {
    const StTroop *enemy = situation->enemies.items[i];

    if (st_point_within(mover->place.at, enemy->place.at,
                        MAX(mover->stride, enemy->move) + situation->melee_reach))
      return FALSE;
  }
  return situation->turns_left > 2;
}

/* One that is clearly best off where it stands, or chooses to stop well short of its reach, skips
 * its next search. */
static guint64
find_content(const StOptions *options, const StTroop *mover, StMoveBounds bounds)
{
  const StMovePlan *plan = &mover->plan;

  if (plan->gain < 0 && !isinf(plan->gain))
    return stand_of(mover, mover->waypoint);
  return !plan->strides && !options->active &&
                 plan->lead.cost + stop_of_plan(mover)->cost < bounds.most_cost * 2 / 3
             ? stand_of(mover, stop_of_plan(mover)->waypoint)
             : 0;
}

static void
plan_move(const StOptions *options, StTroop *mover, StMoveBounds bounds)
{
  const StSituation *situation = options->situation;
  StMovePlan *plan = &mover->plan;

  if (plan->content_in == stand_of(mover, mover->waypoint) && is_left_in_peace(situation, mover)) {
    plan->content_in = 0;
    plan->gain = 0;
    return;
  }
  st_search_move(options, mover, bounds);
  plan->after_move = situation->n_moves;
  plan->strides = plan->gain <= ST_LEAST_GAIN;
  plan->content_in = find_content(options, mover, bounds);
  if (plan->strides)
    plan->gain = is_short_of_waypoints(situation, mover, bounds)
                     ? mover->assignment.per_move * bounds.most_cost
                     : 0;
  if (plan->strides && plan->gain > 0)
    plan->content_in = 0;
  /* A fake moves as the squad that it pretends to be would, but on points that are going spare. */
  plan->gain *= mover->counter->kind == ST_COUNTER_FAKE ? situation->weights->bluff : 1;
}

/* The side's own orders mean little to its other counters. So unless `renews`, a move keeps the
 * gain that it had, and is searched for again only if it comes to be chosen. */
static void
add_move(StOptions *options, StTroop *mover, gboolean renews)
{
  StMovePlan *plan = &mover->plan;
  StMoveBounds bounds = {0};

  bounds.most_cost = st_options_move_limit(options, mover, &bounds.most_metres);
  if (bounds.most_cost <= 0 || bounds.most_metres < options->situation->battle->scale)
    return;

  guint64 moment = moment_of(options, mover, bounds.most_cost);
  gboolean stale = !renews && plan->moment == moment &&
                   (plan->mood >> 32 == options->situation->picture ||
                    options->n_weighed >= MOST_SEARCHED_AGAIN);

  if (!stale) {
    guint64 mood = mood_of(options, mover);

    if (plan->moment != moment || plan->mood != mood ||
        is_upset_by_friends(options->situation, mover)) {
      plan_move(options, mover, bounds);
      options->n_weighed++;
    }
    plan->moment = moment;
    plan->mood = mood;
  }
  if (plan->gain <= 0)
    return;
  if (!renews)
    put_attacks_first(options, mover);
  st_options_add(options, (StOption){ST_TRAIT_MOVES, plan->gain, .actor = mover->counter,
                                     .at = ST_NOWHERE, .planned = !plan->strides, .stale = stale});
}

void
st_options_renew_move(StOptions *options, const StCounter *mover)
{
  add_move(options, st_situation_troop(options->situation, mover), TRUE);
}

static void
add_move_if_free(StOptions *options, StTroop *mover)
{
  const StSituation *situation = options->situation;

  if (mover->mobility && mover->state.status != ST_PINNED &&
      st_situation_errand(situation, mover) != ST_STAND_FAST &&
      (mover->counter->kind != ST_COUNTER_FAKE || situation->turns_left > 0) &&
      st_options_moves_left(options, mover->counter) > 0 &&
      !(situation->has_carriers && st_type_is_carrier(mover->type) &&
        st_carrier_waits(situation, mover)))
    add_move(options, mover, FALSE);
}

void
st_options_add_moves(StOptions *options)
{
  const StSituation *situation = options->situation;

  if (!options->active) {
    for (guint i = 0; i < situation->movers.n; i++)
      add_move_if_free(options, situation->movers.items[i]);
    return;
  }

  const StCounter *top = st_position_top(situation->battle->position, options->active);

  /* Under command dice a hip moves on the AP of its first unit. */
  if (st_counter_in_play(top) && st_sequence_bearer(situation->battle, top) == options->active)
    add_move_if_free(options, st_situation_troop(situation, top));
}

StOption
st_options_run(const StOptions *options, StTroop *unit, const StCounter *pursuer)
{
  if (!unit->mobility)
    return (StOption){0};
  st_search_move(
      options, unit,
      (StMoveBounds){ST_WHOLE_MOVE, INFINITY, st_situation_troop(options->situation, pursuer)});
  unit->plan.moment = 0;
  return (StOption){isinf(unit->plan.gain) ? 0 : ST_TRAIT_MOVES, .actor = unit->counter,
                    .planned = TRUE};
}

/* Near an objective, in cover, clear of friends and not under the enemy's nose. */
static double
entry_value(const StSituation *situation, StMobility *mobility, guint waypoint)
{
  const StWaypoint *place = &situation->analysis->waypoints->items[waypoint];
  double moves = mobility && situation->n_stakes > 0 ? INFINITY : 0, value = 0.1 * place->cover;

  for (guint i = 0; mobility && i < situation->n_stakes; i++)
    moves = fmin(moves, st_mobility_costs_to(mobility, i)[waypoint]);
  for (guint i = 0; i < situation->movers.n; i++)
    value -= st_distance(place->at, situation->movers.items[i]->place.at) <
             situation->analysis->waypoints->spacing * 0.9;
  for (guint i = 0; i < situation->enemies.n; i++) {
    const StTroop *enemy = situation->enemies.items[i];

    if (st_distance(place->at, enemy->place.at) <= enemy->arms.range &&
        st_map_analysis_sees(situation->analysis, enemy->waypoint, waypoint))
      value -= 0.4 * situation->weights->caution;
  }
  return value - moves;
}

static StPoint
entry_for(const StSituation *situation, const StCounter *unit)
{
  const StBattle *battle = situation->battle;
  const StWaypoints *waypoints = situation->analysis->waypoints;
  StMobility *mobility = st_situation_mobility(situation, st_battle_type(battle, unit));
  const StUnit *own = st_counter_unit(unit);
  double depth = own->entry_zone || own->enters.n == 1
                     ? 0
                     : st_battle_metres(battle, battle->rules->ground->entry_depth);
  double most = -INFINITY;
  StPoint best =
      st_unit_entry_nearest(own, st_rect_centre(st_map_bounds(st_scenario_map(battle->scenario))));

  for (guint i = 0; i < waypoints->n; i++) {
    StPoint at = waypoints->items[i].at, entry = st_unit_entry_nearest(own, at);
    double distance = st_distance(at, entry);
    double value = distance <= MAX(depth, waypoints->spacing) ? entry_value(situation, mobility, i)
                                                              : -INFINITY;

    if (value > most) {
      most = value;
      best = distance <= depth ? at : st_point_round(entry);
    }
  }
  return best;
}

/* One at a time, so that each can keep clear of the last. */
void
st_options_add_arrivals(StOptions *options)
{
  const StSituation *situation = options->situation;
  const StBattle *battle = situation->battle;

  ST_EACH_COUNTER(unit, battle->position) {
    if (unit->side == situation->side && st_battle_is_awaited(unit) &&
        !st_battle_type(battle, unit)->off_table && st_battle_has_arrived(battle, unit) &&
        st_options_may_order(options, unit)) {
      st_options_add(options, (StOption){.does = ST_TRAIT_ARRIVES,
                                         .gain = 2 * situation->loss_rate,
                                         .actor = unit,
                                         .at = entry_for(situation, unit)});
      return;
    }
  }
}
