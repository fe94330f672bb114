/* The page's "record" actions, and the one place that decides which are enabled. */
#pragma once

#include "app/game/record/recording.h"

/* Once. The page owns them. */
void st_record_actions_add(StRecording *recording);
