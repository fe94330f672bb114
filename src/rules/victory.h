/* Who holds what, and who has won. */
#pragma once

#include "rules/battle.h"

/* The only side with a unit in its radius that is not routed, or NULL. */
const StSide *st_objective_holder(const StBattle *battle, const StObjective *objective);

/* Whether fewer than two sides have a unit on the table or still to come. */
gboolean st_battle_is_decided(const StBattle *battle);

/* What the side would score for objectives, goals and losses if the game ended now. */
int st_battle_points(const StBattle *battle, const StSide *side);
