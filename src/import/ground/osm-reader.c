/* Gathers OpenStreetMap's nodes, ways and multipolygons as a file gives them. */
#include "base/limits.h"
#include "base/text.h"
#include "import/ground/osm-objects.h"
#include "import/ground/osm-parser.h"
#include "import/ground/readers.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum {
  OTHER,
  REMARK,
  SERVER_ERROR,
  NODE,
  WAY,
  RELATION
} Kind;

enum {
  N_ARRAYS = 8
};

typedef struct {
  StOsmParser parser;
  StGeodata *geodata;
  StOsmObjects objects;
  StTags *tags;
  GString *remark;
  gboolean broken_off;

  /* The object that is open. */
  Kind kind;
  StOsmNode object;
  gboolean deleted, in_member;
  guint first_corner, first_member;
  gint64 version;
  guint lengths[N_ARRAYS]; /* before it opened */
} Reader;

#define FAIL(reader, ...)                                                                          \
  st_import_stream_report((reader)->parser.stream, ST_ERROR,                                       \
                          (reader)->parser.line(&(reader)->parser), __VA_ARGS__)

static const char *
get(const Reader *reader, const char *name, char *value)
{
  return reader->parser.get(&reader->parser, name, value);
}

static gboolean
says(const Reader *reader, const char *name, const char *expected)
{
  char value[ST_OSM_LONGEST_VALUE];

  return g_str_equal(get(reader, name, value), expected);
}

static gint64
get_id(Reader *reader, const char *name)
{
  char value[ST_OSM_LONGEST_VALUE], *end;
  const char *text = get(reader, name, value);
  gint64 id = g_ascii_strtoll(text, &end, 10);

  if (*end != '\0' || id == G_MAXINT64 || id == G_MININT64)
    FAIL(reader, _("The id “%.40s” is not a whole number of at most 18 digits."), text);
  return id;
}

static double
parse_degrees(const char *text)
{
  char *end;
  double degrees = g_ascii_strtod(text, &end);

  return end > text && end[strspn(end, " ")] == '\0' ? degrees : NAN;
}

static StFixedPlace
get_fix(Reader *reader, const char *latitude_name, const char *longitude_name)
{
  char first[ST_OSM_LONGEST_VALUE], second[ST_OSM_LONGEST_VALUE];
  const char *latitude = get(reader, latitude_name, first);
  const char *longitude = get(reader, longitude_name, second);

  if (!*latitude && !*longitude)
    return ST_NO_FIXED_PLACE;

  StPlace place = {parse_degrees(latitude), parse_degrees(longitude)};

  if (st_place_is_valid(place))
    return st_place_to_fixed(place);
  FAIL(reader, _("“%.40s” and “%.40s” are not a latitude and a longitude in degrees."), latitude,
       longitude);
  return ST_NO_FIXED_PLACE;
}

/* Osmosis writes <bound box="south,west,north,east"/>. */
static void
add_box(Reader *reader)
{
  char value[ST_OSM_LONGEST_VALUE];
  g_auto(GStrv) edges = g_strsplit(get(reader, "box", value), ",", -1);

  if (g_strv_length(edges) != 4)
    return;

  StPlace least = {parse_degrees(edges[0]), parse_degrees(edges[1])};
  StPlace most = {parse_degrees(edges[2]), parse_degrees(edges[3])};

  if (st_place_is_valid(least) && st_place_is_valid(most))
    st_geodata_add_bounds(reader->geodata, st_place_to_fixed(least), st_place_to_fixed(most));
}

/* A history file gives each version of an object in turn, and only the last one counts. */
static void
drop_older_version(Reader *reader, gboolean same_object)
{
  const StOsmObjects *objects = &reader->objects;
  GArray *arrays[N_ARRAYS] = {objects->nodes,         objects->corners,
                              objects->ways,          objects->members,
                              objects->multipolygons, reader->geodata->features,
                              reader->geodata->parts, reader->geodata->fixes};
  char value[ST_OSM_LONGEST_VALUE];
  gint64 version = g_ascii_strtoll(get(reader, "version", value), NULL, 10);
  gboolean newer = same_object && reader->version > 0 && version > reader->version;

  reader->version = version;
  for (int i = 0; i < N_ARRAYS; i++) {
    if (newer)
      g_array_set_size(arrays[i], reader->lengths[i]);
    reader->lengths[i] = arrays[i]->len;
  }
}

static void
open_object(Reader *reader, const char *name)
{
  Kind last_kind = reader->kind;
  gint64 last_id = reader->object.id;

  reader->kind = g_str_equal(name, "node")       ? NODE
                 : g_str_equal(name, "way")      ? WAY
                 : g_str_equal(name, "relation") ? RELATION
                 : g_str_equal(name, "remark")   ? REMARK
                 : g_str_equal(name, "error")    ? SERVER_ERROR
                                                 : OTHER;
  if (reader->kind == OTHER && g_str_equal(name, "bounds"))
    st_geodata_add_bounds(reader->geodata, get_fix(reader, "minlat", "minlon"),
                          get_fix(reader, "maxlat", "maxlon"));
  else if (reader->kind == OTHER && g_str_equal(name, "bound"))
    add_box(reader);
  reader->broken_off |= reader->kind == SERVER_ERROR;
  if (reader->kind < NODE)
    return;
  st_tags_reset(reader->tags);
  reader->deleted = says(reader, "action", "delete") || says(reader, "visible", "false");
  reader->object.id = get_id(reader, "id");
  drop_older_version(reader, reader->kind == last_kind && reader->object.id == last_id);
  reader->object.fix =
      reader->kind == NODE && !reader->deleted ? get_fix(reader, "lat", "lon") : ST_NO_FIXED_PLACE;
  reader->first_corner = reader->objects.corners->len;
  reader->first_member = reader->objects.members->len;
}

static void
append(Reader *reader, GArray *array, gconstpointer item)
{
  g_array_append_vals(array, item, 1);
  if (array->len > ST_MAX_IMPORT_POINTS)
    FAIL(reader, _("The file passes the limit of %d points. Cut out a smaller part of the map."),
         ST_MAX_IMPORT_POINTS);
}

static void
open_detail(Reader *reader, const char *name)
{
  StOsmObjects *objects = &reader->objects;
  char key[ST_OSM_LONGEST_VALUE], value[ST_OSM_LONGEST_VALUE];

  if (reader->parser.depth == 3)
    reader->in_member = FALSE;
  if (g_str_equal(name, "nd") && (reader->kind == WAY || reader->in_member)) {
    append(reader, objects->corners,
           &(StOsmNode){get_id(reader, "ref"), get_fix(reader, "lat", "lon")});
    if (reader->in_member)
      g_array_index(objects->members, StOsmMember, objects->members->len - 1).corners.n++;
  } else if (g_str_equal(name, "tag")) {
    if (!st_tags_add(reader->tags, get(reader, "k", key), get(reader, "v", value)))
      FAIL(reader, _("This object passes the limit of %d tags."), ST_MAX_IMPORT_TAGS);
  } else if (reader->kind == RELATION && g_str_equal(name, "member") &&
             says(reader, "type", "way")) {
    append(reader, objects->members,
           &(StOsmMember){
               get_id(reader, "ref"), {objects->corners->len, 0}, says(reader, "role", "inner")});
    reader->in_member = TRUE;
  }
}

/* Returns its number, or 0 if the tags mean no terrain. */
static guint
keep_meaning(Reader *reader)
{
  StTagMatch meaning = st_tags_meaning(reader->tags);

  if (!meaning.area && !meaning.line && !meaning.label)
    return 0;
  if (meaning.name)
    meaning.name = g_string_chunk_insert_const(reader->geodata->names, meaning.name);
  g_array_append_val(reader->objects.meanings, meaning);
  return reader->objects.meanings->len;
}

static void
close_node(Reader *reader)
{
  StGeodata *geodata = reader->geodata;

  if (!st_fixed_place_is_set(reader->object.fix))
    return;
  append(reader, reader->objects.nodes, &reader->object);
  if (st_tags_are_empty(reader->tags))
    return;

  StTagMatch meaning = st_tags_meaning(reader->tags);

  if (!meaning.label) {
    st_geodata_add_unknown(geodata, reader->tags);
    return;
  }
  st_geodata_add_part(geodata, &reader->object.fix, 1);
  st_geodata_add(geodata, &(StTagMatch){.label = meaning.label, .name = meaning.name},
                 geodata->parts->len - 1, FALSE, FALSE);
}

static void
close_way(Reader *reader)
{
  StOsmWay way = {reader->object.id,
                  {reader->first_corner, reader->objects.corners->len - reader->first_corner},
                  keep_meaning(reader)};

  append(reader, reader->objects.ways, &way);
  if (!way.meaning && !st_tags_are_empty(reader->tags))
    st_geodata_add_unknown(reader->geodata, reader->tags);
}

/* Returns whether it is kept. */
static gboolean
close_relation(Reader *reader)
{
  StOsmMultipolygon relation = {
      {reader->first_member, reader->objects.members->len - reader->first_member}, 0};
  g_autofree char *telling = st_tags_dup_telling(reader->tags);
  gboolean kept = g_strcmp0(st_tags_get(reader->tags, "type"), "multipolygon") == 0 &&
                  ((relation.meaning = keep_meaning(reader)) || !telling);

  if (kept)
    append(reader, reader->objects.multipolygons, &relation);
  else
    st_geodata_add_unknown(reader->geodata, reader->tags);
  return kept;
}

static void
close_object(Reader *reader)
{
  reader->in_member = FALSE;
  if (reader->kind < NODE)
    return;
  reader->geodata->omitted[ST_OMITTED_DELETED] += (guint)reader->deleted;
  if (!reader->deleted && reader->kind == NODE) {
    close_node(reader);
  } else if (!reader->deleted && reader->kind == WAY) {
    close_way(reader);
  } else if (reader->deleted || !close_relation(reader)) {
    g_array_set_size(reader->objects.corners, reader->first_corner);
    g_array_set_size(reader->objects.members, reader->first_member);
  }
}

static void
on_open(StOsmParser *parser, const char *name)
{
  Reader *reader = (Reader *)parser;

  if (parser->depth == 2)
    open_object(reader, name);
  else if (parser->depth > 2 && reader->kind >= NODE)
    open_detail(reader, name);
}

static void
on_close(StOsmParser *parser)
{
  if (parser->depth == 2)
    close_object((Reader *)parser);
}

static void
on_text(StOsmParser *parser, const char *text, int length)
{
  Reader *reader = (Reader *)parser;

  if ((reader->kind == REMARK || reader->kind == SERVER_ERROR) && parser->depth == 2 &&
      reader->remark->len < ST_OSM_LONGEST_VALUE)
    g_string_append_len(reader->remark, text, MIN(length, ST_OSM_LONGEST_VALUE));
}

void
st_read_osm(const StSource *source, gboolean is_json)
{
  StImportStream *stream = source->stream;
  StGeodata *geodata = source->geodata;
  g_autoptr(StTags) tags = st_tags_new(source->options->table);
  g_autoptr(GString) remark = g_string_new(NULL);
  Reader reader = {{stream, on_open, on_close, on_text, .depth = 0},
                   geodata,
                   st_osm_objects_new(),
                   tags,
                   remark,
                   .kind = OTHER};

  geodata->from_osm = TRUE;
  (is_json ? st_osm_parse_json : st_osm_parse_xml)(&reader.parser);

  g_autofree char *text = g_strstrip(st_text_dup_clean(remark->str));

  if (reader.broken_off)
    st_import_stream_report(stream, ST_ERROR, 0,
                            _("The server’s reply broke off with the error “%s”, so part of the "
                              "map is missing. Download it again."),
                            text);
  else if (*text)
    st_import_stream_report(stream, ST_WARNING, 0,
                            _("The file may be incomplete, since the server remarks: %s"), text);
  if (!st_import_stream_has_failed(stream))
    st_osm_objects_assemble(&reader.objects, geodata, stream);
  st_osm_objects_clear(&reader.objects);
}
