/* Tells what a file is from its first bytes, whatever its name. */
#pragma once

#include "import/import-stream.h"

typedef enum {
  ST_FILE_REFUSED,
  ST_FILE_OSM,
  ST_FILE_JSON,
  ST_FILE_GDAL,     /* see import/data-format.h */
  ST_FILE_ARCHIVE,  /* a zip archive that is no workbook */
  ST_FILE_CSV,      /* a workbook, or any text that is neither XML nor JSON */
  ST_FILE_OTHER_XML /* perhaps one of Sandtable's own */
} StFileKind;

static inline gboolean
st_file_kind_is_ground(StFileKind kind)
{
  return kind >= ST_FILE_OSM && kind <= ST_FILE_ARCHIVE;
}

/* With the first and the last kind, it has added an error that says what to do. */
StFileKind st_file_kind_of_stream(StImportStream *stream);
StFileKind st_file_kind_of(const char *path, StProblems *problems);
