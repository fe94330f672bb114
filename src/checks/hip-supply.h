/* Each player's stock of numbered HIP counters and fakes. */
#pragma once

#include "model/ruleset.h"
#include "model/scenario.h"

/* The player that has a hip or fake: the one it names, or else the side's first, or else NULL. */
StId st_hip_owner(const StPiece *piece);

/* How many more of `element`, a hip or a fake, the player may place. Negative when over the limit.
 */
int st_hip_supply_left(const StRuleset *rules, const StSide *side, StId player,
                       const StElement *element);

/* The lowest number that no hip of the side has. */
int st_hip_free_number(const StSide *side);
