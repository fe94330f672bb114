/* A button for each card or chit that the players may have drawn at the table. */
#pragma once

#include "app/game/record/recording.h"

GtkWidget *st_draw_tray_new(StRecording *recording);
