/* The buttons of record/hand.h, and the choice of the track and the marker that the keys use. */
#pragma once

#include "app/game/record/recording.h"

#include <adwaita.h>

#define ST_TYPE_HAND_PANE (st_hand_pane_get_type())
G_DECLARE_FINAL_TYPE(StHandPane, st_hand_pane, ST, HAND_PANE, AdwBin)

GtkWidget *st_hand_pane_new(StRecording *recording);
