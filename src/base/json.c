#include "base/json.h"

#include "base/decimal.h"

#include <string.h>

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

/* Returns its last character. */
static const char *
copy_number(GString *out, const char *p)
{
  const char *end = p + strspn(p, "-0123456789");

  if (*end == '.' || *end == 'e')
    st_decimal_append(out, g_ascii_strtod(p, (char **)&end));
  else
    g_string_append_len(out, p, end - p);
  return end - 1;
}

/* For people and for grep: spaces, a line for each item of a top-level array, and the position
 * 988.3 where JSON-GLib has 988.29999999999995. Takes `builder`, which holds an item if
 * `items` is NULL, and otherwise the document. */
static void
append_laid_out(GString *out, JsonBuilder *builder, const char *items)
{
  g_autoptr(JsonNode) root = json_builder_get_root(builder);
  g_autofree char *compact = json_to_string(root, FALSE);
  gboolean in_list = FALSE;
  guint depth = 0;

  for (const char *p = compact; *p; p++) {
    if (*p == '"') {
      p = copy_string(out, p);
    } else if (*p == '-' || g_ascii_isdigit(*p)) {
      p = copy_number(out, p);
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
  g_object_unref(builder);
}

static JsonBuilder *
name_next(StJson *json, const char *key)
{
  if (!json->builder)
    json->builder = json_builder_new();
  return key ? json_builder_set_member_name(json->builder, key) : json->builder;
}

/* A long list is slow and large as one tree, so each of its objects becomes text as it is closed.
 * The document gets an empty object in its place. */
void
st_json_begin_object(StJson *json, const char *key)
{
  if (json->depth++ == 2 && !key) {
    json_builder_end_object(json_builder_begin_object(json->builder));
    json->document = g_steal_pointer(&json->builder);
  }
  json_builder_begin_object(name_next(json, key));
  json->objects = json->objects << 1 | 1;
}

void
st_json_begin_array(StJson *json, const char *key)
{
  json_builder_begin_array(name_next(json, key));
  json->objects <<= 1;
  json->depth++;
}

void
st_json_close(StJson *json)
{
  (json->objects & 1 ? json_builder_end_object : json_builder_end_array)(json->builder);
  json->objects >>= 1;
  if (--json->depth == 2 && json->document) {
    if (!json->items)
      json->items = g_string_new(NULL);
    append_laid_out(json->items, json->builder, NULL);
    json->builder = g_steal_pointer(&json->document);
  }
}

char *
st_json_steal(StJson *json)
{
  g_autoptr(GString) items = g_steal_pointer(&json->items);
  GString *out = g_string_new(NULL);

  append_laid_out(out, g_steal_pointer(&json->builder), items ? items->str : "");
  return g_string_free(out, FALSE);
}

void
st_json_string(StJson *json, const char *key, const char *value)
{
  g_autofree char *valid = value ? g_utf8_make_valid(value, -1) : NULL;

  if (valid)
    json_builder_add_string_value(name_next(json, key), valid);
  else
    json_builder_add_null_value(name_next(json, key));
}

void
st_json_number(StJson *json, const char *key, double value)
{
  if (isnan(value))
    st_json_string(json, key, NULL);
  else if (fabs(value) < G_MAXINT && value == (int)value)
    json_builder_add_int_value(name_next(json, key), (int)value); /* far quicker to print */
  else
    json_builder_add_double_value(name_next(json, key), value);
}

void
st_json_boolean(StJson *json, const char *key, gboolean value)
{
  json_builder_add_boolean_value(name_next(json, key), value);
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
