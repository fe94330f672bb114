/* Goals and victory in a player's words. The text is plain, not markup, and tells all that it is
 * given: hand it a side's view to keep a secret. */
#pragma once

#include "model/goal-progress.h"

/* "Hold “The bridge” (K6) at the end of turn 8" */
char *st_goal_dup_task(const StGoal *goal, const StRuleset *rules);
/* The same with what it is worth, and whether it is secret, as a sentence. */
char *st_goal_dup_sentence(const StGoal *goal, const StRuleset *rules);
/* "1 of 2", "Held", "Met" */
char *st_goal_dup_progress(const StGoal *goal, StGoalProgress progress);

/* How the game is won, made from the goals and the scoring: a paragraph for each side that has
 * goals, and one for the points. */
GStrv st_victory_dup_paragraphs(const StScenario *scenario, const StRuleset *rules);
/* "8 turns", or how a roll may lengthen the game. */
char *st_scenario_dup_length(const StScenario *scenario);
