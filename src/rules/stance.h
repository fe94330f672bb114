/* Which way a vehicle or gun faces, and which storey a counter is on. */
#pragma once

#include "rules/battle.h"
#include "rules/sight.h"

/* From 0 to 180: the degrees between the unit's facing and the way to a point. 0 for a unit that
 * has no facing, which so has no flank. */
int st_angle_off(const StBattle *battle, const StCounter *unit, StPoint to);

static inline StEye
st_counter_eye(const StBattle *battle, const StCounter *counter)
{
  return st_eye_on_storey(battle->ground, counter->at, counter->storey);
}

/* A storey as the choice of an order to climb. */
StId st_storey_choice(int storey);
