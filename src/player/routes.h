/* The quickest ways between waypoints. Each answer is worked out when it is first asked for and
 * then kept, so memory is bounded by the map. Threads may share it. Costs are in whole moves. */
#pragma once

#include "player/waypoints.h"

typedef struct StRoutes StRoutes;
/* The routes as they are for one way of moving. It belongs to them. */
typedef struct StGait StGait;

typedef struct {
  guint16 waypoint;
  gint16 previous; /* the stop before it on the way, or -1 */
  float cost, metres;
} StStop;

/* The waypoints within one move, cheapest first. */
typedef struct {
  guint n;
  StStop stops[];
} StStops;

/* Borrows all three. */
StRoutes *st_routes_new(const StScenario *scenario, const StGround *ground,
                        const StWaypoints *waypoints);
void st_routes_free(StRoutes *routes);

/* The lengths are of one move, in metres, and over 0. */
StGait *st_routes_gait(StRoutes *routes, gboolean vehicle, double move, double road_move);

/* A goal is an objective's index, or what this gives for the district around a point. */
guint st_routes_district(const StRoutes *routes, StPoint at);

/* By waypoint, what it costs to get to the goal. Where the way is barred, the gap counts dearly. */
const float *st_gait_costs_to(StGait *gait, guint goal);

const StStops *st_gait_stops(StGait *gait, guint waypoint);
/* The same from any point, even in impassable terrain. The caller frees it. */
StStops *st_gait_dup_stops(const StGait *gait, StPoint from);

/* The waypoint to head for in a straight line, however far off, or -1 if none brings it nearer. */
int st_gait_next_waypoint(const StGait *gait, StPoint from, const float *costs);
