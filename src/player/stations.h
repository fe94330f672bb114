/* The places on a map that a computer player thinks of standing in: cover, objectives, roads, the
 * counters' own starting places, and a grid over the rest. They follow from public facts alone. */
#pragma once

#include "rules/ground.h"

typedef struct {
  StPoint at;
  double level;
  int cover;
  gboolean on_grid;
} StStation;

typedef struct {
  StStation *items;
  guint n;        /* 1 or more, and under 65,536 */
  double spacing; /* of the grid, in metres */

  /*< private >*/
  int columns, rows;
  int *heads, *next; /* the stations in each square, as linked lists */
} StStations;

StStations *st_stations_new(const StScenario *scenario, const StRuleset *rules,
                            const StGround *ground);
void st_stations_free(StStations *stations);

guint st_stations_nearest(const StStations *stations, StPoint at);
/* Replaces the contents of `found`, an array of guint. */
void st_stations_find(const StStations *stations, StPoint at, double radius, GArray *found);
