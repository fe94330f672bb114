#include "import/data-format.h"

#include "io/file-paths.h"
#include "model/value.h"

#include <glib/gi18n.h>

#define XML_ROOT(name) "^[^<]{0,200}(<[?!][^>]*>[^<]*|<!--.*?-->[^<]*)*+<(\\w+:)?" name "[\\s>/]"
#define NUMBER "-?\\d+(\\.\\d*)?"
#define XYZ_LINE " *" NUMBER "[ \\t,;]+" NUMBER "[ \\t,;]+" NUMBER " *(\\r\\n?|\\n)"

enum {
  HEAD = 4096
};

static const struct {
  StDataFormat format;
  const char *start;
} marks[] = {
    {ST_FORMAT_OSM_PBF, "^.{6}OSMHeader"},
    {ST_FORMAT_SHAPEFILE, "^\\x00\\x00\\x27\\x0A"},
    {ST_FORMAT_GEOPACKAGE, "^SQLite format 3\\x00.{52}GP"},
    {ST_FORMAT_GEOTIFF, "^(II[*+]\\x00|MM\\x00[*+])"},
    {ST_FORMAT_KML, XML_ROOT("kml")},
    {ST_FORMAT_GPX, XML_ROOT("gpx")},
    {ST_FORMAT_ESRI_ASCII, "^(\\xEF\\xBB\\xBF)?\\s*(?i:ncols|nrows)\\s+\\d"},
    {ST_FORMAT_XYZ, "^(\\xEF\\xBB\\xBF)?((?i:x\\W+y\\W+z)\\W*[\\r\\n])?(" XYZ_LINE "){4}"},
};

static const struct {
  const char *name, *start;
} others[] = {
    {"GML", XML_ROOT("FeatureCollection")},
    {"osmChange", XML_ROOT("osmChange")},
    {"TCX", XML_ROOT("TrainingCenterDatabase")},
    {"o5m", "^\\xFF\\xE0\\x04o5[mc]2"},
    {"FlatGeobuf", "^fgb\\x03"},
    {"DXF", "^\\s*0\\r?\\nSECTION"},
    {"SQLite", "^SQLite format 3"},
    {"netCDF", "^CDF[\\x01\\x02\\x05]"},
    {"HDF", "^\\x89HDF"},
    {"LAS", "^LASF"},
    {"DTED", "^UHL1"},
    {"Erdas Imagine", "^EHFA_HEADER"},
    {"JPEG 2000", "^\\x00\\x00\\x00\\x0CjP"},
    {"ArcInfo", "^GRID1\\.2"},
};

static gboolean
starts_with(const StImportStream *stream, const char *pattern)
{
  gsize size;
  const char *head = st_import_stream_peek(stream, &size);
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);

  return g_regex_match_full(regex, head, (gssize)MIN(size, HEAD), 0, 0, NULL, NULL);
}

static gboolean
ends_with(const StImportStream *stream, const char *const *endings)
{
  return st_file_path_find_ending(st_import_stream_get_name(stream), endings) >= 0;
}

static gboolean
is_binary(const StImportStream *stream)
{
  return starts_with(stream, "[\\x00-\\x08\\x80]");
}

static gboolean
has_size_of_tile(const StImportStream *stream)
{
  guint64 size = st_import_stream_get_size(stream);

  return size == (guint64)2 * 1201 * 1201 || size == (guint64)2 * 3601 * 3601;
}

static gboolean
is_part(const StImportStream *stream)
{
  return ends_with(stream, ST_WORDS(".shx", ".dbf", ".prj", ".cpg", ".hdr", ".tfw"));
}

StDataFormat
st_data_format_of(const StImportStream *stream)
{
  if (is_part(stream))
    return ST_N_DATA_FORMATS;
  for (guint i = 0; i < G_N_ELEMENTS(marks); i++)
    if (starts_with(stream, marks[i].start))
      return marks[i].format;
  if (ends_with(stream, ST_WORDS(".bil")))
    return ST_FORMAT_ESRI_BINARY;
  if (ends_with(stream, ST_WORDS(".flt")))
    return ST_FORMAT_ESRI_FLOAT;
  if (is_binary(stream) &&
      (has_size_of_tile(stream) || ends_with(stream, ST_WORDS(".hgt", ".hgt.gz"))))
    return ST_FORMAT_SRTM;
  return ST_N_DATA_FORMATS;
}

char *
st_data_format_dup_refusal(const StImportStream *stream)
{
  if (is_part(stream))
    return g_strdup(_("This is one part of a shapefile or a grid. Import the .shp file, or the "
                      "grid itself."));
  if (starts_with(stream, XML_ROOT("(VRTDataset|OGRVRTDataSource|GDAL_WM[A-Z]+)")))
    return g_strdup(_("This is one of GDAL’s virtual files (VRT), which only name other files or "
                      "servers. Import the data itself."));
  for (guint i = 0; i < G_N_ELEMENTS(others); i++)
    if (starts_with(stream, others[i].start))
      return g_strdup_printf(_("This is a file in the format %s, which Sandtable does not read. "
                               "QGIS can save a map as GeoPackage, and heights as GeoTIFF."),
                             others[i].name);
  return NULL;
}
