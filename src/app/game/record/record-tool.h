/* The map's part in recording: it takes clicks and dropped dice, and shows the order overlay. */
#pragma once

#include "app/game/record/recording.h"

/* Gives the map to the recording while it is live and `wanted`, and otherwise back to the replay.
 * Call it after every change. */
void st_record_tool_update(StRecording *recording, gboolean wanted);
