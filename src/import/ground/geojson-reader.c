#include "import/ground/features.h"
#include "import/ground/json-splitter.h"
#include "import/ground/json-values.h"
#include "import/ground/readers.h"

#include <glib/gi18n.h>

typedef struct {
  const StSource *source;
  StFeatures *features;
  StCrs *crs;
  GArray *points;
  guint line;
} Reader;

#define FAIL(reader, ...)                                                                          \
  st_import_stream_report((reader)->source->stream, ST_ERROR, (reader)->line, __VA_ARGS__)

static double
number_at(JsonNode *array, guint i)
{
  return st_json_as_number(st_json_item(array, i));
}

static StPoint
read_position(Reader *reader, JsonNode *position)
{
  StPoint point = {number_at(position, 0), number_at(position, 1)};

  if (isnan(point.x) || isnan(point.y))
    FAIL(reader, _("A position in this feature is not a pair of numbers, such as [13.41, 52.5]."));
  return point;
}

/* Good until the next call. */
static StPath
read_path(Reader *reader, JsonNode *positions)
{
  g_array_set_size(reader->points, st_json_length(positions));
  if (!st_json_as_array(positions))
    FAIL(reader, _("The coordinates of this feature are not nested as its type needs."));
  for (guint i = 0; i < reader->points->len; i++)
    g_array_index(reader->points, StPoint, i) = read_position(reader, st_json_item(positions, i));
  return (StPath){(gpointer)reader->points->data, reader->points->len};
}

static void
read_point(Reader *reader, JsonNode *position)
{
  if (st_json_length(position) > 0)
    st_features_add_point(reader->features, read_position(reader, position));
}

static void
read_line(Reader *reader, JsonNode *positions)
{
  double height = number_at(st_json_item(positions, 0), 2);

  for (guint i = 1; !isnan(height) && i < st_json_length(positions); i++)
    if (number_at(st_json_item(positions, i), 2) != height)
      height = NAN;
  st_features_add_line(reader->features, read_path(reader, positions), height);
}

static void
read_polygon(Reader *reader, JsonNode *rings)
{
  for (guint i = 0; i < st_json_length(rings); i++)
    st_features_add_ring(reader->features, read_path(reader, st_json_item(rings, i)));
  st_features_end_polygon(reader->features);
}

static void
read_simple_geometry(Reader *reader, JsonObject *geometry)
{
  const char *type = st_json_as_string(st_json_member(geometry, "type"));
  gboolean many = type && g_str_has_prefix(type, "Multi");
  const char *one = many ? type + strlen("Multi") : type;
  JsonNode *coordinates = st_json_member(geometry, "coordinates");
  void (*read)(Reader *, JsonNode *) = g_strcmp0(one, "Point") == 0        ? read_point
                                       : g_strcmp0(one, "LineString") == 0 ? read_line
                                       : g_strcmp0(one, "Polygon") == 0    ? read_polygon
                                                                           : NULL;

  if (!read)
    FAIL(reader, _("This is not GeoJSON: its “type” should be FeatureCollection, Feature or a "
                   "geometry such as Polygon."));
  else if (!many && st_json_as_array(coordinates))
    read(reader, coordinates);
  for (guint i = 0; read && many && i < st_json_length(coordinates); i++)
    read(reader, st_json_item(coordinates, i));
}

static void
read_geometry(Reader *reader, JsonObject *geometry)
{
  g_autoptr(GPtrArray) waiting = g_ptr_array_new();

  g_ptr_array_add(waiting, geometry);
  for (guint i = 0; i < waiting->len; i++) {
    JsonNode *collection = st_json_member(waiting->pdata[i], "geometries");

    for (guint k = 0; k < st_json_length(collection); k++)
      g_ptr_array_add(waiting, st_json_as_object(st_json_item(collection, k)));
    if (waiting->pdata[i] && !st_json_as_array(collection))
      read_simple_geometry(reader, waiting->pdata[i]);
  }
}

static void
add_property(JsonObject *properties, const char *key, JsonNode *node, gpointer features)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  const char *value = st_json_as_text(node, buffer);

  st_features_add_property(features, key, value ? value : "");
}

static void
read_feature(Reader *reader, JsonObject *properties, JsonObject *geometry)
{
  JsonObject *sources[] = {properties, st_json_as_object(st_json_member(properties, "tags")),
                           st_json_as_object(st_json_member(properties, "other_tags"))};

  st_features_begin(reader->features, reader->crs, NULL, reader->line);
  for (guint i = 0; i < G_N_ELEMENTS(sources); i++)
    if (sources[i])
      json_object_foreach_member(sources[i], add_property, reader->features);
  read_geometry(reader, geometry);
  st_features_end(reader->features);
}

static void
read_collection(Reader *reader, JsonObject *collection)
{
  JsonNode *box = st_json_member(collection, "bbox");
  const char *copyright = st_json_as_string(st_json_member(collection, "copyright"));
  guint half = st_json_length(box) / 2;
  StPlace least = {number_at(box, 1), number_at(box, 0)};
  StPlace most = {number_at(box, half + 1), number_at(box, half)};

  if (!reader->crs && half >= 2 && st_place_is_valid(least) && st_place_is_valid(most))
    st_geodata_add_bounds(reader->source->geodata, st_place_to_fixed(least),
                          st_place_to_fixed(most));
  if (copyright && (strstr(copyright, "openstreetmap") || strstr(copyright, "OpenStreetMap")))
    reader->source->geodata->from_osm = TRUE;
}

static void
read_object(JsonObject *object, guint line, gpointer data)
{
  Reader *reader = data;

  reader->line = line;
  if (st_json_member(object, "features"))
    read_collection(reader, object);
  else if (g_strcmp0(st_json_as_string(st_json_member(object, "type")), "Feature") == 0)
    read_feature(reader, st_json_as_object(st_json_member(object, "properties")),
                 st_json_as_object(st_json_member(object, "geometry")));
  else
    read_feature(reader, NULL, object);
}

/* NULL for longitude and latitude, and after failing the stream. */
static StCrs *
dup_crs(const StSource *source, JsonObject *outline)
{
  JsonObject *crs = st_json_as_object(st_json_member(outline, "crs"));
  JsonObject *properties = st_json_as_object(st_json_member(crs, "properties"));
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  const char *name = st_json_as_text(
      st_json_member(properties, st_json_member(properties, "code") ? "code" : "name"), buffer);
  /* WGS 84, and the European, American and Australian systems that are within metres of it. */
  const char *plain = "(CRS[:/]*8[34]h?|\\b(4326|4979|4258|4269|4283|4171|7844))$";
  int code = name && st_crs_parse_code(name) > 0 ? st_crs_parse_code(name) : source->options->epsg;

  if (name && g_regex_match_simple(plain, name, G_REGEX_CASELESS, 0))
    return NULL;
  if (code > 0)
    return st_source_dup_crs_of_code(source, code);
  source->options->lacks_crs |= crs != NULL;
  if (crs)
    st_import_stream_report(source->stream, ST_ERROR, 0,
                            _("This GeoJSON names its coordinate system by no EPSG code."));
  return NULL;
}

void
st_read_json(const StSource *source)
{
  g_autoptr(JsonObject) outline = st_json_dup_outline(source->stream);
  const char *other = g_strcmp0(st_json_as_string(st_json_member(outline, "type")), "Topology") == 0
                          ? "TopoJSON"
                      : st_json_member(outline, "spatialReference") ? "Esri JSON"
                                                                    : NULL;

  if (other)
    st_import_stream_report(source->stream, ST_ERROR, 0,
                            _("This is %s, not GeoJSON. QGIS can convert it."), other);
  if (st_json_member(outline, "elements")) {
    st_read_osm(source, TRUE);
    return;
  }

  g_autoptr(StCrs) crs = dup_crs(source, outline);
  g_autoptr(StFeatures) features = st_features_new(source, FALSE);
  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(StPoint));

  if (!st_source_has_failed(source))
    st_json_split(source->stream, read_object, &(Reader){source, features, crs, points, 1});
}
