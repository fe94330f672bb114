/* Direct fire, on the effect table or to hit. */
#pragma once

#include "rules/resolver.h"

/* One shot against one unit. Each kind of fire reads only its own members. */
typedef struct {
  int firepower, shift;
  StInts hits_on; /* borrowed from the rules */
} StShot;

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
