/* The user's games that are still going on behind a curtain. The list outlives the program, so that
 * a scenario keeps its secrets while its game is closed. It is a file in the user's state folder
 * that holds only paths and hashes; if that cannot be written, games are forgotten when they close.
 */
#pragma once

#include "model/scenario.h"

/* Whether one could give away the other's secrets: they have the same title, or some side has its
 * counters in the same places. So a renamed or half-edited copy counts, and so does a side's. */
gboolean st_scenarios_share_secrets(const StScenario *first, const StScenario *second);

void st_curtained_game_remember(const char *path, const StScenario *scenario);
void st_curtained_game_forget(const char *path);
/* The path of a remembered game that still exists and shares secrets with the scenario, or NULL. */
char *st_curtained_game_dup_path_for(const StScenario *scenario);
