/* When and where reinforcements come on. */
#pragma once

#include "rules/battle.h"

/* FALSE while a reinforcement waits for its turn or its roll, and for support that was not chosen.
 * One that has arrived may enter, or fire from off the table. */
gboolean st_battle_has_arrived(const StBattle *battle, const StCounter *counter);
/* The reinforcement whose arrival is to be rolled for now, or NULL. */
const StCounter *st_arrival_roll_due(const StBattle *battle);

/* The point of its edge, stretch or zone that is nearest to `near`. */
StPoint st_unit_entry_nearest(const StUnit *unit, StPoint near);
