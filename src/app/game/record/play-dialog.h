/* Asks who plays and how the dice are entered, and starts a game. */
#pragma once

#include "app/game/record/recording.h"

#define ST_TYPE_PLAY_DIALOG (st_play_dialog_get_type())
G_DECLARE_FINAL_TYPE(StPlayDialog, st_play_dialog, ST, PLAY_DIALOG, AdwWindow)

/* A new game, in a new file and tab, from the set-up of the page's scenario or game. */
void st_play_dialog_show(StPage *page);
/* The same from a true step of the page's game, which is left alone. */
void st_play_dialog_show_for_step(StPage *page, guint step);
/* For the game itself. */
void st_play_dialog_show_for_recording(StRecording *recording);
