/* The order in the making, on the map: who acts, its reach and targets, and what a click would do.
 */
#pragma once

#include "app/game/record/recording.h"

/* Frames the counters in `targets`. It paints nothing unless the recording is live. */
void st_paint_order_overlay(const StPen *pen, StRecording *recording, StIds targets);
void st_paint_selection_band(const StPen *pen, StRect band);
