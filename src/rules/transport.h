/* Riding in a vehicle or being towed by it. A passenger is off the table: it takes no orders, and
 * only what happens to its carrier can harm it. */
#pragma once

#include "rules/resolver.h"

/* Of the table: how near a unit must be to mount. */
#define ST_MOUNTING_REACH ((StLength){5, ST_UNIT_CENTIMETRE})

gboolean st_battle_has_room(const StBattle *battle, const StCounter *carrier,
                            const StCounter *unit);
gboolean st_case_need_on_foot(const StCase *c, const StCounter *counter, GError **error);

/* Of a wreck. If not, they lose half their figures, or are lost if they count none. A towed gun is
 * always lost. */
gboolean st_passengers_get_out_pinned(const StRuleset *rules);
/* Adds what the step's harm to carriers does to their passengers. It rolls nothing. */
void st_case_shake_passengers(StCase *c);
