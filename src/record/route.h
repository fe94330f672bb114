/* Cuts a long move into as many orders as the rules need. It only tries orders out, so it follows
 * any sequence of play. Ask it of the battle as the player knows it. */
#pragma once

#include "rules/battle.h"

/* How far a counter can still go in this turn, if it makes every roll to go on. */
typedef struct {
  double first, all; /* in whole moves: with one order, and with as many as it may have */
  double metres;     /* along its path, whatever the ground; usually INFINITY */
} StMoveBudget;

StMoveBudget st_move_budget(const StBattle *battle, const StCounter *mover);

/* Of StStep: legal orders that follow the move's path, each as long as it may be. NULL if they do
 * not reach its end. */
GPtrArray *st_route_dup_orders(const StBattle *battle, const StStep *move);
/* The same as far as they get; NULL if that is nowhere. */
GPtrArray *st_route_dup_first_orders(const StBattle *battle, const StStep *move);

/* One move along the paths of those orders, from the one at `first` on. */
StStep *st_route_dup_joined(const GPtrArray *orders, guint first);
