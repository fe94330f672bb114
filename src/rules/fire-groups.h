/* Units of one stack that add their firepower in one shot. The order names one as its firer, and
 * the others in `with`. */
#pragma once

#include "rules/resolver.h"

gboolean st_rules_have_fire_groups(const StRuleset *rules);
gboolean st_fire_group_is_sound(const StCase *c, GError **error);
/* Whether each of the others could take the shot, and pay for it. */
gboolean st_fire_group_is_possible(const StCase *c, GError **error);
void st_fire_group_record(StBattle *battle, const StStep *step);

/* Adds to a legal fire order all who may join it and would add to it, while it stays legal. */
void st_fire_group_gather(const StBattle *battle, StStep *order);
