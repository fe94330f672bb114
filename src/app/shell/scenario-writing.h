/* Writes an editor's scenario to its file, on a thread. The user may go on editing meanwhile; what
 * is saved is the scenario as it was at the start. */
#pragma once

#include "app/shell/page.h"

/* `done` runs on the main thread, after a failure has had its dialog. One write at a time. */
void st_scenario_write(StPage *page, const char *path, StPageSaved done);
gboolean st_scenario_is_being_written(StPage *page);
