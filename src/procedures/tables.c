#include "procedures/tables.h"

#include "model/value-text.h"

#include <string.h>

#define DIGITS "0123456789"

GStrv
st_table_dup_words(const char *text)
{
  GStrv words = g_strsplit_set(text ? text : "", " \t\r\n", -1);
  guint n = 0;

  for (char **word = words; *word; word++) {
    if (**word)
      words[n++] = *word;
    else
      g_free(*word);
  }
  words[n] = NULL;
  return words;
}

static const StStatement *
result_for(gconstpointer owner, const char *code)
{
  ST_EACH(const StStatement, result, owner, st_result_element)
    if (g_str_equal(result->code, code))
      return result;
  return NULL;
}

static gboolean
is_number(const char *text)
{
  text += *text == '+' || *text == '-';
  return g_ascii_isdigit(*text) && !text[strspn(text, DIGITS ".")];
}

char *
st_table_dup_pattern(const char *text)
{
  gsize before = strcspn(text, DIGITS), length = strspn(text + before, DIGITS ".");

  if (length == 0 || is_number(text))
    return g_strdup(length == 0 ? text : "#");
  return g_strdup_printf("%.*s#%s", (int)before, text, text + before + length);
}

StTableCell
st_table_read_cell(const StRuleTable *table, const StStatement *lookup, const char *text)
{
  gsize before = strcspn(text, DIGITS), length = strspn(text + before, DIGITS ".");
  gboolean is_plain = is_number(text);
  g_autofree char *digits = g_strndup(text + before, length);
  g_autofree char *pattern = st_table_dup_pattern(text);
  StTableCell cell = {MIN(g_ascii_strtod(digits, NULL), st_count_type.max), NULL, FALSE};
  gconstpointer owners[] = {lookup, table};

  if (is_plain && *text == '-')
    cell.amount = -cell.amount;
  for (guint i = 0; i < G_N_ELEMENTS(owners) && !cell.result; i++) {
    cell.result = result_for(owners[i], text);
    if (!cell.result && length > 0)
      cell.result = result_for(owners[i], pattern);
  }
  cell.known = cell.result || is_plain || g_str_equal(text, "-");
  return cell;
}

static char *
dup_field(gconstpointer node, const char *name)
{
  const StField *field = st_element_field(((const StNode *)node)->element, name);
  GString *text = g_string_new(NULL);

  if (st_value_is_set(field->type, st_node_slot(node, field)))
    st_value_append(field->type, st_node_slot(node, field), text);
  return g_string_free(text, FALSE);
}

static StRuleTable *
add_table(StNode *parent, const StNode *section)
{
  StRuleTable *table = st_node_add(parent, &st_table_element);

  table->id = g_intern_string(section->element->name);
  table->node.file = section->file;
  table->node.line = section->line;
  return table;
}

static void
add_row(StRuleTable *table, char *heading, char *cells)
{
  StTableRow *row = st_node_add(table, &st_table_row_element);

  row->node.file = table->node.file;
  row->node.line = table->node.line;
  row->heading = heading;
  row->cells = cells;
}

void
st_tables_add_built_in(StNode *parent, const StRuleset *rules)
{
  StRuleTable *effects = add_table(parent, &rules->effect_table->node);
  StRuleTable *bands = add_table(parent, &rules->spotting->node);

  effects->columns = dup_field(rules->effect_table, "columns");
  ST_EACH(const StEffectRow, row, rules->effect_table, st_effect_row_element)
    add_row(effects, dup_field(row, "roll"), dup_field(row, "cells"));

  GString *ends = g_string_new(NULL), *rolls = g_string_new(NULL);
  gboolean endless = FALSE;

  ST_EACH(const StBand, band, rules->spotting, st_spotting_band_element) {
    endless |= isnan(band->to.amount);
    if (isnan(band->to.amount))
      g_string_append(ends, "other");
    else
      st_length_append(ends, band->to);
    g_string_append_c(ends, ' ');
    g_string_append_printf(rolls, "%d ", band->value);
  }
  bands->columns_up_to = TRUE;
  bands->columns = g_string_free(g_string_append(ends, endless ? "" : "other"), FALSE);
  add_row(bands, NULL, g_string_free(g_string_append(rolls, endless ? "" : "0"), FALSE));
}
