/* Counters, steps and effects in a player's words. The text is plain, not markup, and tells all
 * that it is given: hand it a side's view to keep a secret. */
#pragma once

#include "model/position.h"
#include "model/ruleset.h"

/* "Bravo", "HIP 3", "Fake D12", "Flag I8"; a stand-in for NULL. */
char *st_counter_dup_name(const StPosition *position, const StCounter *counter);
/* Its name and what is known of it, on a few lines. */
char *st_counter_dup_summary(const StPosition *position, const StCounter *counter,
                             const StRuleset *rules);
/* "Rifle squad, quality 4 + Machine gun" */
char *st_unit_dup_description(const StUnit *unit, const StRuleset *rules);
const char *st_status_name(StStatus status);

/* "2, 5" */
char *st_dice_dup_text(StInts dice);

/* A few sentences on what the step did. A NULL step is the set-up. */
char *st_step_dup_story(const StStep *step, const StPosition *before, const StPosition *after,
                        const StRuleset *rules);

/* Adds a whole sentence, with a space before it if it is not the first. */
void st_story_add(GString *story, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Adds an item to a list with commas. */
void st_list_add(GString *list, const char *item);
