#include "player/routes.h"

#include "base/arrays.h"
#include "model/goal.h"
#include "model/marker-crossing.h"
#include "rules/markers.h"
#include "rules/movement.h"

enum {
  DISTRICTS_ACROSS = 8,
  GAP_PENALTY = 20
};

/* In grid spacings. The longer lets a route over open ground take a knight's move. */
static const double link_reach = 1.55, grid_link_reach = 2.3;

/* In moves: the detour that is worth keeping out of mines, and what entering them takes of a move.
 */
static const float detour = 2, halt = 0.5F;

typedef struct {
  guint to;
  gboolean mined; /* it enters a marker that ends a move */
  float metres;
  float across[2], along_road[2]; /* on foot, and by vehicle; INFINITY across where it is barred */
  float back; /* what the way back adds to `across`: more than 0 if this way is downhill */
} Link;

typedef struct {
  StRect box;
  double radius; /* around that */
} Goal;

struct StRoutes {
  const StGround *ground;
  const StWaypoints *waypoints;
  StRect table;
  GArray **links; /* of Link, by waypoint */
  GArray *goals;
  const GArray *obstacles; /* of StObstacleMarker, or NULL */
  double metres_per_cm;
  GMutex lock; /* of `mobilities` */
  GPtrArray *mobilities;
};

struct StMobility {
  const StRoutes *routes;
  gboolean vehicle;
  double move, road_move;
  gpointer *costs, *stops; /* by goal and by waypoint; NULL until asked for */
};

static void
link_waypoints(StRoutes *routes, guint a, guint b)
{
  StPoint ends[] = {routes->waypoints->items[a].at, routes->waypoints->items[b].at};
  Link link = {.to = b, .metres = (float)st_distance(ends[0], ends[1])};

  for (int vehicle = 0; vehicle < 2; vehicle++) {
    /* As a second leg, since a first one may leave impassable terrain. */
    StGoing going = st_going(routes->ground, ends[0], (StPath){ends, 2}, vehicle);

    link.across[vehicle] = going.impassable > 0 ? INFINITY : (float)going.across;
    link.along_road[vehicle] = (float)going.along_road;
  }
  link.back = (float)(st_ground_climbing(routes->ground, ends[1], ends[0]) -
                      st_ground_climbing(routes->ground, ends[0], ends[1]));
  g_array_append_val(routes->links[a], link);
  link.to = a;
  link.across[0] += link.back;
  link.across[1] += link.back;
  link.back = -link.back;
  g_array_append_val(routes->links[b], link);
}

static void
link_all(StRoutes *routes)
{
  const StWaypoints *waypoints = routes->waypoints;
  g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(guint));

  routes->links = g_new(GArray *, waypoints->n);
  for (guint a = 0; a < waypoints->n; a++) {
    const StWaypoint *from = &waypoints->items[a];

    routes->links[a] = g_array_new(FALSE, FALSE, sizeof(Link));
    st_waypoints_find(waypoints, from->at, grid_link_reach * waypoints->spacing, near);
    for (guint i = 0; i < near->len; i++) {
      guint b = g_array_index(near, guint, i);
      const StWaypoint *to = &waypoints->items[b];

      if (b < a && ((from->on_grid && to->on_grid) ||
                    st_distance(from->at, to->at) <= link_reach * waypoints->spacing))
        link_waypoints(routes, a, b);
    }
  }
}

static void
free_mobility(gpointer data)
{
  StMobility *mobility = data;

  for (guint i = 0; i < mobility->routes->goals->len; i++)
    g_free(mobility->costs[i]);
  for (guint i = 0; i < mobility->routes->waypoints->n; i++)
    g_free(mobility->stops[i]);
  g_free(mobility->costs);
  g_free(mobility->stops);
  g_free(mobility);
}

StRoutes *
st_routes_new(const StScenario *scenario, const StGround *ground, const StWaypoints *waypoints)
{
  StRoutes *routes = g_new(StRoutes, 1);
  const StMap *map = st_scenario_map(scenario);
  StPoint district = {map->width / DISTRICTS_ACROSS, map->height / DISTRICTS_ACROSS};

  *routes = (StRoutes){.ground = ground,
                       .waypoints = waypoints,
                       .table = st_map_bounds(map),
                       .goals = g_array_new(FALSE, FALSE, sizeof(Goal)),
                       .mobilities = g_ptr_array_new_with_free_func(free_mobility)};
  g_mutex_init(&routes->lock);
  ST_EACH(const StObjective, objective, scenario, st_objective_element)
    g_array_append_vals(routes->goals, &(Goal){st_rect_around(objective->at, 0), objective->radius},
                        1);
  /* Every edge has waypoints within half their spacing. */
  for (StEdge edge = ST_EDGE_NORTH; edge <= ST_EDGE_WEST; edge++)
    g_array_append_vals(
        routes->goals,
        &(Goal){st_rect_spanning(st_map_edge_point(map, edge, (StPoint){0, 0}),
                                 st_map_edge_point(map, edge, (StPoint){map->width, map->height})),
                waypoints->spacing * 0.55},
        1);
  for (int row = 0; row < DISTRICTS_ACROSS; row++)
    for (int column = 0; column < DISTRICTS_ACROSS; column++)
      g_array_append_vals(
          routes->goals,
          &(Goal){
              st_rect_around((StPoint){(column + 0.5) * district.x, (row + 0.5) * district.y}, 0),
              st_distance((StPoint){0, 0}, district) / 2},
          1);
  link_all(routes);
  return routes;
}

/* Adds the obstacles to a straight leg. Returns whether it enters one that ends a move. */
static gboolean
obstruct(const StRoutes *routes, StGoing *going, const StPoint leg[2], gboolean vehicle,
         gboolean first_leg)
{
  gboolean mined = FALSE;

  for (guint i = 0; routes->obstacles && i < routes->obstacles->len; i++) {
    const StObstacleMarker *obstacle = &g_array_index(routes->obstacles, StObstacleMarker, i);

    st_going_add_marker(going, obstacle->marker, obstacle->type, routes->metres_per_cm, leg,
                        vehicle, first_leg);
    mined |= obstacle->type->stops &&
             st_marker_crossing(obstacle->marker, routes->metres_per_cm, leg[0], leg[1]).entry > 0;
  }
  return mined;
}

static void
obstruct_links(StRoutes *routes, guint from)
{
  const StWaypoint *places = routes->waypoints->items;

  for (ST_ITEMS(Link, link, routes->links[from])) {
    for (int vehicle = 0; vehicle < 2; vehicle++) {
      StGoing more = {0};

      link->mined = obstruct(routes, &more, (StPoint[]){places[from].at, places[link->to].at},
                             vehicle, FALSE);
      link->across[vehicle] += more.impassable > 0 ? INFINITY : (float)more.across;
    }
  }
}

StRoutes *
st_routes_new_around(const StRoutes *open, const GArray *obstacles, double metres_per_cm)
{
  const StWaypoints *waypoints = open->waypoints;
  StRoutes *routes = g_new(StRoutes, 1);

  *routes = (StRoutes){.ground = open->ground,
                       .waypoints = waypoints,
                       .table = open->table,
                       .links = g_new(GArray *, waypoints->n),
                       .goals = g_array_ref(open->goals),
                       .obstacles = obstacles,
                       .metres_per_cm = metres_per_cm,
                       .mobilities = g_ptr_array_new_with_free_func(free_mobility)};
  g_mutex_init(&routes->lock);
  for (guint i = 0; i < waypoints->n; i++)
    routes->links[i] = g_array_ref(open->links[i]);
  for (ST_ITEMS(const StObstacleMarker, obstacle, obstacles)) {
    StRect near = st_rect_grow(st_marker_bounds(obstacle->marker, metres_per_cm),
                               grid_link_reach * waypoints->spacing);

    for (guint i = 0; i < waypoints->n; i++) {
      if (routes->links[i] != open->links[i] || !st_rect_contains(near, waypoints->items[i].at))
        continue;
      g_array_unref(routes->links[i]);
      routes->links[i] = g_array_copy(open->links[i]);
      obstruct_links(routes, i);
    }
  }
  return routes;
}

void
st_routes_free(StRoutes *routes)
{
  g_ptr_array_unref(routes->mobilities);
  for (guint i = 0; i < routes->waypoints->n; i++)
    g_array_unref(routes->links[i]);
  g_free(routes->links);
  g_array_unref(routes->goals);
  g_mutex_clear(&routes->lock);
  g_free(routes);
}

StMobility *
st_routes_mobility(StRoutes *routes, gboolean vehicle, double move, double road_move)
{
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&routes->lock);
  StMobility *mobility;

  for (guint i = 0; i < routes->mobilities->len; i++) {
    mobility = routes->mobilities->pdata[i];
    if (mobility->vehicle == !!vehicle && mobility->move == move &&
        mobility->road_move == road_move)
      return mobility;
  }
  mobility = g_new(StMobility, 1);
  *mobility = (StMobility){routes,
                           !!vehicle,
                           move,
                           road_move,
                           g_new0(gpointer, routes->goals->len),
                           g_new0(gpointer, routes->waypoints->n)};
  g_ptr_array_add(routes->mobilities, mobility);
  return mobility;
}

guint
st_routes_edge(const StRoutes *routes, StEdge edge)
{
  return routes->goals->len - DISTRICTS_ACROSS * DISTRICTS_ACROSS - (ST_EDGE_WEST + 1) + edge;
}

guint
st_routes_district(const StRoutes *routes, StPoint at)
{
  guint column = (guint)CLAMP(at.x / routes->table.x1 * DISTRICTS_ACROSS, 0, DISTRICTS_ACROSS - 1);
  guint row = (guint)CLAMP(at.y / routes->table.y1 * DISTRICTS_ACROSS, 0, DISTRICTS_ACROSS - 1);

  return routes->goals->len - DISTRICTS_ACROSS * DISTRICTS_ACROSS + row * DISTRICTS_ACROSS + column;
}

/* Dijkstra's search. `heap` may hold a waypoint more than once. */
typedef struct {
  float *costs;
  float limit;
  StRouteNode *heap;
  guint n, room;
} Search;

static Search
search_new(const StMobility *mobility, float limit)
{
  Search search = {g_new(float, mobility->routes->waypoints->n), limit, NULL, 0, 0};

  for (guint i = 0; i < mobility->routes->waypoints->n; i++)
    search.costs[i] = INFINITY;
  return search;
}

static inline void
offer(Search *search, StRouteNode stop)
{
  if (stop.cost > search->limit || !(stop.cost < search->costs[stop.waypoint]))
    return;
  search->costs[stop.waypoint] = stop.cost;
  if (search->n == search->room) {
    search->room = MAX(2 * search->room, 64);
    search->heap = g_renew(StRouteNode, search->heap, search->room);
  }

  StRouteNode *heap = search->heap;
  guint i = search->n++;

  for (; i > 0 && heap[(i - 1) / 2].cost > stop.cost; i = (i - 1) / 2)
    heap[i] = heap[(i - 1) / 2];
  heap[i] = stop;
}

static StRouteNode
take_cheapest(Search *search)
{
  StRouteNode *heap = search->heap;
  guint n = --search->n, i = 0;
  StRouteNode cheapest = heap[0], last = heap[n];

  for (guint child; (child = 2 * i + 1) < n; i = child) {
    child += child + 1 < n && heap[child + 1].cost < heap[child].cost;
    if (heap[child].cost >= last.cost)
      break;
    heap[i] = heap[child];
  }
  heap[i] = last;
  return cheapest;
}

/* Frees the heap. */
static StRouteNodes *
spread(const StMobility *mobility, Search *search)
{
  StRouteNodes *reached =
      g_malloc(sizeof(StRouteNodes) + mobility->routes->waypoints->n * sizeof(StRouteNode));
  float per_metre = (float)(1 / mobility->move), per_road_metre = (float)(1 / mobility->road_move);
  float mines = isinf(search->limit) ? detour : halt;
  /* A search without a limit spreads out from the goal, against the way that units will go. */
  float backwards = isinf(search->limit) ? 1 : 0;

  reached->n = 0;
  while (search->n > 0) {
    StRouteNode stop = take_cheapest(search);
    const GArray *links = mobility->routes->links[stop.waypoint];

    if (stop.cost > search->costs[stop.waypoint])
      continue;
    for (ST_ITEMS(const Link, link, links)) {
      offer(search,
            (StRouteNode){
                (guint16)link->to, (gint16)reached->n,
                stop.cost + (link->across[mobility->vehicle] + link->back * backwards) * per_metre +
                    link->along_road[mobility->vehicle] * per_road_metre +
                    (link->mined ? mines : 0),
                stop.metres + link->metres});
    }
    reached->stops[reached->n++] = stop;
  }
  g_free(search->heap);
  return g_realloc(reached, sizeof(StRouteNodes) + reached->n * sizeof(StRouteNode));
}

/* Two threads may work the same answer out at once. The first keeps its copy. */
static gpointer
keep(gpointer *slot, gpointer answer)
{
  if (!g_atomic_pointer_compare_and_exchange(slot, NULL, answer))
    g_free(answer);
  return g_atomic_pointer_get(slot);
}

const float *
st_mobility_costs_to(StMobility *mobility, guint goal)
{
  const float *known = g_atomic_pointer_get(&mobility->costs[goal]);

  if (known)
    return known;

  const StWaypoints *waypoints = mobility->routes->waypoints;
  Goal aim = g_array_index(mobility->routes->goals, Goal, goal);
  Search search = search_new(mobility, INFINITY);

  for (guint i = 0; i < waypoints->n; i++) {
    StPoint at = waypoints->items[i].at;
    double gap = fmax(st_distance(at, st_point_clamp(at, aim.box)) - aim.radius, 0);

    offer(&search, (StRouteNode){(guint16)i, -1, (float)(gap * GAP_PENALTY / mobility->move), 0});
  }
  g_free(spread(mobility, &search));
  return keep(&mobility->costs[goal], search.costs);
}

const StRouteNodes *
st_mobility_stops(StMobility *mobility, guint waypoint)
{
  const StRouteNodes *known = g_atomic_pointer_get(&mobility->stops[waypoint]);

  return known ? known
               : keep(&mobility->stops[waypoint],
                      st_mobility_dup_stops(mobility,
                                            mobility->routes->waypoints->items[waypoint].at));
}

/* In a straight line. Its cost is INFINITY if that is barred. */
static StRouteNode
walk_to(const StMobility *mobility, StPoint from, guint waypoint)
{
  StPoint to = mobility->routes->waypoints->items[waypoint].at;
  StGoing going = st_going(mobility->routes->ground, from, (StPath){&to, 1}, mobility->vehicle);
  gboolean mined =
      obstruct(mobility->routes, &going, (StPoint[]){from, to}, mobility->vehicle, TRUE);
  float cost = (float)(going.across / mobility->move + going.along_road / mobility->road_move);

  return (StRouteNode){(guint16)waypoint, -1,
                       going.impassable > 0 ? INFINITY : cost + (mined ? halt : 0),
                       (float)st_distance(from, to)};
}

StRouteNode
st_mobility_first_stop(const StMobility *mobility, StPoint from, const float *costs)
{
  const StWaypoints *waypoints = mobility->routes->waypoints;
  g_autoptr(GArray) near = g_array_sized_new(FALSE, FALSE, sizeof(guint), 32);
  StRouteNode stop = {0, -1, INFINITY, INFINITY};

  st_waypoints_find(waypoints, from, link_reach * waypoints->spacing, near);
  while (isinf(stop.cost) && near->len > 0) {
    double least = INFINITY;
    guint best = 0;

    for (guint i = 0; i < near->len; i++) {
      guint waypoint = g_array_index(near, guint, i);
      double cost = 2 * st_distance(from, waypoints->items[waypoint].at) / mobility->move +
                    (costs ? costs[waypoint] : 0);

      best = cost < least ? i : best;
      least = MIN(cost, least);
    }
    stop = walk_to(mobility, from, g_array_index(near, guint, best));
    g_array_remove_index_fast(near, best);
  }
  return stop;
}

/* The waypoints around a point, each reached in a straight line. */
static GArray *
dup_first_stops(const StMobility *mobility, StPoint from)
{
  const StWaypoints *waypoints = mobility->routes->waypoints;
  g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(guint));
  GArray *stops = g_array_new(FALSE, FALSE, sizeof(StRouteNode));

  st_waypoints_find(waypoints, from, link_reach * waypoints->spacing, near);
  for (ST_ITEMS(const guint, waypoint, near)) {
    StRouteNode stop = walk_to(mobility, from, *waypoint);

    if (!isinf(stop.cost))
      g_array_append_val(stops, stop);
  }
  return stops;
}

StRouteNodes *
st_mobility_dup_stops(const StMobility *mobility, StPoint from)
{
  g_autoptr(GArray) first = dup_first_stops(mobility, from);
  Search search = search_new(mobility, 1);

  for (ST_ITEMS(const StRouteNode, stop, first))
    offer(&search, *stop);

  StRouteNodes *stops = spread(mobility, &search);

  g_free(search.costs);
  return stops;
}

int
st_mobility_next_waypoint(const StMobility *mobility, StPoint from, const float *costs)
{
  g_autoptr(GArray) first = dup_first_stops(mobility, from);
  float least = INFINITY;
  int next = -1;

  for (ST_ITEMS(const StRouteNode, stop, first)) {
    /* A slight lead for the farther, so that it never turns back to a waypoint just passed. */
    float cost = stop->cost * 0.99F + costs[stop->waypoint];

    if (cost < least) {
      least = cost;
      next = stop->metres > 0 ? stop->waypoint : -1;
    }
  }
  return next;
}
