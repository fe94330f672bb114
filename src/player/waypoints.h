/* The places on a map that a computer player thinks of standing in: cover, objectives, roads, the
 * counters' own starting places, and a grid over the rest. They follow from public facts alone. */
#pragma once

#include "rules/ground.h"

typedef struct {
  StPoint at;
  double level; /* above the relief */
  int cover;
  gboolean on_grid;
  double relief;
} StWaypoint;

/* For one who stands there. It is not on the grid. */
StWaypoint st_waypoint_at(const StGround *ground, StPoint at, int storey);

typedef struct {
  StWaypoint *items;
  guint n;        /* 1 or more, and under 65,536 */
  double spacing; /* of the grid, in metres */

  /*< private >*/
  int columns, rows;
  int *heads, *next; /* the waypoints in each square, as linked lists */
} StWaypoints;

StWaypoints *st_waypoints_new(const StScenario *scenario, const StRuleset *rules,
                              const StGround *ground);
void st_waypoints_free(StWaypoints *waypoints);

guint st_waypoints_nearest(const StWaypoints *waypoints, StPoint at);
/* Replaces the contents of `found`, an array of guint. */
void st_waypoints_find(const StWaypoints *waypoints, StPoint at, double radius, GArray *found);
