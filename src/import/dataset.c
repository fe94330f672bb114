#include "import/dataset.h"

#include "base/text.h"
#include "model/value.h"

#include <glib/gi18n.h>

enum {
  OPEN_RASTER = 0x02,
  OPEN_VECTOR = 0x04,
  OPEN_WITH_ERRORS = 0x40
};

/* The fixed list. None of these follows a link, and no other driver is ever registered. */
static const struct {
  const char *name, *ending, *driver, *registration;
  unsigned flags;
  const char *option;
} formats[ST_N_DATA_FORMATS] = {
    {"KML", "kml", "LIBKML", "RegisterOGRLIBKML", OPEN_VECTOR, NULL},
    {"GPX", "gpx", "GPX", "RegisterOGRGPX", OPEN_VECTOR, NULL},
    {N_("shapefile"), "shp", "ESRI Shapefile", "RegisterOGRShape", OPEN_VECTOR, NULL},
    {"GeoPackage", "gpkg", "GPKG", "RegisterOGRGeoPackage", OPEN_VECTOR, "LIST_ALL_TABLES=NO"},
    {"OpenStreetMap PBF", "pbf", "OSM", "RegisterOGROSM", OPEN_VECTOR, NULL},
    {"SRTM", "hgt", "SRTMHGT", "GDALRegister_SRTMHGT", OPEN_RASTER, NULL},
    /* A TIFF's tags can name the file of its overviews. */
    {"GeoTIFF", "tif", "GTiff", "GDALRegister_GTiff", OPEN_RASTER, "OVERVIEW_LEVEL=NONE"},
    {N_("ESRI grid"), "asc", "AAIGrid", "GDALRegister_AAIGrid", OPEN_RASTER, "DATATYPE=Float32"},
    {N_("ESRI grid"), "bil", "EHdr", "GDALRegister_EHdr", OPEN_RASTER, NULL},
    {N_("ESRI grid"), "flt", "EHdr", "GDALRegister_EHdr", OPEN_RASTER, NULL},
    {"XYZ", "xyz", "XYZ", "GDALRegister_XYZ", OPEN_RASTER, NULL},
};

/* Which closed ways are areas is for the table of tags to say, so all ways come as lines. */
static const char osm_settings[] = "closed_ways_are_polygons=\n"
                                   "report_all_tags=yes\n"
                                   "[points]\nosm_id=yes\nall_tags=yes\n"
                                   "[lines]\nosm_id=yes\nall_tags=yes\n"
                                   "[multipolygons]\nosm_id=yes\nall_tags=yes\n"
                                   "[multilinestrings]\nosm_id=yes\nall_tags=yes\n"
                                   "[other_relations]\nosm_id=yes\nall_tags=yes\n";

struct StDataset {
  StDataFormat format;
  const char *name; /* interned */
  StProblems *problems;
  char *folder, *stem;
  GBytes *bytes;
  GHashTable *files; /* from each path in memory to its GBytes */
  gpointer handle;
  gboolean failed;
};

const char *
st_data_format_name(StDataFormat format)
{
  return _(formats[format].name);
}

gboolean
st_data_format_is_grid(StDataFormat format)
{
  return formats[format].flags == OPEN_RASTER;
}

static char *
dup_path(const StDataset *dataset, const char *ending)
{
  return g_strconcat(dataset->folder, dataset->stem, ".", ending, NULL);
}

void
st_dataset_add_companion(StDataset *dataset, const char *ending, GBytes *bytes)
{
  const StGdal *gdal = st_gdal();
  char *path = dup_path(dataset, ending);
  gpointer file = gdal->VSIFileFromMemBuffer(path, (guchar *)g_bytes_get_data(bytes, NULL),
                                             g_bytes_get_size(bytes), FALSE);

  if (file)
    gdal->VSIFCloseL(file);
  g_hash_table_insert(dataset->files, path, g_bytes_ref(bytes));
}

void
st_dataset_set_stem(StDataset *dataset, const char *stem)
{
  g_free(dataset->stem);
  dataset->stem = g_strcanon(g_strdup(stem), G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '_');
  st_dataset_add_companion(dataset, formats[dataset->format].ending, dataset->bytes);
}

StDataset *
st_dataset_new(StDataFormat format, GBytes *bytes, const char *name, StProblems *problems)
{
  if (!st_gdal_load(name, st_data_format_name(format), problems))
    return NULL;

  StDataset *dataset = g_new0(StDataset, 1);
  g_autofree char *unique = g_uuid_string_random();

  dataset->format = format;
  dataset->name = g_intern_string(name);
  dataset->problems = problems;
  dataset->folder = g_build_path("/", "/vsimem", unique, "/", NULL);
  dataset->bytes = g_bytes_ref(bytes);
  dataset->files =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
  st_dataset_set_stem(dataset, ST_DATASET_STEM);
  return dataset;
}

static void
unlink_file(gpointer path, gpointer bytes, gpointer unused)
{
  st_gdal()->VSIUnlink(path);
}

void
st_dataset_free(StDataset *dataset)
{
  if (dataset->handle)
    st_gdal()->GDALClose(dataset->handle);
  g_hash_table_foreach(dataset->files, unlink_file, NULL);
  g_hash_table_unref(dataset->files);
  g_bytes_unref(dataset->bytes);
  g_free(dataset->folder);
  g_free(dataset->stem);
  g_free(dataset);
}

void
st_dataset_set_problems(StDataset *dataset, StProblems *problems)
{
  dataset->problems = problems;
}

#define FAIL(dataset, ...)                                                                         \
  (st_problems_add((dataset)->problems, ST_ERROR, (dataset)->name, 0, __VA_ARGS__),                \
   (dataset)->failed = TRUE)

static void
fail_as_damaged(StDataset *dataset)
{
  g_autofree char *message = st_text_dup_clean(st_gdal()->CPLGetLastErrorMsg());
  g_autoptr(GString) cause = g_string_new(g_strdelimit(message, "\t\r\n", ' '));
  const char *kind = st_data_format_name(dataset->format);

  g_string_replace(cause, dataset->folder, "", 0);
  if (cause->len > 0 && !strstr(cause->str, "not recognized as"))
    FAIL(dataset, _("This file (%s) is damaged or cut off: %s"), kind, cause->str);
  else if (dataset->format == ST_FORMAT_GEOPACKAGE)
    FAIL(dataset, _("This GeoPackage has no features. If it holds heights, save them as GeoTIFF."));
  else
    FAIL(dataset, _("This file (%s) is damaged or cut off."), kind);
}

gboolean
st_dataset_has_failed(StDataset *dataset)
{
  if (!dataset->failed && st_gdal()->CPLGetLastErrorType() >= ST_GDAL_FAILURE)
    fail_as_damaged(dataset);
  return dataset->failed;
}

gpointer
st_dataset_open(StDataset *dataset)
{
  g_autofree char *path = dup_path(dataset, formats[dataset->format].ending);
  g_autofree char *option = g_strdup(formats[dataset->format].option);

  if (dataset->format == ST_FORMAT_OSM_PBF) {
    g_autoptr(GBytes) settings = g_bytes_new_static(osm_settings, strlen(osm_settings));

    st_dataset_add_companion(dataset, "ini", settings);
    option = g_strconcat("CONFIG_FILE=", dataset->folder, dataset->stem, ".ini", NULL);
  }
  st_gdal_register(formats[dataset->format].registration);
  st_gdal()->CPLErrorReset();
  dataset->handle =
      st_gdal()->GDALOpenEx(path, formats[dataset->format].flags | OPEN_WITH_ERRORS,
                            ST_WORDS(formats[dataset->format].driver), ST_WORDS(option), NULL);
  if (!dataset->handle)
    fail_as_damaged(dataset);
  st_gdal()->CPLErrorReset();
  return dataset->handle;
}
