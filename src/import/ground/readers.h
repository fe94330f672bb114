/* Reads OpenStreetMap XML or GeoJSON into geodata. Safe to call from any thread. */
#pragma once

#include "import/ground/geodata.h"
#include "import/import-stream.h"

/* Tells which of the two it is. The geodata has at least one feature. NULL if the work was
 * cancelled, or after adding an error to the stream's problems. */
StGeodata *st_geodata_read(StImportStream *stream, const StTagTable *table);

/* The two halves of that, which fail the stream if anything is wrong. */
void st_read_osm(StImportStream *stream, const StTagTable *table, StGeodata *geodata);
void st_read_geojson(StImportStream *stream, const StTagTable *table, StGeodata *geodata);
