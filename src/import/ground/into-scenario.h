/* Puts an extract into a scenario. */
#pragma once

#include "edit/history.h"
#include "import/ground/extract.h"

/* The frame to start from: that of `map` as far as it has one, and otherwise the usual table at
 * the geodata's best place. `map` may be NULL. */
StFrame st_frame_suggest(const StGeodata *geodata, const StMap *map);

/* A scenario that is named after the cutting's greatest place, or else after `path`. */
StScenario *st_extract_new_scenario(const StExtract *extract, const char *path);

/* Adds what the map does not have already, and returns how many shapes and labels that was. Its
 * heights replace the map's, as far as they reach. A map with no place on Earth takes the
 * cutting's. It goes between st_history_begin() and _end(). */
guint st_extract_add_to_map(const StExtract *extract, StHistory *history, StMap *map);
