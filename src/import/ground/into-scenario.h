/* Puts a cutting into a scenario. */
#pragma once

#include "edit/history.h"
#include "import/ground/cutting.h"

/* The frame to start from: that of `map` as far as it has one, and otherwise the usual table about
 * the middle of the landscape. `map` may be NULL. */
StFrame st_frame_suggest(const StLandscape *landscape, const StMap *map);

/* A scenario that is named after the cutting's greatest place, or else after `path`. */
StScenario *st_cutting_new_scenario(const StCutting *cutting, const char *path);

/* Adds what the map does not have already, and returns how many shapes and labels that was. A map
 * with no place on Earth takes the cutting's. It goes between st_history_begin() and _end(). */
guint st_cutting_add_to_map(const StCutting *cutting, StHistory *history, StMap *map);
