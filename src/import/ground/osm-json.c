/* Tells the JSON of Overpass and of OpenStreetMap's own server as the elements of their XML. */
#include "import/ground/json-splitter.h"
#include "import/ground/json-values.h"
#include "import/ground/osm-parser.h"

typedef struct {
  StOsmParser *osm;
  guint line;

  /* The attributes of the element that is opening: an object's members, and two others. */
  JsonObject *object;
  const char *key;
  JsonNode *value;
} Json;

static const char *
get(const StOsmParser *osm, const char *name, char *buffer)
{
  const Json *json = osm->syntax;
  gboolean is_value = json->value && (g_str_equal(name, "v") || g_str_equal(name, "ref"));
  const char *text =
      json->key && g_str_equal(name, "k")
          ? json->key
          : st_json_as_text(is_value ? json->value : st_json_member(json->object, name), buffer);

  return text ? text : "";
}

static guint
get_line(const StOsmParser *osm)
{
  return ((const Json *)osm->syntax)->line;
}

static void
open_element(Json *json, const char *name, JsonObject *object, const char *key, JsonNode *value)
{
  *json = (Json){json->osm, json->line, object, key, value};
  json->osm->depth++;
  json->osm->open(json->osm, name);
}

static void
close_element(Json *json)
{
  json->osm->close(json->osm);
  json->osm->depth--;
}

static void
tell_tag(JsonObject *tags, const char *key, JsonNode *value, gpointer json)
{
  open_element(json, "tag", NULL, key, value);
  close_element(json);
}

static void
tell_corners(Json *json, JsonObject *way)
{
  JsonNode *ids = st_json_member(way, "nodes"), *places = st_json_member(way, "geometry");

  for (guint i = 0; i < MAX(st_json_length(ids), st_json_length(places)); i++) {
    open_element(json, "nd", st_json_as_object(st_json_item(places, i)), NULL,
                 st_json_item(ids, i));
    close_element(json);
  }
}

static void
tell_object(Json *json, const char *type, JsonObject *object)
{
  JsonNode *members = st_json_member(object, "members");
  JsonObject *tags = st_json_as_object(st_json_member(object, "tags"));

  open_element(json, type, object, NULL, NULL);
  tell_corners(json, object);
  for (guint i = 0; i < st_json_length(members); i++) {
    open_element(json, "member", st_json_as_object(st_json_item(members, i)), NULL, NULL);
    tell_corners(json, json->object);
    close_element(json);
  }
  if (tags)
    json_object_foreach_member(tags, tell_tag, json);
  close_element(json);
}

static void
tell_message(Json *json, const char *name, JsonObject *object)
{
  const char *text = st_json_as_string(st_json_member(object, name));

  if (!text)
    return;
  open_element(json, name, NULL, NULL, NULL);
  json->osm->text(json->osm, text, (int)strlen(text));
  close_element(json);
}

static void
on_object(JsonObject *object, guint line, gpointer data)
{
  Json *json = data;
  const char *type = st_json_as_string(st_json_member(object, "type"));

  json->line = line;
  if (type) {
    tell_object(json, type, object);
    return;
  }
  open_element(json, "bounds", st_json_as_object(st_json_member(object, "bounds")), NULL, NULL);
  close_element(json);
  tell_message(json, "remark", object);
  tell_message(json, "error", object);
}

void
st_osm_parse_json(StOsmParser *osm)
{
  Json json = {osm, .line = 1};

  osm->get = get;
  osm->line = get_line;
  osm->syntax = &json;
  osm->depth = 1;
  st_json_split(osm->stream, on_object, &json);
  osm->syntax = NULL;
}
