#include "base/limits.h"
#include "import/ground/json-splitter.h"
#include "import/ground/readers.h"
#include "model/value-text.h"

#include <glib/gi18n.h>

typedef struct {
  StImportStream *stream;
  StGeodata *geodata;
  StTags *tags;
  GArray *scratch;
  guint line;

  /* The feature in hand. */
  StTagMatch meaning;
  StId terrain;      /* from a property of that name */
  gboolean untagged; /* no tag explains it, so its geometry decides its shape */
  gboolean used;
} Reader;

#define FAIL(reader, ...)                                                                          \
  st_import_stream_report((reader)->stream, ST_ERROR, (reader)->line, __VA_ARGS__)

/* These give NULL for what is absent or of another type. */
static JsonArray *
as_array(JsonNode *node)
{
  return node && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
}

static JsonObject *
as_object(JsonNode *node)
{
  return node && JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
}

static const char *
as_string(JsonNode *node)
{
  return node && json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node)
                                                                 : NULL;
}

static JsonNode *
member(JsonObject *object, const char *name)
{
  return object ? json_object_get_member(object, name) : NULL;
}

static guint
length_of(JsonArray *array)
{
  return array ? json_array_get_length(array) : 0;
}

static double
as_number(JsonNode *node)
{
  GType type = json_node_get_value_type(node);

  return type == G_TYPE_DOUBLE || type == G_TYPE_INT64 ? json_node_get_double(node) : NAN;
}

static double
number_at(JsonArray *array, guint i)
{
  return i < length_of(array) ? as_number(json_array_get_element(array, i)) : NAN;
}

static void
add_position(Reader *reader, JsonNode *position)
{
  StPlace place = {number_at(as_array(position), 1), number_at(as_array(position), 0)};

  if (isnan(place.latitude) || isnan(place.longitude))
    FAIL(reader, _("A position in this feature is not a pair of numbers, such as [13.41, 52.5]."));
  else if (!st_place_is_valid(place))
    FAIL(reader,
         _("The coordinates %.10g and %.10g are not longitude and latitude. Export the layer "
           "again in EPSG:4326 (WGS 84)."),
         place.longitude, place.latitude);
  else
    g_array_append_vals(reader->scratch, (StFixedPlace[]){st_place_to_fixed(place)}, 1);
}

/* Returns whether the part is a ring. `ring` makes it one. */
static gboolean
add_part(Reader *reader, JsonNode *positions, gboolean ring)
{
  GArray *scratch = g_array_set_size(reader->scratch, 0);

  if (!as_array(positions))
    FAIL(reader, _("The coordinates of this feature are not nested as its type needs."));
  for (guint i = 0; i < length_of(as_array(positions)); i++)
    add_position(reader, json_array_get_element(as_array(positions), i));
  if (scratch->len < 2)
    return FALSE;

  StFixedPlace first = g_array_index(scratch, StFixedPlace, 0);
  gboolean closed =
      st_fixed_place_equal(first, g_array_index(scratch, StFixedPlace, scratch->len - 1));

  if (ring && !closed)
    g_array_append_val(scratch, first);
  st_geodata_add_part(reader->geodata, &g_array_index(scratch, StFixedPlace, 0), scratch->len);
  return ring || closed;
}

static void
read_point(Reader *reader, JsonNode *position)
{
  StTagRule own = {ST_TAGGED_LABEL, .label_size = ST_LABEL_MEDIUM};
  StTagMatch meaning = {.label = reader->untagged ? &own : reader->meaning.label,
                        .name = st_tags_get(reader->tags, "name")};
  guint first = reader->geodata->parts->len;

  g_array_set_size(reader->scratch, 0);
  if (length_of(as_array(position)) > 0)
    add_position(reader, position);
  if (!meaning.label || !meaning.name || reader->scratch->len == 0)
    return;
  st_geodata_add_part(reader->geodata, &g_array_index(reader->scratch, StFixedPlace, 0), 1);
  st_geodata_add(reader->geodata, &meaning, first, FALSE, FALSE);
  reader->used = TRUE;
}

static void
add_shape(Reader *reader, StTagged shape, guint first, gboolean closed)
{
  StGeodata *geodata = reader->geodata;
  StTagRule own = {shape, reader->terrain, .width = NAN};
  StTagMatch meaning = reader->meaning;

  if (reader->untagged || reader->terrain)
    meaning = (StTagMatch){shape == ST_TAGGED_AREA ? &own : NULL,
                           shape == ST_TAGGED_LINE ? &own : NULL, .width = NAN};
  if (meaning.area || meaning.line || meaning.label) {
    st_geodata_add(geodata, &meaning, first, closed, FALSE);
    reader->used = TRUE;
  } else if (first < geodata->parts->len) {
    g_array_set_size(geodata->fixes, g_array_index(geodata->parts, StIndexRange, first).first);
    g_array_set_size(geodata->parts, first);
  }
}

static void
read_line(Reader *reader, JsonNode *positions)
{
  guint first = reader->geodata->parts->len;

  add_shape(reader, ST_TAGGED_LINE, first, add_part(reader, positions, FALSE));
}

static void
read_polygon(Reader *reader, JsonNode *rings)
{
  guint first = reader->geodata->parts->len;

  for (guint i = 0; i < length_of(as_array(rings)); i++)
    add_part(reader, json_array_get_element(as_array(rings), i), TRUE);
  add_shape(reader, ST_TAGGED_AREA, first, TRUE);
}

static void
read_simple_geometry(Reader *reader, JsonObject *geometry)
{
  const char *type = as_string(member(geometry, "type"));
  gboolean many = type && g_str_has_prefix(type, "Multi");
  const char *one = many ? type + strlen("Multi") : type;
  JsonNode *coordinates = member(geometry, "coordinates");
  void (*read)(Reader *, JsonNode *) = g_strcmp0(one, "Point") == 0        ? read_point
                                       : g_strcmp0(one, "LineString") == 0 ? read_line
                                       : g_strcmp0(one, "Polygon") == 0    ? read_polygon
                                                                           : NULL;

  if (!read)
    FAIL(reader, _("This is not GeoJSON: its “type” should be FeatureCollection, Feature or a "
                   "geometry such as Polygon."));
  else if (!many && as_array(coordinates))
    read(reader, coordinates);
  for (guint i = 0; read && many && i < length_of(as_array(coordinates)); i++)
    read(reader, json_array_get_element(as_array(coordinates), i));
}

static void
read_geometry(Reader *reader, JsonObject *geometry)
{
  g_autoptr(GPtrArray) waiting = g_ptr_array_new();

  g_ptr_array_add(waiting, geometry);
  for (guint i = 0; i < waiting->len; i++) {
    JsonArray *collection = as_array(member(waiting->pdata[i], "geometries"));

    for (guint k = 0; k < length_of(collection); k++)
      g_ptr_array_add(waiting, as_object(json_array_get_element(collection, k)));
    if (waiting->pdata[i] && !collection)
      read_simple_geometry(reader, waiting->pdata[i]);
  }
}

static void
add_tag(Reader *reader, const char *key, const char *value)
{
  if (!st_tags_add(reader->tags, key, value))
    FAIL(reader, _("This object passes the limit of %d tags."), ST_MAX_IMPORT_TAGS);
}

/* QGIS and GDAL pack the rarer tags into one property: "key"=>"value","key"=>"value" */
static void
add_packed_tags(Reader *reader, const char *packed)
{
  g_autoptr(GString) word = g_string_new(NULL);
  g_autofree char *key = NULL;

  while ((packed = strchr(packed, '"'))) {
    g_string_truncate(word, 0);
    for (packed++; *packed && *packed != '"'; packed++) {
      packed += packed[0] == '\\' && packed[1];
      g_string_append_c(word, *packed);
    }
    packed += *packed == '"';
    if (key) {
      add_tag(reader, key, word->str);
      g_clear_pointer(&key, g_free);
    } else {
      key = g_strdup(word->str);
    }
  }
}

static void
add_property(JsonObject *properties, const char *key, JsonNode *node, gpointer data)
{
  Reader *reader = data;
  g_autofree char *lower = g_ascii_strdown(key, -1);
  const char *value = as_string(node);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (json_node_get_value_type(node) == G_TYPE_BOOLEAN)
    value = json_node_get_boolean(node) ? "yes" : "no";
  else if (!isnan(as_number(node)))
    value = g_ascii_dtostr(number, sizeof number, as_number(node));
  if (!value)
    return;
  if (g_strv_contains(ST_WORDS("@id", "osm_id", "osm_way_id", "full_id"), lower))
    reader->geodata->from_osm = TRUE;
  if (g_str_equal(lower, "other_tags"))
    add_packed_tags(reader, value);
  else if (!g_str_equal(lower, "terrain") || !st_value_parse(&st_id_type, &reader->terrain, value))
    add_tag(reader, lower, value);
}

static void
read_feature(Reader *reader, JsonObject *properties, JsonObject *geometry)
{
  JsonObject *sources[] = {properties, as_object(member(properties, "tags")),
                           as_object(member(properties, "other_tags"))};

  st_tags_reset(reader->tags);
  reader->terrain = NULL;
  reader->used = FALSE;
  for (guint i = 0; i < G_N_ELEMENTS(sources); i++)
    if (sources[i])
      json_object_foreach_member(sources[i], add_property, reader);

  g_autofree char *telling = st_tags_dup_telling(reader->tags);

  reader->meaning = st_tags_meaning(reader->tags);
  /* overpass-turbo lists a relation's members apart, with only the relation's tags. */
  reader->untagged = !member(properties, "@relations") && !telling && !reader->meaning.area &&
                     !reader->meaning.line && !reader->meaning.label;
  /* Tags in OpenStreetMap's vocabulary are taken to be its data. */
  reader->geodata->from_osm |= !reader->untagged;
  read_geometry(reader, geometry);
  if (!reader->used)
    st_geodata_add_unknown(reader->geodata, reader->tags);
  if (reader->geodata->fixes->len > ST_MAX_IMPORT_POINTS)
    FAIL(reader, _("The file passes the limit of %d points. Cut out a smaller part of the map."),
         ST_MAX_IMPORT_POINTS);
}

static void
check_reference_system(Reader *reader, JsonObject *crs)
{
  const char *name = as_string(member(as_object(member(crs, "properties")), "name"));
  /* WGS 84, and the European, American and Australian systems that are within metres of it. */
  const char *pattern = "(CRS:*8[34]h?|\\b(4326|4979|4258|4269|4283|4171|7844))$";

  if (name && !g_regex_match_simple(pattern, name, G_REGEX_CASELESS, 0))
    FAIL(reader,
         _("The coordinates are in “%.60s”, not longitude and latitude. Export the layer again in "
           "EPSG:4326 (WGS 84)."),
         name);
}

static void
read_collection(Reader *reader, JsonObject *collection)
{
  JsonArray *box = as_array(member(collection, "bbox"));
  const char *copyright = as_string(member(collection, "copyright"));
  guint half = length_of(box) / 2;
  StPlace least = {number_at(box, 1), number_at(box, 0)};
  StPlace most = {number_at(box, half + 1), number_at(box, half)};

  if (half >= 2 && st_place_is_valid(least) && st_place_is_valid(most))
    g_array_append_vals(reader->geodata->bounds,
                        (StFixedPlace[]){st_place_to_fixed(least), st_place_to_fixed(most)}, 2);
  if (copyright && (strstr(copyright, "openstreetmap") || strstr(copyright, "OpenStreetMap")))
    reader->geodata->from_osm = TRUE;
}

static void
read_object(JsonObject *object, guint line, gpointer data)
{
  Reader *reader = data;
  const char *type = as_string(member(object, "type"));

  reader->line = line;
  check_reference_system(reader, as_object(member(object, "crs")));
  if (member(object, "elements"))
    FAIL(reader, _("This is OpenStreetMap’s own JSON, not GeoJSON. Take [out:json] out of the "
                   "Overpass query, or export as GeoJSON."));
  else if (member(object, "features"))
    read_collection(reader, object);
  else if (g_strcmp0(type, "Feature") == 0)
    read_feature(reader, as_object(member(object, "properties")),
                 as_object(member(object, "geometry")));
  else
    read_feature(reader, NULL, object);
}

void
st_read_geojson(StImportStream *stream, const StTagTable *table, StGeodata *geodata)
{
  g_autoptr(StTags) tags = st_tags_new(table);
  g_autoptr(GArray) scratch = g_array_new(FALSE, FALSE, sizeof(StFixedPlace));

  st_json_split(stream, read_object, &(Reader){stream, geodata, tags, scratch, .line = 1});
}
