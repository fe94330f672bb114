/* Tells which of the formats that GDAL reads a file has. */
#pragma once

#include "import/dataset.h"
#include "import/import-stream.h"

/* By its first bytes, or by its name where a format has no mark. ST_N_DATA_FORMATS if it is none.
 */
StDataFormat st_data_format_of(const StImportStream *stream);

/* Names a kind of map or grid that is not read, and says what to do; or gives NULL. */
char *st_data_format_dup_refusal(const StImportStream *stream);
