/* The command dice that are still to be given out, and the squads that can take them. It shows
 * itself only while there are any. */
#pragma once

#include "app/record/recording.h"

GtkWidget *st_command_tray_new(StRecording *recording);
