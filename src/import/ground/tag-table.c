#include "import/ground/tag-table.h"

#include "base/arrays.h"
#include "base/csv.h"
#include "base/limits.h"
#include "import/import-stream.h"
#include "io/resources.h"
#include "model/value-text.h"

#include <glib/gi18n.h>

enum {
  WIDEST_TAGGED_LINE = 60,
  LONGEST_VALUE = 255
};

typedef struct {
  guint key;
  GStrv values; /* NULL for any but "no" */
} Condition;

struct StTagTable {
  GArray *rules;
  GPtrArray *keys;
  GHashTable *key_numbers; /* from 1 */
};

struct StTags {
  const StTagTable *table;
  GString *text;
  guint *starts; /* of each key's value in `text`, or 0 */
  guint n;
};

static guint
number_key(StTagTable *table, const char *key)
{
  if (!g_hash_table_contains(table->key_numbers, key)) {
    char *copy = g_strdup(key);

    g_ptr_array_add(table->keys, copy);
    g_hash_table_insert(table->key_numbers, copy, GUINT_TO_POINTER(table->keys->len));
  }
  return GPOINTER_TO_UINT(g_hash_table_lookup(table->key_numbers, key)) - 1;
}

static gboolean
parse_conditions(StTagTable *table, const char *text, GArray *conditions)
{
  g_auto(GStrv) words = g_strsplit(text, " ", -1);

  for (char **word = words; *word; word++) {
    char *value = strchr(*word, '=');

    if (**word == '\0')
      continue;
    if (!value || value == *word || value[1] == '\0')
      return FALSE;
    *value++ = '\0';

    Condition condition = {number_key(table, *word),
                           g_str_equal(value, "*") ? NULL : g_strsplit(value, "|", -1)};

    g_array_append_val(conditions, condition);
  }
  return conditions->len > 0;
}

/* Returns what is wrong with the row, or NULL. */
static const char *
add_rule(StTagTable *table, const StCsv *csv, const StCsvRow *row)
{
  const StValueType shapes = {"shape", ST_STORE_CHOICE,
                              .words =
                                  ST_WORDS("area", "line", "bridge", "shore", "label", "skip")};
  const StValueType *sizes = st_element_field(&st_label_element, "size")->type;
  const StValueType *widths = st_element_field(&st_line_element, "width")->type;
  StTagRule blank = {.width = NAN,
                     .label_size = ST_LABEL_MEDIUM,
                     .conditions = g_array_new(FALSE, FALSE, sizeof(Condition))};

  g_array_append_val(table->rules, blank);

  StTagRule *rule = &g_array_index(table->rules, StTagRule, table->rules->len - 1);
  const char *size = st_csv_row_get(row, 3);

  if (!parse_conditions(table, st_csv_row_get(row, 0), rule->conditions))
    return _("Write the tag as key=value, key=one|other or key=*.");
  if (!st_value_parse(&shapes, &rule->shape, st_csv_row_get(row, 1)))
    return _("The shape must be area, line, bridge, shore, label or skip.");
  if (rule->shape < ST_TAGGED_LABEL &&
      !st_value_parse(&st_id_type, &rule->terrain, st_csv_row_get(row, 2)))
    return _("Give the id of a terrain, such as woods.");
  if (*size && rule->shape == ST_TAGGED_LABEL && !st_value_parse(sizes, &rule->label_size, size))
    return _("The size of a label must be small, medium or large.");
  if (*size && rule->shape != ST_TAGGED_LABEL &&
      (st_csv_parse_number(csv, size, &rule->width) != ST_CSV_NUMBER ||
       !(rule->width >= widths->min && rule->width <= widths->max)))
    return _("The size of a line must be its width in metres, from 0.1 to 1000.");
  return NULL;
}

static gboolean
is_header(const StCsvRow *row)
{
  return g_ascii_strcasecmp(st_csv_row_get(row, 0), "tag") == 0 &&
         g_ascii_strcasecmp(st_csv_row_get(row, 1), "shape") == 0;
}

StTagTable *
st_tag_table_read(GBytes *bytes, const char *name, StProblems *problems)
{
  g_autoptr(StCsv) csv =
      st_csv_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 0, name, problems);
  g_autoptr(StTagTable) table = g_new0(StTagTable, 1);
  gboolean good = csv != NULL;
  guint header = 0;

  table->rules = g_array_new(FALSE, FALSE, sizeof(StTagRule));
  table->keys = g_ptr_array_new_with_free_func(g_free);
  table->key_numbers = g_hash_table_new(g_str_hash, g_str_equal);
  while (csv && header < csv->n_rows && !is_header(&csv->rows[header]))
    header++;
  if (csv && header == csv->n_rows) {
    st_problems_add(problems, ST_ERROR, name, 1,
                    _("A table of tags starts with the row: tag,shape,terrain,size"));
    return NULL;
  }
  for (guint i = header + 1; csv && i < csv->n_rows; i++) {
    const char *fault = add_rule(table, csv, &csv->rows[i]);

    if (fault)
      st_problems_add(problems, ST_ERROR, name, csv->rows[i].line, "%s", fault);
    good &= !fault;
  }
  for (const char *const *key = ST_WORDS("name", "type", "area", "width"); *key; key++)
    number_key(table, *key);
  return good ? g_steal_pointer(&table) : NULL;
}

StTagTable *
st_tag_table_open(const char *path, StProblems *problems)
{
  g_autoptr(GBytes) bytes =
      path ? st_import_dup_bytes(path, (gsize)ST_MAX_CSV_MEGABYTES << 20, NULL, problems)
           : st_resources_dup("ground", "tags.csv");

  return bytes ? st_tag_table_read(bytes, path, problems) : NULL;
}

void
st_tag_table_free(StTagTable *table)
{
  for (guint i = 0; i < table->rules->len; i++) {
    GArray *conditions = g_array_index(table->rules, StTagRule, i).conditions;

    for (guint k = 0; k < conditions->len; k++)
      g_strfreev(g_array_index(conditions, Condition, k).values);
    g_array_unref(conditions);
  }
  g_array_unref(table->rules);
  g_hash_table_unref(table->key_numbers);
  g_ptr_array_unref(table->keys);
  g_free(table);
}

StTags *
st_tags_new(const StTagTable *table)
{
  StTags tags = {table, g_string_new(" "), g_new0(guint, table->keys->len), 0};

  return g_memdup2(&tags, sizeof tags);
}

void
st_tags_free(StTags *tags)
{
  g_string_free(tags->text, TRUE);
  g_free(tags->starts);
  g_free(tags);
}

void
st_tags_reset(StTags *tags)
{
  if (tags->text->len > 1)
    memset(tags->starts, 0, tags->table->keys->len * sizeof *tags->starts);
  g_string_truncate(tags->text, 1);
  tags->n = 0;
}

gboolean
st_tags_add(StTags *tags, const char *key, const char *value)
{
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(tags->table->key_numbers, key));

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
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(tags->table->key_numbers, key));

  return number > 0 ? value_of(tags, number - 1) : NULL;
}

static gboolean
matches(const StTags *tags, const StTagRule *rule)
{
  for (ST_ITEMS(const Condition, condition, rule->conditions)) {
    const char *value = value_of(tags, condition->key);

    if (!value || (condition->values ? !g_strv_contains((const char **)condition->values, value)
                                     : g_str_equal(value, "no")))
      return FALSE;
  }
  return TRUE;
}

static double
width_of(const StTags *tags, const StTagRule *line)
{
  const char *text = st_tags_get(tags, "width");
  char *unit = NULL;
  double width = text ? g_ascii_strtod(text, &unit) : NAN;

  /* A line of the terrain's own width is an obstacle, whose true width would not show. */
  if (isnan(line->width) || !(width >= 1 && width <= WIDEST_TAGGED_LINE) ||
      !g_strv_contains(ST_WORDS("", "m", " m"), unit))
    return line->width;
  return round(width * 2) / 2;
}

StTagMatch
st_tags_meaning(const StTags *tags)
{
  const StTagRule *first[ST_N_TAGGED] = {NULL};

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
    guint key = g_array_index(rule->conditions, Condition, 0).key;

    if (rule->shape == ST_TAGGED_SKIP ? matches(tags, rule) : value_of(tags, key) != NULL)
      return g_strjoin("=", tags->table->keys->pdata[key], value_of(tags, key), NULL);
  }
  return NULL;
}
