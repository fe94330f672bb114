/* Steps and their effects in a player's words. The text is plain, not markup, and tells all
 * that it is given: hand it a side's view to keep a secret. */
#pragma once

#include "model/position.h"
#include "model/ruleset.h"

/* "2, 5" */
char *st_dice_dup_text(StInts dice);

/* A few sentences on what the step did. A NULL step is the set-up. */
char *st_step_dup_story(const StStep *step, const StPosition *before, const StPosition *after,
                        const StRuleset *rules);
