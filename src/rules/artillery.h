/* Artillery missions: ranging in, fire for effect, and the attack on all that is in the impact
 * area. */
#pragma once

#include "rules/resolver.h"
#include "rules/scatter.h"

/* How far a point lies outside the impact area, in metres; negative inside. */
double st_impact_margin(const StBattle *battle, StPoint impact, int facing, StPoint at);

/* Whether the order goes on with the gun's fire for effect, so that it falls where that did. */
gboolean st_case_continues_effect(const StCase *c);
/* The aim of a sound artillery order. */
StAim st_case_aim(const StCase *c);

/* Whether it is a unit that fires missions under these rules. */
gboolean st_counter_is_gun(const StBattle *battle, const StCounter *counter);
