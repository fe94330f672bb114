/* What a side may use as it sets up: each player's stock of numbered HIP counters and fakes, and
 * the points for optional support. */
#pragma once

#include "model/ruleset.h"
#include "model/scenario.h"

/* A hip or a fake. */
gboolean st_node_is_concealment(gconstpointer node);

/* The player that has a hip or fake: the one it names, or else the side's first, or else NULL. */
StId st_hip_owner(const StPiece *piece);
/* How many of `element`, a hip or a fake, each of the side's players may have. */
int st_side_supply(const StSide *side, const StRuleset *rules, const StElement *element);
/* How many more the player may place. Negative when over the limit. */
int st_hip_supply_left(const StRuleset *rules, const StSide *side, StId player,
                       const StElement *element);
/* The lowest number that no hip of the side has. */
int st_hip_free_number(const StSide *side);
/* A zone in which the side's player may put a fake, and that holds `at` if that is set: `wanted`,
 * or else the first that will do. A zone that only reinforcements name will not. May be NULL. */
const StZone *st_side_concealment_zone(const StSide *side, StId wanted, StPoint at);

/* ST_UNSET if there is no limit. */
int st_side_budget(const StSide *side);
/* Of a unit with its passengers, or of a marker. */
int st_support_cost(gconstpointer node);
/* On the support that is chosen. */
gint64 st_side_spent(const StSide *side);
