/* The quick reference on whatever the rules file says in procedures. */
#include "base/text.h"
#include "print/sheets/reference.h"
#include "procedures/tables.h"

#include <glib/gi18n.h>

enum {
  MOST_COLUMNS = 9, /* a wider table goes on in a second one */
  ROW = 13
};

static const char *
name_distance(gpointer sheet, StLength length)
{
  return st_sheet_distance(sheet, length);
}

StReference
st_reference_begin(StFlow *flow, const StSheet *sheet)
{
  return (StReference){flow,
                       sheet,
                       {sheet->rules, .distance = name_distance, .data = (gpointer)sheet},
                       g_hash_table_new(NULL, NULL)};
}

void
st_reference_clear(StReference *reference)
{
  st_wording_clear(&reference->wording);
  g_hash_table_unref(reference->written);
}

static void
write_line(StReference *r, const StStatement *line, guint depth)
{
  const char *lead = st_word_lead(&r->wording, line), *text = st_word_line(&r->wording, line);

  if (!text)
    return;
  st_write_rule(r->flow,
                depth > 0 ? st_phrase(&r->wording, *lead ? "  • %s" : "  •%s", lead) : lead, "%s",
                text);
  ST_EACH_CHILD(inner, line)
    if (!ST_IS(line, st_result_element))
      write_line(r, (StStatement *)inner, depth + 1);
}

static const char *
name_heading(StReference *r, const char *text, gboolean up_to)
{
  StLength length;
  const char *name = text;

  if (!text || g_str_equal(text, "other"))
    return _("Any other");
  if (g_str_equal(text, "-"))
    return "‹";
  for (const StElement *const *kind =
           ST_ELEMENTS(&st_terrain_element, &st_unit_type_element, &st_weapon_type_element);
       *kind && name == text; kind++)
    name = st_word_id(&r->wording, *kind, text);
  if (st_length_parse(text, &length))
    name = st_sheet_length(r->sheet, length);
  return st_phrase(&r->wording, up_to && !strchr(text, '-') ? "≤ %s" : "%s", name);
}

static void
write_cells(StReference *r, const StRuleTable *table, char **heads, guint from, guint n)
{
  gboolean has_headings = st_node_count(table, &st_table_row_element) > 1;
  StColumn columns[MOST_COLUMNS + 1] = {{NULL, 1.0 / (n + 1)}};
  const char *cells[MOST_COLUMNS + 1];

  for (guint i = 0; i < n; i++)
    columns[i + 1] =
        (StColumn){*heads ? name_heading(r, heads[from + i], table->columns_up_to) : NULL,
                   1.0 / (n + has_headings)};
  columns[0].title = *heads ? "" : NULL;

  StTable grid = st_table_begin_styled(r->flow, columns + !has_headings, n + has_headings,
                                       has_headings ? "Cc" : "c");

  ST_EACH(const StTableRow, row, table, st_table_row_element) {
    g_auto(GStrv) words = st_table_dup_words(row->cells);

    if (g_strv_length(words) < from + n || st_flow_has_stopped(r->flow))
      continue;
    cells[0] = name_heading(r, row->heading, table->rows_up_to);
    for (guint i = 0; i < n; i++)
      cells[i + 1] = g_str_equal(words[from + i], "-") ? "–" : words[from + i];
    st_table_row(&grid, cells + !has_headings, ROW);
  }
  r->flow->y += 4;
}

static void write_all_that_it_needs(StReference *r, gconstpointer part);

static void
write_table(StReference *r, const StRuleTable *table)
{
  g_auto(GStrv) heads = st_table_dup_words(table->columns);
  guint width = MAX(g_strv_length(heads), 1), height = st_node_count(table, &st_table_row_element);
  gboolean has_numbers = FALSE;

  if (!g_hash_table_add(r->written, (gpointer)table))
    return;
  st_flow_need(r->flow, (MIN(height, 20) + 3) * ROW);
  st_write_rule(r->flow, st_sheet_format(r->sheet, _("Table: %s."), st_rule_part_name(table)), "%s",
                width > 1 && !table->columns_up_to && g_ascii_isdigit(*heads[width - 1])
                    ? _("Use the highest column that is reached. Below the first, nothing happens.")
                    : "");
  for (guint from = 0; height > 0 && from < width && !st_flow_has_stopped(r->flow);
       from += MOST_COLUMNS)
    write_cells(r, table, heads, from, MIN(MOST_COLUMNS, width - from));
  ST_EACH(const StStatement, result, table, st_result_element) {
    has_numbers |= strchr(result->code, '#') != NULL;
    write_line(r, result, 0);
  }
  if (has_numbers)
    st_write_rule(r->flow, "#", "%s", _("stands for the cell’s number."));
  write_all_that_it_needs(r, table);
}

static void
write_table_of(StReference *r, const StStatement *lookup)
{
  const StRuleTable *table =
      st_node_find(r->sheet->rules->tree, &st_table_element, lookup->subject);

  if (!st_node_child(table, &st_table_row_element))
    st_write_standard_table(r, lookup);
  if (table)
    write_table(r, table);
}

static void
write_procedure(StReference *r, const StProcedure *procedure, gboolean titled)
{
  if (!procedure || st_flow_has_stopped(r->flow) ||
      !g_hash_table_add(r->written, (gpointer)procedure) ||
      st_write_standard_procedure(r, procedure))
    return;
  if (titled) {
    g_autofree char *lead = st_text_dup_sentence(st_procedure_title(procedure));

    st_flow_need(r->flow, 3 * ROW);
    st_write_rule(r->flow, lead, "%s", st_word_entry(&r->wording, procedure));
  }
  ST_EACH_CHILD(line, procedure)
    write_line(r, (StStatement *)line, 0);
  r->flow->y += 2;
  write_all_that_it_needs(r, procedure);
}

static void
write_all_that_it_needs(StReference *r, gconstpointer part)
{
  const StProgram *program = st_ruleset_program(r->sheet->rules);

  if (st_node_is_procedure(part))
    write_procedure(r, st_program_procedure(program, ((const StProcedure *)part)->procedure), TRUE);
  ST_EACH_BELOW(node, part) {
    const StStatement *line = (const StStatement *)node;
    const StProcedure *callee =
        ST_IS(line, st_call_statement) ? st_program_procedure(program, line->subject) : NULL;

    /* What has a place of its own is written there. */
    if (ST_IS(callee, st_procedure_element) && !g_strv_contains(st_routine_role_ids, callee->id))
      write_procedure(r, callee, TRUE);
    else if (ST_IS(line, st_lookup_statement))
      write_table_of(r, line);
  }
}

void
st_write_role(StReference *r, StRoutineRole role)
{
  const StRoutine *routine = st_ruleset_routine(r->sheet->rules, role);

  if (routine)
    write_procedure(r, routine->source, role != ST_ROUTINE_FIRE);
}

static void
write_kind(StReference *r, const StElement *kind, const char **heading)
{
  ST_EACH(const StNode, part, r->sheet->rules->tree, *kind) {
    gboolean is_idle =
        kind == &st_procedure_element && g_strv_contains(st_routine_role_ids, st_node_id(part));

    if (is_idle || g_hash_table_contains(r->written, part) || st_flow_has_stopped(r->flow))
      continue;
    if (*heading)
      st_flow_heading(r->flow, g_steal_pointer(heading));
    if (st_node_is_procedure(part)) {
      write_procedure(r, (const StProcedure *)part, TRUE);
    } else if (kind == &st_table_element) {
      write_table(r, (const StRuleTable *)part);
    } else {
      g_autofree char *lead = st_text_dup_sentence(st_rule_part_name(part));

      st_write_rule(r->flow, lead, "%s", st_word_entry(&r->wording, part));
    }
  }
}

void
st_write_own_rules(StReference *r)
{
  const char *headings[] = {_("Actions"), _("Checks"), _("Tracks and statuses"),
                            _("Other procedures and tables")};

  write_kind(r, &st_action_rule_element, &headings[0]);
  write_kind(r, &st_check_rule_element, &headings[1]);
  write_kind(r, &st_track_rule_element, &headings[2]);
  write_kind(r, &st_status_rule_element, &headings[2]);
  write_kind(r, &st_procedure_element, &headings[3]);
  write_kind(r, &st_table_element, &headings[3]);
}
