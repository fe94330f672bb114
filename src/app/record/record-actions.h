/* The page's "record" actions, and the one place that decides which are enabled. */
#pragma once

#include "app/record/recording.h"

void st_record_actions_add(StRecording *recording);

/* The steps that belong to no counter. `live` may be NULL in the first. */
gboolean st_record_takes_other_steps(const StRecorder *live);
GMenuModel *st_record_dup_other_steps(const StRecorder *live);
