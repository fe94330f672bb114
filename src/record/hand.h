/* Playing by hand: all of a game under the players' own rules, and the umpire's rulings under a
 * ruleset. A deed is a step at once, with no dice. While that step is open, its dice and the deeds
 * that follow from it are added to it, and it is stored again in its own place. */
#pragma once

#include "record/recorder.h"

/* Whether the viewer may do deeds now. Under a ruleset only the umpire may. */
gboolean st_hand_is_free(const StRecorder *recorder);
/* An exit and a note are for players too. */
gboolean st_hand_may_do(const StRecorder *recorder, StDeed deed);

/* Does it to what is pointed at, or else to the selected counter. If it needs more, it becomes the
 * hand's deed and waits to be pointed. `pointing.at` may be unset. */
void st_hand_begin(StRecorder *recorder, StDeed deed, StPointing pointing);
/* An action with that name, by the selected counter if there is one. */
void st_hand_repeat_action(StRecorder *recorder, const char *name);
/* Makes sure that the last step is open and takes dice, by adding a roll if need be. */
void st_hand_open_roll(StRecorder *recorder);
void st_hand_next_phase(StRecorder *recorder);
/* Whether a drag from there would be for a marker or a deed. */
gboolean st_hand_can_grab(const StRecorder *recorder, StPointing pointing);
/* What the hand's deed waits for, as a sentence; or NULL. */
const char *st_hand_request(const StRecorder *recorder);

/* The last step if it is open, or NULL. Esc closes it, and so does another view. */
const StStep *st_hand_open_step(const StRecorder *recorder);
/* Whether the viewer may change the saved step with that number, field by field. */
gboolean st_hand_may_edit(const StRecorder *recorder, guint number);

/* Blank text changes nothing. */
void st_hand_choose_track(StRecorder *recorder, const char *name);
void st_hand_choose_marker(StRecorder *recorder, const char *name);

/* What the viewer has used or can see, the latest first. Each is an array of strings. */
GPtrArray *st_hand_dup_tracks(const StRecorder *recorder);
GPtrArray *st_hand_dup_marker_names(const StRecorder *recorder);
GPtrArray *st_hand_dup_action_names(const StRecorder *recorder);

/* As st_step_read_dice(), for a copy of the step with that number. */
char *st_hand_read_dice(StRecorder *recorder, StStep *step, guint number, const char *text);
/* The size of the dice that were last used for such a step, or else for any. */
int st_hand_usual_faces(const StRecorder *recorder, const StStep *step);
