/* Suppression, pinning, routing and rallying, and the leaders who help. */
#pragma once

#include "rules/resolver.h"

/* The status that this much suppression brings a unit to, beside a leader of that rating. */
StStatus st_morale_threshold(const StRuleset *rules, int quality, int leader_rating,
                             int suppression);

/* Worsens a copy of a counter to `status`, with the least suppression that would have done so. */
void st_morale_force(const StRuleset *rules, StCounter *unit, StStatus status);

/* Whether `leader` can help `unit`: another unit of its side, a leader, not routed and in range. */
gboolean st_leader_can_help(const StCase *c, const StCounter *leader, const StCounter *unit);
gboolean st_case_need_leader(const StCase *c, const StCounter *leader, const StCounter *unit,
                             GError **error);
/* By rating, then by quality. NULL if none can help. */
const StCounter *st_best_leader(const StCase *c, const StCounter *unit);
