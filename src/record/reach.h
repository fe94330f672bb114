/* Where a counter can get to, and the cheapest way there. It searches a lattice and the roads, and
 * asks the rules what each stretch costs. Make it from the battle as the player knows it, and it
 * can hold no secret. */
#pragma once

#include "record/route.h"

typedef struct StReach StReach;

/* Within what is left of the counter's turn. It keeps a copy of the battle. */
StReach *st_reach_new(const StBattle *battle, const StCounter *mover);
/* Over the whole table, however long it takes; coarser. */
StReach *st_reach_new_unlimited(const StBattle *battle, const StCounter *mover);
void st_reach_free(StReach *reach);

StId st_reach_mover(const StReach *reach);

/* The points after the counter's place. None if it cannot get there. The caller clears it. */
StPath st_reach_dup_way(StReach *reach, StPoint to);

/* Of StPath: rings round all that it reaches, by the even-odd rule, with one order or with all.
 * The reach owns them. They are the same array where further orders add nothing. */
const GArray *st_reach_outline(StReach *reach, gboolean one_order);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StReach, st_reach_free)
