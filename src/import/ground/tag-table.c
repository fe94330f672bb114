#include "import/ground/tag-table.h"

#include "base/arrays.h"
#include "import/tables/workbook.h"
#include "io/resources.h"
#include "io/rules-file.h"
#include "model/value-text.h"

#include <glib/gi18n.h>

enum {
  TAG,
  SHAPE,
  TERRAIN,
  SIZE,
  N_COLUMNS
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
  static GRegex *loose;

  if (g_once_init_enter(&loose))
    g_once_init_leave(&loose, g_regex_new("\\s*+([=|])\\s*", 0, 0, NULL));

  g_autofree char *tight = g_regex_replace(loose, text, -1, 0, "\\1", 0, NULL);
  g_auto(GStrv) words = g_strsplit_set(tight, " \t\n", -1);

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

/* "Stone building" is one of the usual terrains. Any other is the rules' own, and stays as it is.
 */
static gboolean
parse_terrain(const char *text, StId *id)
{
  g_autofree char *usual = g_strdelimit(g_ascii_strdown(text, -1), " _", '-');

  return st_value_parse(
      &st_id_type, id,
      g_str_equal(usual, text) ||
              st_ruleset_terrain(st_shipped_ruleset(ST_DEFAULT_RULESET), g_intern_string(usual))
          ? usual
          : text);
}

/* Returns what is wrong with the row, or NULL. */
static const char *
add_rule(StTagTable *table, const StCsv *csv, const char *const *cells)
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
  g_autofree char *shape = g_ascii_strdown(cells[SHAPE], -1);
  g_autofree char *size = g_ascii_strdown(cells[SIZE], -1);

  if (!parse_conditions(table, cells[TAG], rule->conditions))
    return _("Write the tag as key=value, key=one|other or key=*.");
  if (!st_value_parse(&shapes, &rule->shape, shape))
    return _("The shape must be area, line, bridge, shore, label or skip.");
  if (rule->shape < ST_TAGGED_LABEL && !parse_terrain(cells[TERRAIN], &rule->terrain))
    return _("Give the id of a terrain, such as woods.");
  if (!*size ||
      g_strv_contains(ST_WORDS("-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none"), size))
    return NULL;
  if (rule->shape == ST_TAGGED_LABEL)
    return st_value_parse(sizes, &rule->label_size, size)
               ? NULL
               : _("The size of a label must be small, medium or large.");
  if (g_str_has_suffix(size, "m"))
    size[strlen(size) - 1] = '\0';
  if (st_csv_parse_number(csv, g_strchomp(size), &rule->width) != ST_CSV_NUMBER ||
      !(rule->width >= widths->min && rule->width <= widths->max))
    return _("The size of a line must be its width in metres, from 0.1 to 1000.");
  return NULL;
}

/* Whether it is a header. `columns` gets where each is, or G_MAXUINT. */
static gboolean
find_columns(const StCsvRow *row, guint *columns)
{
  static const char *const headings[N_COLUMNS][3] = {
      {"tag", "tags"}, {"shape"}, {"terrain"}, {"size", "width"}};

  for (guint column = 0; column < N_COLUMNS; column++)
    columns[column] = G_MAXUINT;
  for (guint i = row->n_cells; i-- > 0;) {
    g_autofree char *word = g_ascii_strdown(row->cells[i], (gssize)strcspn(row->cells[i], "([:"));

    for (guint column = 0; column < N_COLUMNS; column++)
      if (g_strv_contains(headings[column], g_strstrip(word)))
        columns[column] = i;
  }
  return columns[TAG] != G_MAXUINT && columns[SHAPE] != G_MAXUINT;
}

/* A remark, a footnote or a heading: a single text that is no tag. */
static gboolean
is_aside(const StCsvRow *row)
{
  guint filled = 0;

  for (guint i = 0; i < row->n_cells; i++)
    filled += *row->cells[i] != '\0';
  return *row->cells[0] == '#' || st_csv_row_says_total(row) ||
         (filled == 1 && !strchr(row->cells[row->n_cells - 1], '='));
}

static gboolean
add_rules(StTagTable *table, StCsv *csv, guint header, const char *name, StProblems *problems)
{
  guint columns[N_COLUMNS], others[N_COLUMNS];
  gboolean good = TRUE;

  find_columns(&csv->rows[header], columns);
  for (guint i = header + 1; i < csv->n_rows; i++)
    st_csv_note_number(csv, st_csv_row_get(&csv->rows[i], columns[SIZE]));
  for (const StCsvRow *row = csv->rows + header + 1; row < csv->rows + csv->n_rows; row++) {
    const char *cells[N_COLUMNS];

    if (find_columns(row, others)) {
      memcpy(columns, others, sizeof columns);
      continue;
    }
    if (is_aside(row))
      continue;
    for (guint column = 0; column < N_COLUMNS; column++)
      cells[column] = st_csv_row_get(row, columns[column]);

    const char *fault = add_rule(table, csv, cells);
    g_autofree char *lower = g_ascii_strdown(cells[TAG], -1);

    /* OpenStreetMap's tags are in lower case, but the properties of other maps need not be. */
    if (!fault && !g_str_equal(lower, cells[TAG])) {
      cells[TAG] = lower;
      add_rule(table, csv, cells);
    }
    if (fault)
      st_problems_add(problems, ST_ERROR, name, row->line, "%s", fault);
    good &= !fault;
  }
  return good;
}

StTagTable *
st_tag_table_read(GBytes *bytes, const char *name, StProblems *problems)
{
  g_autoptr(StWorkbook) workbook = st_workbook_read(bytes, NULL, 0, name, NULL, problems);
  g_autoptr(StTagTable) table = g_new0(StTagTable, 1);
  guint columns[N_COLUMNS];

  table->rules = g_array_new(FALSE, FALSE, sizeof(StTagRule));
  table->keys = g_ptr_array_new_with_free_func(g_free);
  table->key_numbers = g_hash_table_new(g_str_hash, g_str_equal);
  if (!workbook)
    return NULL;
  for (ST_POINTERS(const StTable, sheet, workbook))
    for (guint i = 0; i < sheet->csv->n_rows; i++)
      if (find_columns(&sheet->csv->rows[i], columns))
        return add_rules(table, sheet->csv, i, name, problems) ? g_steal_pointer(&table) : NULL;
  st_problems_add(
      problems, ST_ERROR, name, 1,
      _("A table of tags needs a header with the columns tag, shape, terrain and size."));
  return NULL;
}

StTagTable *
st_tag_table_open(const char *path, StProblems *problems)
{
  g_autoptr(GBytes) bytes =
      path ? st_workbook_dup_bytes(path, NULL, problems) : st_resources_dup("ground", "tags.csv");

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
