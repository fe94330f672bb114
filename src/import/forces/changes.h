/* The difference between a scenario's sides and a plan's, which are matched by their ids. */
#pragma once

#include "edit/history.h"
#include "model/scenario.h"

/* Its sides and what is in them, by id. Empty for NULL. */
GHashTable *st_forces_dup_by_id(const StScenario *scenario);
/* Whether a counter has other values, weapons or figures than `original`, or is in another hip or
 * one that has moved. */
gboolean st_forces_counter_differs(const StPiece *planned, const StPiece *original);
/* Makes the sides of `into` like those planned, and touches only what differs. */
void st_forces_apply_changes(const StScenario *planned, StHistory *history, StScenario *into);
