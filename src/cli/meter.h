/* Shows the progress of long work on standard error, but only on a terminal, and only once the work
 * has lasted long enough to need it. */
#pragma once

#include "base/progress.h"

typedef struct StMeter StMeter;

/* `activity` is borrowed: "Importing". Print nothing else until the meter is stopped. */
StMeter *st_meter_start(const char *activity);
StProgress *st_meter_progress(StMeter *meter);
/* Wipes its line and frees it. */
void st_meter_stop(StMeter *meter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StMeter, st_meter_stop)
