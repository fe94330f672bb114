/* The lie of the land: a map's grid of heights, as a file keeps it. Drawn hills stand on top. */
#pragma once

#include "base/heights.h"
#include "model/scenario.h"

typedef struct {
  StNode node;
  int columns, rows;
  double spacing;
  double interval;  /* between contours, or NAN to choose one */
  GRefString *data; /* see docs/relief.md */
} StRelief;

extern const StElement st_relief_element;

/* Or NULL. It walks the whole map. */
StRelief *st_map_relief(const StMap *map);
/* A grid that covers the table as it is now, and may be changed. NULL if the map is flat, or if its
 * relief is damaged, which st_relief_check() reports. */
StHeights *st_map_dup_heights(const StMap *map);
StHeights *st_relief_dup_heights(const StRelief *relief, const StMap *map);
/* Between the contours of those heights: a round figure that suits them, or the relief's own. That
 * is doubled for as long as it would pass the limits on contours. */
double st_relief_interval(const StRelief *relief, const StHeights *heights);
void st_relief_check(const StRelief *relief, StProblems *problems);

/* Keeps them to 0.01 m, within ST_LOWEST_GROUND and ST_HIGHEST_GROUND. NAN becomes 0.
 * edit/relief.h does this with undo. */
void st_relief_set_heights(StRelief *relief, const StHeights *heights);
