/* The page's "record" actions, and the one place that decides which are enabled. */
#pragma once

#include "app/record/recording.h"

void st_record_actions_add(StRecording *recording);
