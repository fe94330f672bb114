/* What the keys and buttons of playing by hand do in the window, beyond record/hand.h: they store
 * the step, and give the keyboard to the field that it needs next. */
#pragma once

#include "app/game/record/recording.h"

/* Whether st_hand_input_begin() would do anything. */
gboolean st_hand_input_is_possible(StRecording *recording, StDeed deed);
/* With a key, at the pointer. With a button, on the selected counter or at the next click. */
void st_hand_input_begin(StRecording *recording, StDeed deed, gboolean at_pointer);
/* A click or the end of a drag, while the hand has a deed. */
void st_hand_input_point(StRecording *recording, StPointing pointing, gboolean dragged);
/* Starts to type the open step's dice, with that digit or else with a D. */
void st_hand_input_type_dice(StRecording *recording, int digit);
void st_hand_input_next_phase(StRecording *recording);
