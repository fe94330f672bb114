/* A file that GDAL reads. GDAL is given its bytes, under a name of our own in a folder in memory,
 * and one driver to read them with. So the file can name no other, and none beside it is read.
 * A dataset belongs to one thread at a time. */
#pragma once

#include "import/gdal.h"

typedef enum {
  ST_FORMAT_KML,
  ST_FORMAT_GPX,
  ST_FORMAT_SHAPEFILE,
  ST_FORMAT_GEOPACKAGE,
  ST_FORMAT_OSM_PBF,
  ST_FORMAT_SRTM,
  ST_FORMAT_GEOTIFF,
  ST_FORMAT_ESRI_ASCII,
  ST_FORMAT_ESRI_BINARY,
  ST_FORMAT_ESRI_FLOAT,
  ST_FORMAT_XYZ,
  ST_N_DATA_FORMATS
} StDataFormat;

/* Translated, such as "shapefile". */
const char *st_data_format_name(StDataFormat format);
gboolean st_data_format_is_grid(StDataFormat format);

/* What GDAL takes the file's name to be, and so that of a layer without its own. */
#define ST_DATASET_STEM "file"

typedef struct StDataset StDataset;

/* `name` is the user's file, for messages. The dataset borrows `problems`. NULL after adding an
 * error, if GDAL is missing. */
StDataset *st_dataset_new(StDataFormat format, GBytes *bytes, const char *name,
                          StProblems *problems);
void st_dataset_free(StDataset *dataset);
/* For a dataset that outlives the problems it was made with. */
void st_dataset_set_problems(StDataset *dataset, StProblems *problems);

/* These go before st_dataset_open(). A companion's `ending` is such as "dbf". */
void st_dataset_add_companion(StDataset *dataset, const char *ending, GBytes *bytes);
/* For SRTM, whose name is its place. It is such as "N50E011". */
void st_dataset_set_stem(StDataset *dataset, const char *stem);

/* Gives the GDALDatasetH, which the dataset closes, or NULL after adding an error. */
gpointer st_dataset_open(StDataset *dataset);
/* Whether GDAL has failed in this thread since the dataset was opened. If so it adds an error. */
gboolean st_dataset_has_failed(StDataset *dataset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StDataset, st_dataset_free)
