/* Photos of the table on the step on show, which is not the set-up. Each change is a revision. */
#pragma once

#include "app/game/record/recording.h"

/* Asks for a file, and reads it on a thread. */
void st_photos_attach(StRecording *recording);
void st_photos_remove(StRecording *recording);
