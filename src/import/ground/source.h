/* One file of ground that is being read, from the disk or from an archive, and the files of the
 * same name that go with it. */
#pragma once

#include "import/dataset.h"
#include "import/ground/crs.h"
#include "import/ground/geodata.h"
#include "import/import-stream.h"
#include "import/zip-archive.h"

typedef struct {
  const StTagTable *table;
  /* For files that do not say. */
  int epsg;             /* or 0 */
  const char *encoding; /* of a shapefile's text, or NULL */

  gboolean lacks_crs; /* set when reading failed for want of `epsg` */
} StReadOptions;

typedef struct {
  StImportStream *stream;
  StReadOptions *options;
  StGeodata *geodata;
  const char *path;      /* on the disk or in the archive; NULL if the file stands alone */
  StZipArchive *archive; /* or NULL */
} StSource;

/* Whether there has been any error, or the work was cancelled. */
gboolean st_source_has_failed(const StSource *source);

/* The file that differs only in its `ending`, such as "prj"; or NULL. */
GBytes *st_source_dup_companion(const StSource *source, const char *ending);

/* The stream's bytes for GDAL, or NULL after an error. */
StDataset *st_source_dup_dataset(const StSource *source, StDataFormat format);

/* The system that `reference` is, unless that is NULL; or else the one in the .prj file, or in the
 * options. NULL if there is none, and also after an error. GDAL must be loaded. */
StCrs *st_source_dup_crs(const StSource *source, gpointer reference);
/* NULL after an error. */
StCrs *st_source_dup_crs_of_code(const StSource *source, int epsg);
