/* The ground that can be walked or driven to, however long it takes.
 *
 * It spreads over a grid, and stops only at a cell's side that is impassable from end to end. So it
 * finds every bridge and gap, but may leak through a barrier that is thinner than two cells. */
#pragma once

#include "rules/ground.h"

typedef struct StFlood StFlood;

/* Borrows the map and the rules, which must be free of validation errors. */
StFlood *st_flood_new(const StMap *map, const StRuleset *rules, gboolean vehicle);
void st_flood_free(StFlood *flood);

void st_flood_add_start(StFlood *flood, StRect start);
/* It spreads only as far as it must to answer. */
gboolean st_flood_reaches(StFlood *flood, StPoint centre, double radius);
