#include "import/ground/tag-table.h"

#include "base/csv.h"
#include "base/limits.h"
#include "import/import-stream.h"
#include "io/resources.h"
#include "model/value-text.h"

#include <glib/gi18n.h>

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

    StTagCondition condition = {number_key(table, *word),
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
                     .conditions = g_array_new(FALSE, FALSE, sizeof(StTagCondition))};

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
      g_strfreev(g_array_index(conditions, StTagCondition, k).values);
    g_array_unref(conditions);
  }
  g_array_unref(table->rules);
  g_hash_table_unref(table->key_numbers);
  g_ptr_array_unref(table->keys);
  g_free(table);
}
