/* The menu of steps that belong to no counter and are not due. */
#pragma once

#include "record/recorder.h"

#include <gio/gio.h>

/* `live` may be NULL. */
gboolean st_record_takes_other_steps(const StRecorder *live);
/* Its items name steps by their place, so it is good until the game changes. */
GMenuModel *st_record_dup_other_steps(const StRecorder *live);
