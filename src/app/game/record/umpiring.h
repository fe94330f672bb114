/* What the umpire does to the step on show, or to the game as a whole. Each is an action of
 * record-actions.c, which says when it may be called. */
#pragma once

#include "app/game/record/recording.h"

void st_umpire_correct(StRecording *recording);
void st_umpire_insert(StRecording *recording);
void st_umpire_delete(StRecording *recording);

/* Whether the step has a result to set by hand. */
gboolean st_umpire_can_change(const StRecorder *recorder, const StStep *step);
void st_umpire_change_result(StRecording *recording);
/* For the step that waits for its dice. */
void st_umpire_skip_dice(StRecording *recording);

void st_umpire_play_on(StRecording *recording);
void st_umpire_edit_play_options(StRecording *recording);
