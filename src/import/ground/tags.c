#include "import/ground/tags.h"

#include "base/arrays.h"
#include "base/limits.h"
#include "base/text.h"
#include "import/ground/earth.h"

enum {
  /* In metres. More is a slip of the unit. */
  WIDEST_TAGGED_LINE = 60,
  WIDEST_WATERWAY = 1000,
  LONGEST_VALUE = 255
};

struct StTags {
  const StTagTable *table;
  GHashTable *key_numbers; /* from 1; the table's keys come first */
  GString *text;
  guint *starts; /* of each key's value in `text`, or 0 */
  guint n;
};

static void
ask_about(StTags *tags, const char *key)
{
  if (!g_hash_table_contains(tags->key_numbers, key))
    g_hash_table_insert(tags->key_numbers, (gpointer)key,
                        GUINT_TO_POINTER(g_hash_table_size(tags->key_numbers) + 1));
}

StTags *
st_tags_new(const StTagTable *table)
{
  StTags tags = {table, g_hash_table_new(g_str_hash, g_str_equal), g_string_new(" "), NULL, 0};

  for (guint i = 0; i < table->keys->len; i++)
    ask_about(&tags, table->keys->pdata[i]);
  for (const char *const *key =
           ST_WORDS("name", "type", "area", "width", "contour", "ele", "building:levels");
       *key; key++)
    ask_about(&tags, *key);
  tags.starts = g_new0(guint, g_hash_table_size(tags.key_numbers));
  return g_memdup2(&tags, sizeof tags);
}

void
st_tags_free(StTags *tags)
{
  g_string_free(tags->text, TRUE);
  g_hash_table_unref(tags->key_numbers);
  g_free(tags->starts);
  g_free(tags);
}

void
st_tags_reset(StTags *tags)
{
  if (tags->text->len > 1)
    memset(tags->starts, 0, g_hash_table_size(tags->key_numbers) * sizeof *tags->starts);
  g_string_truncate(tags->text, 1);
  tags->n = 0;
}

gboolean
st_tags_add(StTags *tags, const char *key, const char *value)
{
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(tags->key_numbers, key));

  if (number > 0 && *value && tags->n < ST_MAX_IMPORT_TAGS) {
    tags->starts[number - 1] = (guint)tags->text->len;
    g_string_append_len(tags->text, value, (gssize)strnlen(value, LONGEST_VALUE));
    g_string_append_c(tags->text, '\0');
  }
  return ++tags->n <= ST_MAX_IMPORT_TAGS;
}

gboolean
st_tags_are_empty(const StTags *tags)
{
  return tags->n == 0;
}

static const char *
value_of(const StTags *tags, guint key)
{
  return tags->starts[key] ? tags->text->str + tags->starts[key] : NULL;
}

const char *
st_tags_get(const StTags *tags, const char *key)
{
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(tags->key_numbers, key));

  return number > 0 ? value_of(tags, number - 1) : NULL;
}

static gboolean
matches(const StTags *tags, const StTagRule *rule)
{
  for (ST_ITEMS(const StTagCondition, condition, rule->conditions)) {
    const char *value = value_of(tags, condition->key);

    if (!value || (condition->values ? !g_strv_contains((const char **)condition->values, value)
                                     : g_str_equal(value, "no")))
      return FALSE;
  }
  return TRUE;
}

double
st_tag_parse_metres(const char *text)
{
  const double foot = 0.3048;
  char copy[G_ASCII_DTOSTR_BUF_SIZE], *end;

  if (!text || g_strlcpy(copy, text, sizeof copy) >= sizeof copy)
    return NAN;

  double number = g_ascii_strtod(g_strdelimit(g_strstrip(copy), ",", '.'), &end);
  const char *unit = st_text_skip_space(end);

  if (end == copy)
    return NAN;
  if (g_strv_contains(ST_WORDS("", "m", "metres", "meters"), unit))
    return number;
  if (g_strv_contains(ST_WORDS("ft", "feet"), unit))
    return number * foot;
  if (*unit != '\'')
    return NAN;
  number += g_ascii_strtod(unit + 1, &end) / 12;
  return *end == '\0' || g_str_equal(end, "\"") ? number * foot : NAN;
}

static double
width_of(const StTags *tags, const StTagRule *line)
{
  double width = st_tag_parse_metres(st_tags_get(tags, "width"));
  double widest = st_tags_get(tags, "waterway") ? WIDEST_WATERWAY : WIDEST_TAGGED_LINE;

  /* A line of the terrain's own width is an obstacle, whose true width would not show. */
  if (isnan(line->width) || !(width >= 1 && width <= widest))
    return line->width;
  return round(width * 10) / 10;
}

/* Half a storey is an attic, and no place to fight from. 0 if it does not say. */
static int
storeys_of(const StTags *tags)
{
  const char *levels = st_tags_get(tags, "building:levels");
  double number = levels ? g_ascii_strtod(levels, NULL) : 0;

  return number >= 1 ? (int)fmin(number, st_storey_type.max) : 0;
}

StTagMatch
st_tags_meaning(const StTags *tags)
{
  static const StTagRule contour = {ST_TAGGED_LINE, .width = NAN};
  const StTagRule *first[ST_N_TAGGED] = {NULL};
  double height =
      st_tags_get(tags, "contour") ? st_tag_parse_metres(st_tags_get(tags, "ele")) : NAN;

  if (st_height_is_possible(height))
    return (StTagMatch){.line = &contour, .width = NAN, .has_height = TRUE, .height = height};
  for (guint i = 0; tags->text->len > 1 && i < tags->table->rules->len; i++) {
    const StTagRule *rule = &g_array_index(tags->table->rules, StTagRule, i);

    if (first[rule->shape] || !matches(tags, rule))
      continue;
    if (rule->shape == ST_TAGGED_SKIP)
      break;
    first[rule->shape] = rule;
  }

  StTagMatch meaning = {first[ST_TAGGED_AREA],
                        first[ST_TAGGED_SHORE] ? first[ST_TAGGED_SHORE] : first[ST_TAGGED_LINE],
                        first[ST_TAGGED_LINE] ? first[ST_TAGGED_BRIDGE] : NULL, .width = NAN};

  if (meaning.area && g_strcmp0(st_tags_get(tags, "area"), "no") == 0)
    meaning.area = NULL;
  if (meaning.area)
    meaning.storeys = storeys_of(tags);
  if (meaning.line)
    meaning.width = width_of(tags, meaning.line);
  if (first[ST_TAGGED_LABEL] && (meaning.name = st_tags_get(tags, "name")))
    meaning.label = first[ST_TAGGED_LABEL];
  return meaning;
}

char *
st_tags_dup_telling(const StTags *tags)
{
  for (guint i = 0; tags->text->len > 1 && i < tags->table->rules->len; i++) {
    const StTagRule *rule = &g_array_index(tags->table->rules, StTagRule, i);
    guint key = g_array_index(rule->conditions, StTagCondition, 0).key;
    const char *value = value_of(tags, key);

    if (rule->shape == ST_TAGGED_SKIP ? matches(tags, rule) : value && !g_str_equal(value, "no"))
      return g_strjoin("=", tags->table->keys->pdata[key], value, NULL);
  }
  return NULL;
}

gboolean
st_tags_add_by_value(StTags *tags, const char *value, StTagged shape)
{
  for (ST_ITEMS(const StTagRule, rule, tags->table->rules)) {
    const StTagCondition *only = &g_array_index(rule->conditions, StTagCondition, 0);
    const char *key = tags->table->keys->pdata[only->key];

    if (rule->shape != shape || rule->conditions->len > 1)
      continue;
    if (only->values ? g_strv_contains((const char **)only->values, value)
                     : g_str_equal(key, value))
      return st_tags_add(tags, key, value);
  }
  return FALSE;
}
