#include "base/json.h"

#include "base/decimal.h"

#include <string.h>

/* JSON-GLib would write 988.3 as 988.29999999999995, and slowly. So a decimal goes through it as a
 * string that starts with this byte, which no UTF-8 has. */
#define DECIMAL_MARK '\xFF'

/* JSON-GLib leaves some control characters as they are. Returns the closing quote. */
static const char *
copy_string(GString *out, const char *p)
{
  do {
    if (g_ascii_isprint(*p) && *p != '\\') {
      g_string_append_c(out, *p++);
      continue;
    }

    gunichar c = g_utf8_get_char(p);
    const char *next = c == '\\' ? p + 2 : g_utf8_next_char(p);

    if (g_unichar_iscntrl(c))
      g_string_append_printf(out, "\\u%04x", c);
    else
      g_string_append_len(out, p, next - p);
    p = next;
  } while (*p != '"');
  g_string_append_c(out, '"');
  return p;
}

/* Without its mark and its quotes. Returns the closing one. */
static const char *
copy_decimal(GString *out, const char *p)
{
  const char *end = strchr(p + 2, '"');

  g_string_append_len(out, p + 2, end - (p + 2));
  return end;
}

/* For people and for grep: spaces, and a line for each item of a top-level array. `node` is an item
 * if `items` is NULL, and otherwise the document. */
static void
append_laid_out(GString *out, StJson *json, JsonNode *node, const char *items)
{
  gboolean in_list = FALSE;
  guint depth = 0;

  json_generator_set_root(json->generator, node);
  json_generator_to_gstring(json->generator, g_string_truncate(json->compact, 0));
  for (const char *p = json->compact->str; *p; p++) {
    if (*p == '"') {
      p = p[1] == DECIMAL_MARK ? copy_decimal(out, p) : copy_string(out, p);
    } else if (*p == '{' && depth == 2 && in_list) {
      gsize length = strcspn(items, "\n");

      g_string_append_len(out, items, (gssize)length);
      items += length + 1;
      p++;
    } else {
      g_string_append_c(out, *p);
      if ((*p == '[' || *p == '{') && ++depth == 2)
        in_list = items && *p == '[';
      depth -= *p == ']' || *p == '}';
      if (depth == 2 && in_list && (*p == ',' || (*p == '[' && p[1] != ']')))
        g_string_append(out, "\n  ");
      else if (*p == ',' || *p == ':')
        g_string_append_c(out, ' ');
    }
  }
  g_string_append_c(out, '\n');
}

/* JsonBuilder would take twice as long. */
static JsonNode *
add(StJson *json, const char *key)
{
  JsonNode *node = json_node_alloc();

  if (!json->root) {
    *json = (StJson){node,
                     NULL,
                     json_generator_new(),
                     g_string_new(NULL),
                     g_string_new(NULL),
                     json_object_new()};
  } else if (key) {
    json_object_set_member(json_node_get_object(json->open), key, node);
  } else {
    json_array_add_element(json_node_get_array(json->open), node);
  }
  return node;
}

static void
open_node(StJson *json, JsonNode *node)
{
  json_node_set_parent(node, json->open);
  json->open = node;
}

void
st_json_begin_object(StJson *json, const char *key)
{
  g_autoptr(JsonObject) object = json_object_new();

  open_node(json, json_node_init_object(add(json, key), object));
}

void
st_json_begin_array(StJson *json, const char *key)
{
  g_autoptr(JsonArray) array = json_array_new();

  open_node(json, json_node_init_array(add(json, key), array));
}

/* A long list is slow and large as one tree, so each of its objects becomes text as it is closed.
 */
void
st_json_close(StJson *json)
{
  JsonNode *node = json->open, *parent = json_node_get_parent(node);

  json->open = parent;
  if (parent && json_node_get_parent(parent) == json->root && JSON_NODE_HOLDS_ARRAY(parent) &&
      JSON_NODE_HOLDS_OBJECT(node)) {
    append_laid_out(json->items, json, node, NULL);
    json_node_set_object(node, json->empty);
  }
}

char *
st_json_steal(StJson *json)
{
  GString *out = g_string_sized_new(json->items->len);

  append_laid_out(out, json, json->root, json->items->str);
  json_node_unref(json->root);
  g_object_unref(json->generator);
  g_string_free(json->compact, TRUE);
  g_string_free(json->items, TRUE);
  json_object_unref(json->empty);
  *json = (StJson){0};
  return g_string_free(out, FALSE);
}

void
st_json_string(StJson *json, const char *key, const char *value)
{
  g_autofree char *mended =
      value && !g_utf8_validate(value, -1, NULL) ? g_utf8_make_valid(value, -1) : NULL;

  if (value)
    json_node_init_string(add(json, key), mended ? mended : value);
  else
    json_node_init_null(add(json, key));
}

void
st_json_number(StJson *json, const char *key, double value)
{
  JsonNode *node = add(json, key);

  if (!isfinite(value)) {
    json_node_init_null(node);
    return;
  }
  st_decimal_append(g_string_append_c(g_string_truncate(json->compact, 0), DECIMAL_MARK), value);
  json_node_init_string(node, json->compact->str);
}

void
st_json_boolean(StJson *json, const char *key, gboolean value)
{
  json_node_init_boolean(add(json, key), value);
}

void
st_json_point(StJson *json, const char *key, StPoint value)
{
  if (!st_point_is_set(value)) {
    st_json_string(json, key, NULL);
    return;
  }
  st_json_begin_array(json, key);
  st_json_number(json, NULL, value.x);
  st_json_number(json, NULL, value.y);
  st_json_close(json);
}
