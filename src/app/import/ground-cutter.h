/* Cuts the latest order on a thread, a moment after the orders stop coming. */
#pragma once

#include "import/ground/cutting.h"

typedef struct StGroundCutter StGroundCutter;

/* Runs on the main thread, and may free the cutter. The cutting is borrowed. */
typedef void (*StGroundCut)(gpointer data, const StCutting *cutting);

/* Adds a reference to the landscape. */
StGroundCutter *st_ground_cutter_new(StLandscape *landscape, StGroundCut done, gpointer data);
void st_ground_cutter_free(StGroundCutter *cutter);

/* Adds a reference to `rules`, which stand for the order's own. */
void st_ground_cutter_order(StGroundCutter *cutter, StCutOrder order, StRuleset *rules);
/* Forgets the latest order. */
void st_ground_cutter_stop(StGroundCutter *cutter);
/* The latest order's cutting, or NULL while it is not ready. */
const StCutting *st_ground_cutter_peek(const StGroundCutter *cutter);
