/* Reads maps and heights of every kind into geodata. Safe to call from any thread. */
#pragma once

#include "import/ground/source.h"

/* These tell each file's kind by its content. The geodata has at least one feature or grid. NULL if
 * the work was cancelled, or after adding an error. */

/* Files of the same name beside each, such as a shapefile's parts, are read with it. */
StGeodata *st_geodata_open(const char *const *paths, StReadOptions *options, StProgress *progress,
                           StProblems *problems);
StGeodata *st_geodata_read(StImportStream *stream, StReadOptions *options);

/* The readers behind them, which add an error if anything is wrong. */
void st_read_osm(const StSource *source, gboolean is_json);
void st_read_json(const StSource *source);
void st_read_layers(const StSource *source, StDataFormat format);
void st_read_grid(const StSource *source, StDataFormat format);
