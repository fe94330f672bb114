/* Direct fire, on the effect table or to hit. */
#pragma once

#include "rules/resolver.h"

/* One shot against one unit. Each kind of fire reads only its own members. */
typedef struct {
  int firepower, shift;
  StInts hits_on; /* borrowed from the rules */
} StShot;

/* What moves direct fire across the effect table. A negative shift is to the left. */
typedef struct {
  int protection, pinned_firer, high_ground, leader;
} StFireShifts;

/* `leader` and the target's `type` may be NULL. */
StFireShifts st_fire_shifts(const StRuleset *rules, const StGround *ground, const StCounter *firer,
                            const StCounter *leader, StPoint target, const StType *type);

static inline int
st_fire_shifts_total(StFireShifts shifts)
{
  return shifts.protection + shifts.pinned_firer + shifts.high_ground + shifts.leader;
}

/* How many D6 a shot takes. */
guint st_shot_dice(const StRuleset *rules);
/* What that total does, as a cell of the effect table. */
int st_shot_cell(const StRuleset *rules, const StShot *shot, int roll);
/* The faces that hit for a unit or weapon type, which may be NULL. */
StInts st_shot_hits_on(const StRuleset *rules, const StType *type);

/* The shot that a sound fire order makes against one counter of the stack. */
StShot st_case_shot(const StCase *c, const StCounter *victim);
/* In metres: how far the unit fires, or just its weapon of that type if `weapon` is not NULL. */
double st_fire_range(const StBattle *battle, const StCounter *unit, StId weapon);
