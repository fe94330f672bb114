/* Which way a vehicle or gun faces, and which storey a counter is on. */
#pragma once

#include "rules/battle.h"
#include "rules/sight.h"

/* From 0 to 180: the degrees between a facing and the way to a point. 0 if it is ST_UNSET. */
int st_angle_between(int facing, StPoint from, StPoint to);
/* The same for a unit. One that has no facing has no flank. */
int st_angle_off(const StBattle *battle, const StCounter *unit, StPoint to);

static inline StEye
st_counter_eye(const StBattle *battle, const StCounter *counter)
{
  return st_eye_on_storey(battle->ground, counter->at, counter->storey);
}

/* A storey as the choice of an order to climb. */
StId st_storey_choice(int storey);
