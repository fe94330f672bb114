/* Changes to a side's goals. Each goes between st_history_begin() and st_history_end(). */
#pragma once

#include "edit/history.h"
#include "model/goal.h"

/* A new one is to hold the first objective, or else to break the enemy. */
StGoal *st_edit_add_goal(StHistory *history, StSide *side);
/* Drops what the new kind has no use for. */
void st_edit_set_goal_kind(StHistory *history, StGoal *goal, StGoalKind kind);
/* Puts `unit` in the place of `old` among those that it names. Either may be NULL. */
void st_edit_swap_goal_unit(StHistory *history, StGoal *goal, StId old, StId unit);
/* Before `node` is deleted: goals stop naming it and all below it, and one that is left with
 * nothing to name goes too. */
void st_edit_forget_in_goals(StHistory *history, const StNode *node);
