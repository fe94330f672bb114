/* The command dice that are still to be given out, and the squads that can take them. It shows
 * itself only while there are any. */
#pragma once

#include "app/game/record/recording.h"

/* Borrows the recording, whose page it must stay in. */
GtkWidget *st_command_tray_new(StRecording *recording);

/* Of a die that is dragged from the tray as that text; 0 for any other text. */
int st_command_die_face(const char *text);
