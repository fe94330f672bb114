/* Steps and their effects in a player's words. The text is plain, not markup, and tells all
 * that it is given: hand it a side's view to keep a secret. */
#pragma once

#include "base/text.h"
#include "model/position.h"
#include "model/ruleset.h"

/* "2, 5" */
char *st_dice_dup_text(StInts dice);

/* With their sizes, if it states them: "7, 2 (D10), 3 (D6)". */
char *st_step_dup_dice_text(const StStep *step);

/* A few sentences on what the step did. A NULL step is the set-up. */
char *st_step_dup_story(const StStep *step, const StPosition *before, const StPosition *after,
                        const StRuleset *rules);

/* What a kind of step tells its sentences from. It adds them to `text` with st_story_add(). */
struct StStory {
  GString *text;
  const StStep *step;
  const StPosition *before, *after;
  const StRuleset *rules;
  const StCounter *actor, *target; /* as the step found them, or else as it showed them */
  const char *side_name, *actor_name, *target_name, *partner_name, *dice;
};

char *st_story_dup_square(const StStory *story, StPoint at);
char *st_story_dup_name(const StStory *story, StId counter);
/* How far from its aim point it fell, if the step says. */
void st_story_add_fall(const StStory *story);

/* "Note:", "Note for Red at C4:" */
char *st_note_dup_lead(const StNote *note, const StScenario *scenario);
