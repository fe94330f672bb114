/* The menu of steps that belong to no counter and are not due. */
#pragma once

#include "app/record/recording.h"

/* `live` may be NULL. */
gboolean st_record_takes_other_steps(const StRecorder *live);
GMenuModel *st_record_dup_other_steps(const StRecorder *live);
