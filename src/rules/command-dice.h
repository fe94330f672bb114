/* The round of Platoon+: command dice, then morale, then combat phases in which squads spend AP. */
#pragma once

#include "rules/battle.h"

/* The platoon that a unit is in. A fake is in that of the unit that it passes for. */
StPlatoon *st_platoon_of(const StBattle *battle, const StCounter *squad);

/* What the squad could spend now, or when it is next activated. */
int st_action_points(const StBattle *battle, const StCounter *squad);

/* For the battle: fills in a new counter's platoon, activation and phases. */
void st_command_dice_enrol(const StBattle *battle, const StCounter *counter,
                           StCounterRecord *record);
