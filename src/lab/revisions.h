/* What was changed between two playtests, as against what came of it. */
#pragma once

#include "playtest/playtest.h"

/* Lines of text, which the array frees: on the scenario, the rules, the tempers and the games. A
 * long list is cut short. */
GPtrArray *st_playtests_dup_revisions(const StPlaytest *before, const StPlaytest *after);
