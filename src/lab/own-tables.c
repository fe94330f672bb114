#include "lab/own-tables.h"

#include "base/arrays.h"
#include "base/text.h"
#include "edit/rules-grid.h"
#include "io/reader.h"
#include "io/resources.h"
#include "procedures/tables.h"

#include <glib/gi18n.h>

enum {
  MOST_EXAMPLES = 30, /* bytes */
  MOST_OPEN_CODES = 30
};

StRuleTable *
st_table_import(StPartEdit *edit, const StCsv *csv, const char *name, GError **error)
{
  StRuleTable *table = st_node_add(edit->whole, &st_table_element);
  g_autofree char *clean = st_text_dup_excerpt(name);

  st_part_give_name(edit, table, clean);
  return st_rules_grid_import(&(StRulesGrid){NULL, &st_table_row_element, table->id}, edit->whole,
                              csv, NULL, error)
             ? table
             : NULL;
}

/* A plain number needs no result if a lookup names its value. */
static gboolean
is_explained(const StRuleTable *table, const GPtrArray *lookups, const char *text)
{
  StTableCell cell = st_table_read_cell(table, NULL, text);
  gboolean explained = cell.result || (cell.known && cell.amount == 0);

  for (ST_POINTERS(const StStatement, lookup, lookups)) {
    cell = st_table_read_cell(table, lookup, text);
    explained |= cell.result || (cell.known && lookup->id);
  }
  return explained;
}

static void
clear_code(gpointer code)
{
  g_free(((StOpenCode *)code)->code);
  g_free(((StOpenCode *)code)->examples);
}

static void
note_code(GArray *codes, const char *text)
{
  g_autofree char *code = st_table_dup_pattern(text);

  for (ST_ITEMS(StOpenCode, open, codes)) {
    if (!g_str_equal(open->code, code))
      continue;

    g_autofree char *old = open->examples;

    open->examples = g_str_has_suffix(old, "…")
                         ? g_strdup(old)
                         : g_strjoin(", ", old, strlen(old) > MOST_EXAMPLES ? "…" : text, NULL);
    return;
  }
  if (codes->len < MOST_OPEN_CODES)
    g_array_append_vals(codes, &(StOpenCode){g_steal_pointer(&code), g_strdup(text)}, 1);
}

GArray *
st_table_dup_open_codes(const StRuleTable *table)
{
  GArray *codes = g_array_new(FALSE, FALSE, sizeof(StOpenCode));
  g_autoptr(GPtrArray) lookups = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  g_array_set_clear_func(codes, clear_code);
  ST_EACH_BELOW(line, table->node.parent)
    if (ST_IS(line, st_lookup_statement) && ((StStatement *)line)->subject == table->id)
      g_ptr_array_add(lookups, line);
  ST_EACH(const StTableRow, row, table, st_table_row_element) {
    g_auto(GStrv) cells = st_table_dup_words(row->cells);

    for (char **cell = cells; *cell; cell++)
      if (g_hash_table_add(seen, g_strdup(*cell)) && !is_explained(table, lookups, *cell))
        note_code(codes, *cell);
  }
  return codes;
}

const StRuleTable *
st_usual_meanings(void)
{
  static StNode *file;

  if (g_once_init_enter(&file)) {
    g_autoptr(GBytes) text = st_resources_dup("ideas", "meanings.rules.xml");
    g_autoptr(StProblems) problems = st_problems_new();

    g_once_init_leave(&file, st_read_bytes(text, &(StReadOptions){.trusted = TRUE}, problems));
  }
  return st_node_child(st_node_child(file, &st_rules_element), &st_table_element);
}

StStatement *
st_table_explain(StRuleTable *table, const char *code, const StStatement *meaning)
{
  StStatement *result = meaning ? st_node_copy_bare(meaning) : st_node_new(&st_result_element);

  g_clear_pointer(&result->name, g_free);
  st_value_assign(&st_text_type, &result->code, &code);
  st_node_append(table, result);
  return result;
}

/* The dice whose totals these headings span, or NULL. */
static const char *
dice_for(const char *const *headings)
{
  static const struct {
    int least, most;
    const char *dice;
  } kinds[] = {{1, 6, "D6"},   {2, 12, "2D6"},    {3, 18, "3D6"}, {1, 8, "D8"},
               {1, 10, "D10"}, {0, 9, "D10 - 1"}, {1, 12, "D12"}, {2, 20, "2D10"},
               {1, 20, "D20"}, {1, 100, "D100"}};
  gint64 least = G_MAXINT, most = 0;

  for (; *headings; headings++) {
    char *end;
    gint64 first = g_ascii_strtoll(*headings, &end, 10);

    if (end == *headings || (*end && !strchr("+-", *end)))
      return NULL;
    least = MIN(least, first);
    most = MAX(most, *end && g_ascii_isdigit(end[1]) ? g_ascii_strtoll(end + 1, NULL, 10) : first);
  }
  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
    if (kinds[i].least == least && kinds[i].most == most)
      return kinds[i].dice;
  return NULL;
}

static const char *
fact_for(const StRules *rules, const char *const *headings, StRoutineRole role)
{
  const char *last = *headings ? headings[g_strv_length((char **)headings) - 1] : "";
  gboolean is_melee = role == ST_ROUTINE_MELEE;
  StLength length;

  if (strchr(last, ':'))
    return is_melee ? "unit.melee-power / max(target.melee-power, 1)"
                    : "firepower / max(target.firepower, 1)";
  if (st_length_parse(last, &length))
    return "range";
  if (st_node_find(rules, &st_terrain_element, g_intern_string(last)))
    return "target.terrain";
  if (st_node_find(rules, &st_unit_type_element, g_intern_string(last)))
    return "unit.type";
  return is_melee ? "unit.melee-power" : "firepower";
}

StProcedure *
st_table_use(StPartEdit *edit, const StRuleTable *table, StRoutineRole role)
{
  StProcedure *procedure = st_part_add_role(edit, role);
  g_auto(GStrv) words = st_table_dup_words(table->columns);
  g_autoptr(GPtrArray) sides = g_ptr_array_new();

  while (procedure->node.first)
    st_node_free(procedure->node.first);
  ST_EACH(const StTableRow, row, table, st_table_row_element)
    g_ptr_array_add(sides, (gpointer)(row->heading ? row->heading : ""));
  g_ptr_array_add(sides, NULL);

  const char *const *rows = (const char *const *)sides->pdata, *const *columns =
                                                                   (const char *const *)words;
  gboolean rolls_across = !dice_for(rows) && dice_for(columns);
  const char *dice = dice_for(rolls_across ? columns : rows);
  const char *fact = fact_for(edit->whole, rolls_across ? rows : columns, role);
  StStatement *roll = st_line_add(edit, procedure, &st_roll_statement);
  StStatement *lookup = st_node_add(procedure, &st_lookup_statement);

  if (dice)
    st_value_assign(&st_text_type, &roll->dice, &dice);
  lookup->subject = table->id;
  lookup->row = g_strdup(rolls_across ? fact : roll->id);
  lookup->column = g_strdup(rolls_across ? roll->id : *columns ? fact : NULL);
  if (role == ST_ROUTINE_FIRE && !rolls_across && g_str_has_prefix(fact, "firepower")) {
    StStatement *cover = st_node_add(lookup, &st_modifier_element);

    cover->name = g_strdup(_("Cover"));
    cover->by = g_strdup("-target.cover");
  }
  if (role == ST_ROUTINE_FIRE) {
    StStatement *armed = st_line_add(edit, procedure, &st_require_statement);

    st_value_assign(&st_text_type, &armed->value, &(const char *){"firepower > 0"});
  }
  return procedure;
}
