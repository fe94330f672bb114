/* The layers of features that GDAL opens: KML, GPX, shapefiles, GeoPackage and OpenStreetMap PBF.
 */
#include "base/encoding.h"
#include "import/ground/features.h"
#include "import/ground/readers.h"

#include <glib/gi18n.h>

/* OGRwkbGeometryType */
enum {
  POINT = 1,
  LINE = 2,
  POLYGON = 3
};

typedef struct {
  const StSource *source;
  const StGdal *gdal;
  StDataFormat format;
  StDataset *dataset;
  StFeatures *features;
  GArray *points, *heights;
  char *stem;           /* of the file's name */
  const char *encoding; /* of text that GDAL leaves as it is */
} Reader;

/* Good until the next call. */
static StPath
read_path(Reader *reader, gpointer geometry)
{
  guint n = (guint)reader->gdal->OGR_G_GetPointCount(geometry);
  StPoint *points = (gpointer)g_array_set_size(reader->points, MAX(n, 1))->data;

  g_array_set_size(reader->heights, MAX(n, 1));
  if (n > 0)
    reader->gdal->OGR_G_GetPoints(geometry, &points->x, sizeof *points, &points->y, sizeof *points,
                                  reader->heights->data, sizeof(double));
  return (StPath){points, n};
}

static void
read_line(Reader *reader, gpointer geometry)
{
  StPath line = read_path(reader, geometry);
  double height =
      reader->gdal->OGR_G_Is3D(geometry) ? g_array_index(reader->heights, double, 0) : NAN;

  for (guint i = 1; i < line.n; i++)
    if (g_array_index(reader->heights, double, i) != height)
      height = NAN;
  st_features_add_line(reader->features, line, height);
}

static void
read_geometry(Reader *reader, gpointer geometry)
{
  const StGdal *gdal = reader->gdal;
  int type = gdal->OGR_GT_Flatten(gdal->OGR_G_GetGeometryType(geometry));

  if (type == LINE) {
    read_line(reader, geometry);
  } else if (type == POINT) {
    StPath point = read_path(reader, geometry);

    if (point.n > 0 && st_point_is_set(point.points[0]))
      st_features_add_point(reader->features, point.points[0]);
  } else if (type == POLYGON) {
    for (int i = 0; i < gdal->OGR_G_GetGeometryCount(geometry); i++)
      st_features_add_ring(reader->features,
                           read_path(reader, gdal->OGR_G_GetGeometryRef(geometry, i)));
    st_features_end_polygon(reader->features);
  } else {
    for (int i = 0; i < gdal->OGR_G_GetGeometryCount(geometry); i++)
      read_geometry(reader, gdal->OGR_G_GetGeometryRef(geometry, i));
  }
}

static void
read_properties(Reader *reader, gpointer feature)
{
  const StGdal *gdal = reader->gdal;

  for (int i = 0; i < gdal->OGR_F_GetFieldCount(feature); i++) {
    if (!gdal->OGR_F_IsFieldSetAndNotNull(feature, i))
      continue;

    const char *key = gdal->OGR_Fld_GetNameRef(gdal->OGR_F_GetFieldDefnRef(feature, i));
    const char *value = gdal->OGR_F_GetFieldAsString(feature, i);
    guint line;
    g_autofree char *converted =
        g_utf8_validate(value, -1, NULL)
            ? NULL
            : st_encoding_convert(value, strlen(value), reader->encoding, &line);

    st_features_add_property(reader->features, key, converted ? converted : value);
  }
}

/* Takes the feature. */
static void
read_feature(Reader *reader, gpointer feature, StCrs *crs, const char *layer)
{
  const StGdal *gdal = reader->gdal;
  gpointer geometry = gdal->OGR_F_GetGeometryRef(feature);
  gpointer straight = geometry && gdal->OGR_G_HasCurveGeometry(geometry, FALSE)
                          ? gdal->OGR_G_GetLinearGeometry(geometry, 0, NULL)
                          : NULL;

  st_features_begin(reader->features, crs, layer, 0);
  read_properties(reader, feature);
  if (geometry)
    read_geometry(reader, straight ? straight : geometry);
  st_features_end(reader->features);
  if (straight)
    gdal->OGR_G_DestroyGeometry(straight);
  gdal->OGR_F_Destroy(feature);
}

static gboolean
goes_on(Reader *reader)
{
  return !st_dataset_has_failed(reader->dataset) && !st_source_has_failed(reader->source);
}

/* Its layers can only be read all at once. */
static void
read_osm(Reader *reader, gpointer handle)
{
  const StGdal *gdal = reader->gdal;
  struct {
    double west, east, south, north;
  } box = {NAN, NAN, NAN, NAN};
  gpointer feature, layer = gdal->GDALDatasetGetLayer(handle, 0);
  double done = 0;

  gdal->OGR_L_GetExtent(layer, &box, FALSE);
  if (st_place_is_valid((StPlace){box.south, box.west}) &&
      st_place_is_valid((StPlace){box.north, box.east}) && box.west < box.east)
    st_geodata_add_bounds(reader->source->geodata,
                          st_place_to_fixed((StPlace){box.south, box.west}),
                          st_place_to_fixed((StPlace){box.north, box.east}));
  while (goes_on(reader) &&
         (feature = gdal->GDALDatasetGetNextFeature(handle, &layer, &done, NULL, NULL))) {
    /* Routes and the like repeat their members. */
    if (g_strv_contains(ST_WORDS("points", "lines", "multipolygons"), gdal->OGR_L_GetName(layer)))
      read_feature(reader, feature, NULL, NULL);
    else
      gdal->OGR_F_Destroy(feature);
    st_progress_report(st_import_stream_get_progress(reader->source->stream), done, NULL);
  }
}

static void
read_layer(Reader *reader, gpointer layer)
{
  const StGdal *gdal = reader->gdal;
  const char *name = gdal->OGR_L_GetName(layer);

  /* GPX gives the points of its lines again. */
  if (gdal->OGR_FD_GetGeomFieldCount(gdal->OGR_L_GetLayerDefn(layer)) == 0 ||
      (reader->format == ST_FORMAT_GPX && g_str_has_suffix(name, "_points")))
    return;

  gpointer reference = gdal->OGR_L_GetSpatialRef(layer), feature;
  /* A GeoPackage calls an unknown system "Undefined geographic SRS" or the like. */
  const char *system = reference ? gdal->OSRGetName(reference) : NULL;
  g_autoptr(StCrs) crs = st_source_dup_crs(
      reader->source, system && !g_str_has_prefix(system, "Undefined") ? reference : NULL);

  while (goes_on(reader) && (feature = gdal->OGR_L_GetNextFeature(layer)))
    read_feature(reader, feature, crs, g_str_equal(name, ST_DATASET_STEM) ? reader->stem : name);
}

/* A view's query may never end, and cannot be stopped. */
static void
refuse_views(Reader *reader, gpointer geopackage)
{
  const StGdal *gdal = reader->gdal;
  gpointer views = gdal->GDALDatasetExecuteSQL(
      geopackage,
      "SELECT name FROM sqlite_master WHERE type = 'view' AND lower(name) IN "
      "(SELECT lower(table_name) FROM gpkg_contents)",
      NULL, NULL);
  gpointer view = views ? gdal->OGR_L_GetNextFeature(views) : NULL;

  if (view) {
    g_autofree char *name = g_utf8_make_valid(gdal->OGR_F_GetFieldAsString(view, 0), -1);

    st_import_stream_report(reader->source->stream, ST_ERROR, 0,
                            _("The layer “%s” is a database view, whose query Sandtable does not "
                              "run. Export it as an ordinary layer."),
                            name);
    gdal->OGR_F_Destroy(view);
  }
  gdal->GDALDatasetReleaseResultSet(geopackage, views);
}

/* FALSE after an error. */
static gboolean
add_shapefile_parts(Reader *reader)
{
  for (const char *const *ending = ST_WORDS("shx", "dbf", "cpg"); *ending; ending++) {
    g_autoptr(GBytes) bytes = st_source_dup_companion(reader->source, *ending);
    const char *encoding = reader->source->options->encoding;

    if (!bytes && encoding && g_str_equal(*ending, "cpg"))
      bytes = g_bytes_new(encoding, strlen(encoding));
    if (bytes)
      st_dataset_add_companion(reader->dataset, *ending, bytes);
    else if (g_str_equal(*ending, "shx"))
      st_import_stream_report(reader->source->stream, ST_ERROR, 0,
                              _("This shapefile lacks its .shx file. Keep all its parts together, "
                                "in one folder or zip archive."));
    else if (g_str_equal(*ending, "dbf"))
      st_import_stream_report(
          reader->source->stream, ST_WARNING, 0,
          _("This shapefile lacks its .dbf file, which says what its features are."));
  }
  return goes_on(reader);
}

void
st_read_layers(const StSource *source, StDataFormat format)
{
  g_autoptr(StDataset) dataset = st_source_dup_dataset(source, format);
  g_autoptr(StFeatures) features = st_features_new(source, format == ST_FORMAT_OSM_PBF);
  g_autoptr(GArray) points = g_array_new(FALSE, TRUE, sizeof(StPoint));
  g_autoptr(GArray) heights = g_array_new(FALSE, TRUE, sizeof(double));
  g_autofree char *stem = g_filename_display_basename(source->path ? source->path : "");
  Reader reader = {
      source,  st_gdal(), format,
      dataset, features,  points,
      heights, stem,      source->options->encoding ? source->options->encoding : "windows-1252"};

  if (!dataset || (format == ST_FORMAT_SHAPEFILE && !add_shapefile_parts(&reader)))
    return;

  gpointer handle = st_dataset_open(dataset);

  if (!handle)
    return;
  stem[strcspn(stem, ".")] = '\0';
  if (format == ST_FORMAT_OSM_PBF)
    read_osm(&reader, handle);
  if (format == ST_FORMAT_GEOPACKAGE)
    refuse_views(&reader, handle);
  for (int i = 0; format != ST_FORMAT_OSM_PBF && goes_on(&reader) &&
                  i < reader.gdal->GDALDatasetGetLayerCount(handle);
       i++)
    read_layer(&reader, reader.gdal->GDALDatasetGetLayer(handle, i));
  st_dataset_has_failed(dataset);
}
