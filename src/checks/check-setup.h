/* Warnings about a set-up that is legal but is probably not what its designer meant. */
#pragma once

#include "model/ruleset.h"
#include "model/scenario.h"

/* For the umpire's scenario, not a side's copy. `rules` may be NULL. Objectives are judged only
 * while `problems`, which has the other checks' findings already, holds no error. */
void st_check_setup(const StScenario *scenario, const StRuleset *rules, StProblems *problems);
/* The part of that which is about the places that a player chose. The scenario has no errors. */
void st_check_chosen_ground(const StSide *side, const StRuleset *rules, StProblems *problems);
