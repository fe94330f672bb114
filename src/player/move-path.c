/* Turns the choice of a place into a path. */
#include "player/options.h"
#include "rules/movement.h"

enum {
  HALVINGS = 8
};

double
st_options_move_limit(const StOptions *options, const StTroop *mover, double *metres)
{
  const StSituation *situation = options->situation;
  const StBattle *battle = situation->battle;

  *metres = mover->counter->kind == ST_COUNTER_FAKE
                ? (situation->hidden_limit -
                   st_battle_counter_record(battle, mover->counter)->turn.moved) *
                      ST_WHOLE_MOVE
                : INFINITY;
  return ST_WHOLE_MOVE *
         (options->active ? fmin(options->budget * battle->rules->command_dice->move_share, 1) : 1);
}

double
st_secret_metres(const StSituation *situation, const StTroop *mover)
{
  const StCounter *counter = mover->counter;

  return counter->kind == ST_COUNTER_HIP && !counter->typed && situation->turns_left > 0
             ? situation->hidden_limit -
                   st_battle_counter_record(situation->battle, counter)->turn.moved
             : INFINITY;
}

/* From where the mover stands, which may be at the first of the stops. */
static StPath
dup_way_to(const StSituation *situation, const StTroop *mover, const StRouteNodes *stops, int last)
{
  const StWaypoint *places = situation->analysis->waypoints->items;
  StPath path = {0};

  for (int i = last; i >= 0; i = stops->stops[i].previous) {
    path.n += stops->stops[i].metres > 0 || !mover->on_waypoint;
    if (stops->stops[i].metres == 0)
      break;
  }
  path.points = g_new(StPoint, path.n);
  for (int i = last, slot = (int)path.n; slot > 0; i = stops->stops[i].previous)
    path.points[--slot] = places[stops->stops[i].waypoint].at;
  return path;
}

/* A player moves in a straight line where that is no dearer. */
static void
straighten(const StSituation *situation, const StTroop *mover, StPath *path, double cost)
{
  const StBattle *battle = situation->battle;
  StPoint end = path->points[path->n - 1];

  if (path->n > 1 &&
      !st_known_markers_endanger(&situation->markers, battle, mover->place.at, end) &&
      st_move_share(battle, mover->counter, (StPath){&end, 1}, 0) <= cost / ST_WHOLE_MOVE) {
    path->points[0] = end;
    path->n = 1;
  }
}

/* A charge ends against the enemy's counter, not on top of it. */
static void
stop_short(const StSituation *situation, const StTroop *mover, StPath path)
{
  StPoint *end = &path.points[path.n - 1], from = path.n > 1 ? end[-1] : mover->place.at;
  double gap = 0.8 * situation->melee_reach, leg = st_distance(from, *end);

  for (guint i = 0; i < situation->enemies.n; i++) {
    if (st_point_equal(situation->enemies.items[i]->place.at, *end) && leg > gap) {
      StPoint short_of = st_point_round(st_point_between(*end, from, gap / leg));

      if (st_distance(*end, mover->assignment.at) > mover->assignment.radius ||
          st_distance(short_of, mover->assignment.at) <= mover->assignment.radius)
        *end = short_of;
      return;
    }
  }
}

/* As far as it can go towards the next waypoint of its assignment. */
static StPath
dup_stride(const StOptions *options, const StTroop *mover)
{
  const StSituation *situation = options->situation;
  int next = st_mobility_next_waypoint(mover->mobility, mover->place.at, mover->assignment.costs);

  if (next < 0)
    return (StPath){0};

  StPoint from = mover->place.at, to = situation->analysis->waypoints->items[next].at, end = from;
  double metres, most = st_options_move_limit(options, mover, &metres), done = 0, step = 1;

  for (int i = 0; i <= HALVINGS && done < 1; i++) {
    StPoint at = st_point_round(st_point_between(from, to, done + step));

    if (st_distance(from, at) <= metres &&
        st_move_share(situation->battle, mover->counter, (StPath){&at, 1}, 0) <= most) {
      done += step;
      end = at;
    }
    step /= 2;
  }
  return done > 0 ? st_path_new(&end, 1) : (StPath){0};
}

static StPath
dup_path_to(const StSituation *situation, const StTroop *mover, const StRouteNodes *stops,
            guint stop, double lead)
{
  StPath path = dup_way_to(situation, mover, stops, (int)stop);

  if (path.n > 0) {
    straighten(situation, mover, &path, lead + stops->stops[stop].cost);
    stop_short(situation, mover, path);
  }
  return path;
}

StPath
st_option_dup_path(const StOptions *options, const StOption *option)
{
  const StSituation *situation = options->situation;
  const StTroop *mover = st_situation_troop(situation, option->actor);
  const StMovePlan *plan = &mover->plan;

  if (option->straight)
    return st_path_new(&option->at, 1);
  if (option->planned)
    return dup_path_to(situation, mover, st_mobility_stops(mover->mobility, plan->lead.waypoint),
                       plan->stop, plan->lead.cost);
  if (!st_point_is_set(option->at))
    return dup_stride(options, mover);

  g_autofree StRouteNodes *stops = st_mobility_dup_stops(mover->mobility, mover->place.at);

  for (guint i = 0; i < stops->n; i++)
    if (st_point_equal(situation->analysis->waypoints->items[stops->stops[i].waypoint].at,
                       option->at))
      return dup_path_to(situation, mover, stops, i, 0);
  return (StPath){0};
}
