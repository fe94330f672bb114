/* The squads that a side can call, each with a button for each phase that it has left. */
#pragma once

#include "app/game/record/recording.h"

/* Shows itself while a call is due. */
GtkWidget *st_call_tray_new(StRecording *recording);
