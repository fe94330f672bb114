/* Asks for the dice of a step. It shows itself only while there are any to ask for. */
#pragma once

#include "app/game/record/recording.h"

#define ST_TYPE_DICE_PAD (st_dice_pad_get_type())
G_DECLARE_FINAL_TYPE(StDicePad, st_dice_pad, ST, DICE_PAD, GtkBox)

/* Borrows the recording, whose page it must stay in. */
GtkWidget *st_dice_pad_new(StRecording *recording);
/* A digit was typed anywhere on the page. FALSE if no die is wanted. */
gboolean st_dice_pad_type(StDicePad *self, int digit);
