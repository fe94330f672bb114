/* The fields of the step on show, where it was entered by hand: its name, side and dice, and each
 * of its effects. A change is stored at once. */
#pragma once

#include "app/game/record/recording.h"

#define ST_TYPE_STEP_FORM (st_step_form_get_type())
G_DECLARE_FINAL_TYPE(StStepForm, st_step_form, ST, STEP_FORM, GtkGrid)

GtkWidget *st_step_form_new(StRecording *recording);

/* Gives the keyboard to the step's first field of text. */
void st_step_form_focus_first(StStepForm *self);
/* Likewise to its dice, after those that it has. It types `digit` there, or a D if that is
 * negative. */
void st_step_form_focus_dice(StStepForm *self, int digit);
