/* The quickest ways between waypoints. Each answer is worked out when it is first asked for and
 * then kept, so memory is bounded by the map. Threads may share it. Costs are in whole moves. */
#pragma once

#include "model/markers.h"
#include "player/waypoints.h"

typedef struct StRoutes StRoutes;
/* The routes as they are for one way of moving. It belongs to them. */
typedef struct StMobility StMobility;

typedef struct {
  guint16 waypoint;
  gint16 previous; /* the stop before it on the way, or -1 */
  float cost, metres;
} StRouteNode;

/* The waypoints within one move, cheapest first. Those of a waypoint begin with itself. */
typedef struct {
  guint n;
  StRouteNode stops[];
} StRouteNodes;

/* Borrows all three. */
StRoutes *st_routes_new(const StScenario *scenario, const StGround *ground,
                        const StWaypoints *waypoints);
/* A marker that is in the way. */
typedef struct {
  const StMarker *marker;
  const StTerrain *type;
} StObstacleMarker;

/* The same ways with those in them. Borrows what `open` does, and the array. */
StRoutes *st_routes_new_around(const StRoutes *open, const GArray *obstacles, double metres_per_cm);
void st_routes_free(StRoutes *routes);

/* The lengths are of one move, in metres, and over 0. */
StMobility *st_routes_mobility(StRoutes *routes, gboolean vehicle, double move, double road_move);

/* A goal is an objective's index, or what these give for an edge of the table and for the district
 * around a point. */
guint st_routes_edge(const StRoutes *routes, StEdge edge);
guint st_routes_district(const StRoutes *routes, StPoint at);

/* By waypoint, what it costs to get to the goal. Where the way is barred, the gap counts dearly. */
const float *st_mobility_costs_to(StMobility *mobility, guint goal);

const StRouteNodes *st_mobility_stops(StMobility *mobility, guint waypoint);
/* The same from any point, even in impassable terrain. The caller frees it. */
StRouteNodes *st_mobility_dup_stops(const StMobility *mobility, StPoint from);

/* A near waypoint to set out by from a point between them, leaning to where `costs` are low if it
 * is not NULL. Its cost is INFINITY if none can be reached. */
StRouteNode st_mobility_first_stop(const StMobility *mobility, StPoint from, const float *costs);
/* The waypoint to head for in a straight line, however far off, or -1 if none brings it nearer. */
int st_mobility_next_waypoint(const StMobility *mobility, StPoint from, const float *costs);
