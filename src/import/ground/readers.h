/* Reads OpenStreetMap XML or GeoJSON into an atlas. Safe to call from any thread. */
#pragma once

#include "import/ground/atlas.h"
#include "import/import-stream.h"

/* Tells which of the two it is. The atlas has at least one feature. NULL if the work was cancelled,
 * or after adding an error to the stream's problems. */
StAtlas *st_atlas_read(StImportStream *stream, const StTagTable *table);

/* The two halves of that, which fail the stream if anything is wrong. */
void st_read_osm(StImportStream *stream, const StTagTable *table, StAtlas *atlas);
void st_read_geojson(StImportStream *stream, const StTagTable *table, StAtlas *atlas);
