/* Writes a scenario's forces as CSV that imports as the same forces. */
#pragma once

#include "model/scenario.h"

/* For a side, pass its view: the enemy's visible units are listed, and his flags are not. */
GBytes *st_forces_dup_csv(const StScenario *scenario);

/* What the rows call the side's platoons and players, by id. They tell them apart by name, so the
 * second of one name gets a number. */
GHashTable *st_forces_dup_group_labels(const StSide *side);
