/* Looks into JSON of any shape. Each call takes NULL, and gives NULL, 0 or NAN for what is absent
 * or of another type. */
#pragma once

#include <json-glib/json-glib.h>
#include <math.h>

static inline JsonArray *
st_json_as_array(JsonNode *node)
{
  return node && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
}

static inline JsonObject *
st_json_as_object(JsonNode *node)
{
  return node && JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
}

static inline const char *
st_json_as_string(JsonNode *node)
{
  return node && json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node)
                                                                 : NULL;
}

static inline double
st_json_as_number(JsonNode *node)
{
  GType type = node ? json_node_get_value_type(node) : G_TYPE_INVALID;

  return type == G_TYPE_DOUBLE || type == G_TYPE_INT64 ? json_node_get_double(node) : NAN;
}

/* A string, a number or a truth value. `buffer` has G_ASCII_DTOSTR_BUF_SIZE bytes. */
static inline const char *
st_json_as_text(JsonNode *node, char *buffer)
{
  if (node && json_node_get_value_type(node) == G_TYPE_BOOLEAN)
    return json_node_get_boolean(node) ? "true" : "false";
  if (isnan(st_json_as_number(node)))
    return st_json_as_string(node);
  return g_ascii_formatd(buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.15g", st_json_as_number(node));
}

static inline JsonNode *
st_json_member(JsonObject *object, const char *name)
{
  return object ? json_object_get_member(object, name) : NULL;
}

static inline guint
st_json_length(JsonNode *array)
{
  return st_json_as_array(array) ? json_array_get_length(st_json_as_array(array)) : 0;
}

static inline JsonNode *
st_json_item(JsonNode *array, guint i)
{
  return i < st_json_length(array) ? json_array_get_element(st_json_as_array(array), i) : NULL;
}
