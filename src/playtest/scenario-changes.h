/* What changed between two revisions of a scenario, in the file's own terms. */
#pragma once

#include "model/scenario.h"

/* A line of text for each difference, which the array frees. It leaves the rules out. */
GPtrArray *st_scenarios_dup_changes(const StScenario *before, const StScenario *after);
/* Whether there is none. */
gboolean st_scenarios_are_alike(const StScenario *first, const StScenario *second);
