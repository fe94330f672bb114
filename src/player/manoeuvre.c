/* Where each counter would best move to, and where reinforcements come on. */
#include "base/arrays.h"
#include "player/evaluator.h"
#include "rules/movement.h"
#include "rules/reinforcements.h"
#include "rules/transport.h"

/* Less than this is not worth the bother. */
static const double least_gain = 0.2;

enum {
  /* Against the enemy, of those with the best ground. To weigh them all wins no more games. */
  MOST_STOPS_WEIGHED = 8,
  /* In a larger battle the other movers keep their gains longer, so that a choice stays quick. */
  MOST_WEIGHED_AGAIN = 24
};

typedef struct {
  StOptions *options;
  StTroop *mover;
  StEvaluator evaluator;
  double here; /* the value of staying */
  double most_cost, most_metres;
  double secret_metres;    /* beyond which a hip gives its type away */
  const StCounter *feared; /* a routed unit's nearest enemy; it must end no nearer to any */
} Search;

static double
gain_of(const Search *search, guint waypoint, double cost, double metres, double ground,
        double to_beat)
{
  const StSituation *situation = search->options->situation;
  const StRuleset *rules = situation->battle->rules;
  double gain =
      st_evaluator_value_at(&search->evaluator, waypoint, ground, search->here + to_beat) -
      search->here - (metres > search->secret_metres ? 2 * situation->weights->secrecy : 0);

  /* Under command dice a longer move costs more, so it must gain more. */
  if (search->options->active && gain > 0)
    gain /= sqrt(fmax(ceil(cost / rules->command_dice->move_share), 1));
  return gain;
}

static gboolean
is_retreat(const Search *search, StPoint at)
{
  const StCounter *counter = search->mover->counter;
  const StCounter *enemy = st_nearest_enemy(search->options->situation->battle, counter->side, at);

  return st_distance(at, enemy->at) >= st_distance(counter->at, search->feared->at);
}

typedef struct {
  StPoint at;
  double radius;
} Shunned;

/* A routed unit goes no nearer to whom it fears, and its stop has still to pass is_retreat(), which
 * is dear. Nobody runs out and back again in one turn, but a vehicle may that has fetched somebody.
 */
static Shunned
shunned_by(const Search *search)
{
  const StTroop *mover = search->mover;
  gboolean has_left = mover->moved_in == search->options->situation->battle->turn &&
                      mover->state.status == ST_FRESH && !st_type_is_carrier(mover->type);

  if (search->feared)
    return (Shunned){search->feared->at, st_distance(mover->place.at, search->feared->at)};
  return (Shunned){mover->set_out_from,
                   has_left ? st_distance(mover->place.at, mover->set_out_from) / 2 : 0};
}

static void
try_stop(const Search *search, const StRouteNodes *stops, const StRouteNode *stop, double ground)
{
  const StWaypoints *waypoints = search->options->situation->analysis->waypoints;
  StMovePlan *plan = &search->mover->plan;
  double gain = gain_of(search, stop->waypoint, stop->cost, stop->metres, ground,
                        plan->found ? MAX(plan->gain, least_gain) : -INFINITY);

  if ((plan->found && gain <= plan->gain) ||
      (search->feared && !is_retreat(search, waypoints->items[stop->waypoint].at)))
    return;

  double passage = gain > least_gain ? st_evaluator_passage(&search->evaluator, stops, stop) : 0;

  if (plan->found && gain - passage <= plan->gain)
    return;
  plan->found = TRUE;
  plan->waypoint = stop->waypoint;
  plan->cost = stop->cost;
  plan->metres = stop->metres;
  plan->passage = passage;
  plan->gain = gain - passage;
}

/* The ground says little of where to run, to observe from, or to charge. */
static gboolean
needs_every_stop(const Search *search)
{
  const StEvaluator *evaluator = &search->evaluator;

  for (guint i = 0; i < evaluator->n_opponents; i++)
    if (evaluator->opponents[i].melee_gain > 0)
      return TRUE;
  return search->feared || evaluator->view > 0;
}

typedef struct {
  const StRouteNode *stop;
  double ground;
} Candidate;

/* The best ground first, since a good stop that is found early rules others out. */
static void
search_stops(Search *search, const StRouteNodes *stops)
{
  StEvaluator *evaluator = &search->evaluator;
  StMovePlan *plan = &search->mover->plan;
  guint n = 0, most = needs_every_stop(search) ? stops->n : MOST_STOPS_WEIGHED;
  Candidate *best = g_newa(Candidate, most + 1);
  const StWaypoint *places = search->options->situation->analysis->waypoints->items;
  Shunned shunned = shunned_by(search);

  plan->found = FALSE;
  /* The farthest first, since the best are mostly among them. */
  for (const StRouteNode *stop = stops->stops + stops->n; stop-- != stops->stops;) {
    if (stop->cost > search->most_cost || stop->metres <= 0 || stop->metres > search->most_metres ||
        (shunned.radius > 0 && st_distance(places[stop->waypoint].at, shunned.at) < shunned.radius))
      continue;

    double ground = st_evaluator_ground_at(evaluator, stop->waypoint);
    guint place = n;

    for (; place > 0 && best[place - 1].ground < ground; place--)
      best[place] = best[place - 1];
    best[place] = (Candidate){stop, ground};
    n += n < most;
  }
  if (n == 0)
    return;
  st_evaluator_set_bounds(evaluator);

  double lead = evaluator->most_from_opponents + evaluator->most_from_circles - search->here;

  for (guint i = 0; i < n && (!plan->found || best[i].ground + lead >= MAX(plan->gain, least_gain));
       i++)
    try_stop(search, stops, best[i].stop, best[i].ground);
}

/* While this stays the same, the mover has done nothing. */
static guint64
moment_of(const Search *search)
{
  const StBattle *battle = search->options->situation->battle;
  const StTroop *mover = search->mover;
  int moves = st_battle_counter_record(battle, mover->counter)->turn.moves;

  return st_key_with((guint64)battle->turn << 32 | (guint64)moves << 4 | mover->state.status,
                     (guint64)(search->most_cost * 100) << 48 | (guint64)mover->waypoint << 16);
}

/* While these stay the same too, it need not search again. */
static guint64
circumstances_of(const Search *search, guint64 moment)
{
  StPoint goal = search->mover->assignment.at;

  return st_key_with_number(moment + search->options->situation->picture, goal.x + 3 * goal.y);
}

/* While this stays the same too, its move gains about as much as before. */
static guint64
mood_of(const Search *search, guint64 circumstances)
{
  const StTroop *mover = search->mover;

  return st_key_with_number(circumstances + 2 * search->options->situation->spirits +
                                st_options_may_strike(search->options, mover),
                            mover->assignment.per_move + mover->assignment.on_arrival);
}

/* The last plan stands while little has changed, and only its gain is weighed again. */
static double
plan_move(Search *search, guint64 circumstances)
{
  StTroop *mover = search->mover;
  StMovePlan *plan = &mover->plan;

  if (plan->circumstances == circumstances) {
    double gain = plan->found ? gain_of(search, plan->waypoint, plan->cost, plan->metres,
                                        st_evaluator_ground_at(&search->evaluator, plan->waypoint),
                                        -INFINITY) -
                                    plan->passage
                              : 0;

    if (!plan->found || fabs(gain - plan->gain) < 0.3)
      return gain;
  }
  plan->circumstances = circumstances;
  if (mover->on_waypoint) {
    search_stops(search, st_mobility_stops(mover->mobility, mover->waypoint));
  } else {
    g_autofree StRouteNodes *stops = st_mobility_dup_stops(mover->mobility, mover->place.at);

    search_stops(search, stops);
  }
  return plan->found ? plan->gain : 0;
}

/* Whether the waypoints ahead may be too far apart for it, so that it must stop between them. */
static gboolean
is_short_of_waypoints(const Search *search)
{
  const StSituation *situation = search->options->situation;
  const StTroop *mover = search->mover;
  const float *costs = mover->assignment.costs;

  if (!costs || (mover->on_waypoint && costs[mover->waypoint] == 0) || search->feared ||
      search->secret_metres < mover->move * search->most_cost / 2 ||
      search->most_metres < mover->move * search->most_cost / 2 ||
      st_distance(mover->place.at, mover->assignment.at) <= mover->assignment.radius)
    return FALSE;
  if (!mover->on_waypoint)
    return mover->move * search->most_cost < 2 * situation->analysis->waypoints->spacing ||
           !mover->plan.found;

  const StRouteNodes *stops = st_mobility_stops(mover->mobility, mover->waypoint);

  for (guint i = 0; i < stops->n && stops->stops[i].cost <= search->most_cost; i++)
    if (costs[stops->stops[i].waypoint] < costs[mover->waypoint])
      return FALSE;
  return TRUE;
}

/* One that has just closed with an enemy strikes before it walks away from him. */
static void
put_attacks_first(const StOptions *options, const StTroop *mover, const StOption *move)
{
  if (mover->moved_in != options->situation->battle->turn || options->budget <= 1)
    return;
  for (ST_ITEMS(StOption, attack, options->list)) {
    if (attack->actor != mover->counter || !attack->target)
      continue;

    double distance = st_distance(mover->place.at, attack->target->at);

    if (attack->target && (attack->kind->traits & ST_TRAIT_ATTACKS) && distance < mover->move / 2 &&
        st_distance(move->at, attack->target->at) > distance)
      attack->gain += move->gain;
  }
}

/* Sets the plan's offer. */
static void
weigh_move(Search *search, guint64 circumstances)
{
  const StSituation *situation = search->options->situation;
  StTroop *mover = search->mover;
  const StCounter *counter = mover->counter;
  StMovePlan *plan = &mover->plan;

  search->secret_metres =
      counter->kind == ST_COUNTER_HIP && !counter->typed && situation->turns_left > 0
          ? situation->hidden_limit -
                st_battle_counter_record(situation->battle, counter)->turn.moved
          : INFINITY;
  search->feared = mover->state.status == ST_ROUTED
                       ? st_nearest_enemy(situation->battle, counter->side, counter->at)
                       : NULL;
  st_evaluator_init(&search->evaluator, search->options, mover);
  search->here = st_evaluator_value_here(&search->evaluator);
  plan->offer = plan_move(search, circumstances);
  if (plan->offer > least_gain) {
    plan->offer_at = situation->analysis->waypoints->items[plan->waypoint].at;
  } else {
    plan->offer_at = ST_NOWHERE;
    plan->offer =
        is_short_of_waypoints(search) ? mover->assignment.per_move * search->most_cost : 0;
  }
  /* A fake moves as the squad that it pretends to be would, but on points that are going spare. */
  plan->offer *= counter->kind == ST_COUNTER_FAKE ? situation->weights->bluff : 1;
}

/* Most orders mean little to the other counters. So unless `renews`, a move keeps the gain that it
 * had, and is weighed again only if it comes to be chosen. */
static StOption
move_of(StOptions *options, StTroop *mover, gboolean renews)
{
  StMovePlan *plan = &mover->plan;
  Search search;

  search.options = options;
  search.mover = mover;
  search.most_cost = st_options_move_limit(options, mover, &search.most_metres);
  if (search.most_cost <= 0 || search.most_metres < options->situation->battle->scale)
    return (StOption){0};

  guint64 moment = moment_of(&search), circumstances = circumstances_of(&search, moment);
  guint64 mood = mood_of(&search, circumstances);
  gboolean stale = !renews && plan->moment == moment &&
                   (plan->mood == mood || options->n_weighed >= MOST_WEIGHED_AGAIN);

  if (!stale) {
    weigh_move(&search, circumstances);
    plan->moment = moment;
    plan->mood = mood;
    options->n_weighed++;
  }
  return (StOption){&st_move_step, plan->offer, .actor = mover->counter, .at = plan->offer_at,
                    .stale = stale};
}

static void
add_move(StOptions *options, StTroop *mover)
{
  StOption move = move_of(options, mover, FALSE);

  if (move.gain > 0)
    put_attacks_first(options, mover, &move);
  st_options_add(options, move);
}

void
st_options_renew_move(StOptions *options, const StCounter *mover)
{
  st_options_add(options, move_of(options, st_situation_troop(options->situation, mover), TRUE));
}

void
st_options_add_moves(StOptions *options)
{
  const StSituation *situation = options->situation;

  for (guint i = 0; i < situation->movers.n; i++) {
    StTroop *mover = situation->movers.items[i];
    const StCounter *first =
        st_position_next_under(situation->battle->position, mover->counter, NULL);

    /* Under command dice a hip moves on the AP of its first unit. */
    if (mover->mobility && mover->state.status != ST_PINNED &&
        st_situation_errand(situation, mover) != ST_STAND_FAST &&
        (!options->active || options->active == (first ? first : mover->counter)) &&
        (mover->counter->kind != ST_COUNTER_FAKE || situation->turns_left > 0) &&
        st_options_moves_left(options, mover->counter) > 0)
      add_move(options, mover);
  }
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
      st_options_add(options, (StOption){.kind = &st_enter_step,
                                         .gain = 2 * situation->loss_rate,
                                         .actor = unit,
                                         .at = entry_for(situation, unit)});
      return;
    }
  }
}
