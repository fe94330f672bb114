#include "base/json.h"

#include "base/decimal.h"

static void
append_string(GString *out, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);

  g_string_append_c(out, '"');
  for (const char *p = valid; *p; p = g_utf8_next_char(p)) {
    gunichar c = g_utf8_get_char(p);

    if (g_unichar_iscntrl(c))
      g_string_append_printf(out, "\\u%04x", c);
    else
      g_string_append_unichar(g_string_append(out, c == '"' || c == '\\' ? "\\" : ""), c);
  }
  g_string_append_c(out, '"');
}

/* The items of a top-level array get a line each. */
static GString *
begin_value(StJson *json, const char *key)
{
  gboolean own_line = json->depth == 2 && !key;

  if (!json->text)
    json->text = g_string_new(NULL);
  if (json->needs_comma)
    g_string_append(json->text, own_line ? "," : ", ");
  if (own_line)
    g_string_append(json->text, "\n  ");
  if (key) {
    append_string(json->text, key);
    g_string_append(json->text, ": ");
  }
  json->needs_comma = TRUE;
  return json->text;
}

static void
begin(StJson *json, const char *key, const char *brackets)
{
  g_return_if_fail(json->depth < sizeof json->closers);
  g_string_append_c(begin_value(json, key), brackets[0]);
  json->closers[json->depth++] = brackets[1];
  json->needs_comma = FALSE;
}

void
st_json_begin_object(StJson *json, const char *key)
{
  begin(json, key, "{}");
}

void
st_json_begin_array(StJson *json, const char *key)
{
  begin(json, key, "[]");
}

void
st_json_close(StJson *json)
{
  g_string_append_c(json->text, json->closers[--json->depth]);
  json->needs_comma = TRUE;
  if (json->depth == 0)
    g_string_append_c(json->text, '\n');
}

char *
st_json_steal(StJson *json)
{
  char *text = g_string_free(json->text, FALSE);

  *json = (StJson){0};
  return text;
}

void
st_json_string(StJson *json, const char *key, const char *value)
{
  if (value)
    append_string(begin_value(json, key), value);
  else
    g_string_append(begin_value(json, key), "null");
}

void
st_json_number(StJson *json, const char *key, double value)
{
  if (isnan(value))
    st_json_string(json, key, NULL);
  else
    st_decimal_append(begin_value(json, key), value);
}

void
st_json_boolean(StJson *json, const char *key, gboolean value)
{
  g_string_append(begin_value(json, key), value ? "true" : "false");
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
