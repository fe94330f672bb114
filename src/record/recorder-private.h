/* Shared by recorder.c, which follows the game, and recorder-input.c, which follows the player. */
#pragma once

#include "record/recorder.h"

/* Drops what is half entered, and finds what is due. */
void st_recorder_find_due(StRecorder *recorder);
/* Takes a sound order in true ids. */
void st_recorder_ask_for_dice(StRecorder *recorder, StStep *order);
void st_recorder_forget_refusal(StRecorder *recorder);
