/* The map's part in recording: clicks and dropped dice go in, and the order in the making is shown.
 */
#pragma once

#include "app/record/recording.h"

/* Gives the map to the recording while it is live and `wanted`, and otherwise back to the replay.
 */
void st_record_tool_update(StRecording *recording, gboolean wanted);

/* What a command die is dragged as. The face is 0 for any other text. */
char *st_command_die_dup_text(int face);
int st_command_die_face(const char *text);
