/* How far each goal has got. A side's copy gives what that side can tell. */
#pragma once

#include "model/goal.h"
#include "model/position.h"
#include "model/ruleset.h"

typedef enum {
  ST_GOAL_OPEN,
  ST_GOAL_MET,
  ST_GOAL_FAILED,
  ST_GOAL_UNKNOWN /* in a side's copy: it may have been met */
} StGoalState;

/* "open"; stable, for scripts. */
extern const char *const st_goal_state_ids[];

typedef struct {
  StGoalState state;
  int done;             /* units that count towards it; for a hold, 1 while the side holds it */
  int perhaps;          /* further ones that may, as far as a side's copy can tell */
  int needed;           /* ST_UNSET where a side's copy does not know the enemy's strength */
  const StSide *holder; /* of its objective, or NULL */
} StGoalProgress;

StGoalProgress st_goal_progress(const StPosition *position, const StRuleset *rules,
                                const StGoal *goal);
/* Its state if the turn, or the game, were to end now. `slack` is added to an objective's radius.
 */
StGoalState st_goal_state_after(const StPosition *position, const StRuleset *rules,
                                const StGoal *goal, gboolean game_ends, double slack);

/* The only side with a unit in its radius that is not routed, or NULL. */
const StSide *st_position_holder(const StPosition *position, const StObjective *objective,
                                 double slack);
/* Whether a unit that leaves the table there leaves by the goal's edge: no other is nearer. */
gboolean st_goal_is_by_edge(const StGoal *goal, StPoint at);

/* For replay: settles the goals that fall due with a step, before it is applied. */
void st_position_settle_goals(StPosition *position, const StStep *step);
