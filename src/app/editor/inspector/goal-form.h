/* The form for one goal, and the lists that lead to it. */
#pragma once

#include "app/editor/inspector/form.h"
#include "model/goal.h"

/* Returns the heading. */
const char *st_goal_form_fill(StForm *form, StGoal *goal);
/* A button for each of the side's goals, and one that adds another. */
void st_form_add_goals(StForm *form, StSide *side);
/* The turns of a scenario, and the roll for more. */
void st_form_add_game_length(StForm *form, StScenario *scenario);
