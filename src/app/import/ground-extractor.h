/* Cuts the latest order on a thread, a moment after the orders stop coming. */
#pragma once

#include "import/ground/extract.h"

typedef struct StGroundExtractor StGroundExtractor;

/* Runs on the main thread, and may free the extractor. The extract is borrowed. */
typedef void (*StExtractReady)(gpointer data, const StExtract *extract);

/* Adds a reference to the geodata. */
StGroundExtractor *st_ground_extractor_new(StGeodata *geodata, StExtractReady done, gpointer data);
void st_ground_extractor_free(StGroundExtractor *extractor);

/* Adds a reference to `rules`, which stand for the order's own, and takes its `terrains`. */
void st_ground_extractor_order(StGroundExtractor *extractor, StExtractOptions order,
                               StRuleset *rules);
/* Forgets the latest order. */
void st_ground_extractor_stop(StGroundExtractor *extractor);
/* The latest order's extract, or NULL while it is not ready. */
const StExtract *st_ground_extractor_peek(const StGroundExtractor *extractor);
