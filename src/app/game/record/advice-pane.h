/* The suggested order with its reasons. It is hidden until one is asked for. */
#pragma once

#include "app/game/record/recording.h"

GtkWidget *st_advice_pane_new(StRecording *recording);
