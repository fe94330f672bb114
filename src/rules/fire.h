/* Direct fire. The procedure `fire` says what it does. */
#pragma once

#include "rules/setting.h"

/* In metres: how far the unit fires, or just its weapon of that type if `weapon` is not NULL. */
double st_fire_range(const StBattle *battle, const StCounter *unit, StId weapon);
/* Whether it can matter that a leader directs a shot. */
gboolean st_fire_can_be_directed(const StRuleset *rules);
