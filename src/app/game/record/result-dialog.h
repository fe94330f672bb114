/* Lets the umpire set a step's result by hand. */
#pragma once

#include "app/game/record/recording.h"
#include "record/result.h"

#define ST_TYPE_RESULT_DIALOG (st_result_dialog_get_type())
G_DECLARE_FINAL_TYPE(StResultDialog, st_result_dialog, ST, RESULT_DIALOG, AdwWindow)

/* Takes `step`, which is NULL if the user cancels. */
typedef void (*StResultGiven)(StRecording *recording, StStep *step);

/* Takes `result`, which borrows the recorder's battle. If the game changes meanwhile, the dialog
 * closes and `given` is not called. */
void st_result_dialog_show(StRecording *recording, StResult *result, StResultGiven given);
