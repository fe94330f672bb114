/* Tells what a file is from its first bytes, whatever its name. */
#pragma once

#include "import/import-stream.h"

typedef enum {
  ST_FILE_REFUSED,
  ST_FILE_OSM,
  ST_FILE_GEOJSON,
  ST_FILE_CSV,      /* a workbook, or any text that is neither XML nor JSON */
  ST_FILE_OTHER_XML /* perhaps one of Sandtable's own */
} StFileKind;

/* With the first and the last kind, it has added an error that says what to do. */
StFileKind st_file_kind_of_stream(StImportStream *stream);
StFileKind st_file_kind_of(const char *path, StProblems *problems);
