/* A file that GDAL reads. GDAL is given its bytes, under a name of our own in a folder in memory,
 * and one driver to read them with. So the file can name no other, and none beside it is read.
 * A dataset belongs to one thread at a time. */
#pragma once

#include "import/gdal.h"

typedef enum {
  ST_FORMAT_XLSX,
  ST_FORMAT_ODS,
  ST_FORMAT_KML,
  ST_FORMAT_GPX,
  ST_FORMAT_SHAPEFILE,
  ST_FORMAT_GEOPACKAGE,
  ST_FORMAT_OSM_PBF,
  ST_FORMAT_SRTM,
  ST_FORMAT_GEOTIFF,
  ST_FORMAT_ESRI_ASCII,
  ST_FORMAT_ESRI_BINARY,
  ST_FORMAT_ZIP, /* only for st_dataset_dup_members() */
  ST_N_DATA_FORMATS
} StDataFormat;

/* Translated, such as "shapefile". */
const char *st_data_format_name(StDataFormat format);

typedef struct StDataset StDataset;

/* `name` is the user's file, for messages. The dataset borrows `problems`. NULL after adding an
 * error, if GDAL is missing. */
StDataset *st_dataset_new(StDataFormat format, GBytes *bytes, const char *name,
                          StProblems *problems);
void st_dataset_free(StDataset *dataset);

/* These go before st_dataset_open(). A companion's `ending` is such as "prj". */
void st_dataset_add_companion(StDataset *dataset, const char *ending, GBytes *bytes);
/* For SRTM, whose name is its place. It is such as "N50E011". */
void st_dataset_set_stem(StDataset *dataset, const char *stem);

/* Gives the GDALDatasetH, which the dataset closes, or NULL after adding an error. A workbook is
 * first held to the limits of an archive. Its rows come as text, with no row taken as a header. */
gpointer st_dataset_open(StDataset *dataset);
/* Whether GDAL has failed in this thread since the dataset was opened. If so it adds an error. */
gboolean st_dataset_has_failed(StDataset *dataset);

/* Of a zip archive, a workbook included: the names of its files, or NULL after adding an error. */
GStrv st_dataset_dup_members(StDataset *dataset);
/* NULL if there is no such member, or after adding an error if the members read so far pass the
 * limits of an archive. */
GBytes *st_dataset_dup_member(StDataset *dataset, const char *member);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StDataset, st_dataset_free)
