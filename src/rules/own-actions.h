/* The actions that a rules file adds. */
#pragma once

#include "rules/setting.h"

/* Whether its `when` gives it to this counter. */
gboolean st_unit_has_action(const StBattle *battle, const StCounter *unit, const StRoutine *action);
/* How often the unit may still take it in this turn. */
int st_action_uses_left(const StBattle *battle, const StCounter *unit, const StRoutine *action);
/* In metres; INFINITY if it has no limit. */
double st_action_range(const StBattle *battle, const StRoutine *action);
