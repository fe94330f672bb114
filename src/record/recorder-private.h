/* Shared by recorder.c, which follows the game, and recorder-input.c, which follows the player. */
#pragma once

#include "record/recorder.h"

/* Drops what is half entered, and finds what is due. */
void st_recorder_find_due(StRecorder *recorder);
/* Takes a sound order in true ids. */
void st_recorder_ask_for_dice(StRecorder *recorder, StStep *order);
void st_recorder_forget_refusal(StRecorder *recorder);

/* Takes the order that the pointing means, and gives it with the group's, leg by leg. */
void st_recorder_give_pointed(StRecorder *recorder, StStep *order, StPointing pointing);
/* Gives the next order that waits, if its side may give one now. */
void st_recorder_give_waiting(StRecorder *recorder);
void st_recorder_drop_waiting(StRecorder *recorder);

/* For the program's dice of an order that follows those steps. */
guint64 st_recorder_seed_for(StRecorder *recorder, const GPtrArray *steps, const StStep *order);

/* Forgets what another viewer chose, and closes every step. */
void st_hand_start_afresh(StRecorder *recorder);
void st_hand_clear(StHand *hand);
void st_hand_drop_deed(StRecorder *recorder);
/* Makes the step that the deed gives, or adds it to the open one. NULL names it after the deed. */
void st_hand_carry_out(StRecorder *recorder, StDoing doing, const char *name);
/* Each returns whether the pointing was for the hand's deed. */
gboolean st_hand_point(StRecorder *recorder, StPointing pointing);
gboolean st_hand_grab(StRecorder *recorder, StPointing pointing);
