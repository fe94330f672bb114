/* <lookup>. */
#include "procedures/compiler.h"

#include "base/limits.h"
#include "base/spelling.h"
#include "procedures/tables.h"

#include <string.h>

/* One axis of a table, as one lookup uses it. */
typedef struct {
  const char *attribute, *expression;
  gboolean up_to;
  GPtrArray *headings, *nodes; /* each one's text, and where it stands */
  StOperand value;
} Axis;

static gpointer
keep(StCompiler *compiler, gsize size)
{
  gpointer block = g_malloc0(size + 1);

  g_ptr_array_add(compiler->routine->owned, block);
  compiler->program->budget -= (int)(size / 32);
  return block;
}

/* "4", "4+", "-2", "1.5", "3:2", "1/2" or "2-5". */
static gboolean
parse_bound(const char *text, gboolean up_to, double *bound)
{
  char *end, *rest;

  for (int status = 0; status <= ST_ELIMINATED; status++) {
    *bound = status;
    if (g_str_equal(text, st_status_type.words[status]))
      return TRUE;
  }
  *bound = g_ascii_strtod(text, &end);
  if (end == text || !isfinite(*bound))
    return FALSE;
  if (!*end || (!end[1] && strchr("+-", *end)))
    return TRUE;

  double second = g_ascii_strtod(end + 1, &rest);

  if (rest == end + 1 || *rest || !strchr(":/-", *end))
    return FALSE;
  *bound = *end != '-' ? *bound / second : up_to ? second : *bound;
  return isfinite(*bound);
}

static StHeading
read_heading(StCompiler *compiler, const Axis *axis, guint i)
{
  const char *text = axis->headings->pdata[i];
  StHeading heading = {NAN, FALSE};
  StLength length;

  if (g_str_equal(text, "-"))
    return heading;
  if (g_str_equal(text, "other"))
    return (StHeading){INFINITY, FALSE};
  if (axis->value.type == ST_TYPE_WORD)
    heading.bound = st_compile_word(compiler, axis->nodes->pdata[i], axis->value.domain, text);
  else if (axis->value.type == ST_TYPE_LENGTH && st_length_parse(text, &length))
    heading = (StHeading){st_length_metres(length, 1), length.unit >= ST_UNIT_MILLIMETRE};
  else if (!parse_bound(text, axis->up_to, &heading.bound) ||
           (axis->value.type == ST_TYPE_LENGTH && heading.bound != 0))
    ST_BLAME(compiler, axis->nodes->pdata[i],
             axis->value.type == ST_TYPE_LENGTH
                 ? _("The heading “%s” cannot be compared with %s. Write a length, such as 20cm.")
                 : _("The heading “%s” cannot be compared with %s. Write 4, 2-5 or 3:1."),
             text, axis->expression);
  return heading;
}

static StRef
compile_place(StCompiler *compiler, const StStatement *lookup, const Axis *axis, gboolean is_rows)
{
  if (!axis->expression) {
    if (axis->headings->len > 1)
      ST_BLAME(compiler, lookup, _("The table “%s” needs “%s”, to say which one is read."),
               lookup->subject, axis->attribute);
    return ST_ZERO;
  }

  StAxis *bounds = keep(compiler, sizeof *bounds + axis->headings->len * sizeof(StHeading));
  StRef scale = ST_ONE;

  bounds->kind = axis->value.type == ST_TYPE_WORD ? ST_AXIS_WORDS
                 : axis->up_to                    ? ST_AXIS_UP_TO
                                                  : ST_AXIS_FROM;
  bounds->stops_at_edge = is_rows;
  bounds->hair = axis->value.type == ST_TYPE_LENGTH ? ST_LENGTH_HAIR : ST_HAIR;
  for (; bounds->n < axis->headings->len; bounds->n++) {
    bounds->headings[bounds->n] = read_heading(compiler, axis, bounds->n);
    if (bounds->headings[bounds->n].scaled)
      scale = st_compile_length(compiler, (StLength){1, ST_UNIT_CENTIMETRE}).ref;
  }
  return st_graph_add(compiler->graph,
                      (StTerm){ST_OP_AXIS, .a = axis->value.ref, .b = scale, .data = bounds});
}

/* A table's cells, row by row. */
typedef struct {
  double *amounts, *codes; /* a code is an index into `results`, plus 1 */
  GPtrArray *results;
} Cells;

static void
blame_code(StCompiler *compiler, const StRuleTable *table, const StTableRow *row, const char *code)
{
  StSpelling spelling = {.typed = code};

  ST_EACH(const StStatement, result, table, st_result_element)
    if (strlen(code) > 2)
      st_spelling_offer(&spelling, result->code);

  g_autofree char *hint = st_spelling_dup_hint(&spelling, _("Give the table a <result> for it."));

  ST_BLAME(compiler, row, _("Nothing says what the code “%s” does. %s"), code, hint);
}

static void
read_row(StCompiler *compiler, const StStatement *lookup, const StTableRow *row, guint width,
         const Cells *cells)
{
  const StRuleTable *table = (const StRuleTable *)row->node.parent;
  g_auto(GStrv) words = st_table_dup_words(row->cells);
  guint n = g_strv_length(words), index;

  if (n != width)
    ST_BLAME(compiler, row,
             ngettext("This row has %u cell, but the table needs %u. Give it one for each column.",
                      "This row has %u cells, but the table needs %u. Give it one for each column.",
                      n),
             n, width);
  compiler->program->budget -= (int)(n * (1 + st_node_count(table, &st_result_element) / 16));
  for (guint i = 0; i < MIN(n, width); i++) {
    StTableCell cell = st_table_read_cell(table, lookup, words[i]);

    if (!cell.known)
      blame_code(compiler, table, row, words[i]);
    if (cell.result && !g_ptr_array_find(cells->results, cell.result, &index)) {
      index = cells->results->len;
      g_ptr_array_add(cells->results, (gpointer)cell.result);
    }
    cells->amounts[i] = cell.amount;
    cells->codes[i] = cell.result ? index + 1 : 0;
  }
}

static void
compile_results(StCompiler *compiler, const StStatement *lookup, const StLine *line, StRef code,
                GPtrArray *results)
{
  StScope *scope = compiler->scope;
  StRef running = scope->running;

  for (guint i = 0; i < results->len; i++) {
    scope->running = ST_OP(compiler, AND, line->applies,
                           ST_OP(compiler, EQUAL, code, ST_CONSTANT(compiler, i + 1)));
    st_compile_assign(compiler, lookup, g_intern_static_string("amount"), ST_ONE,
                      ST_NUMBER(line->value));
    st_compile_lines(compiler, results->pdata[i]);
  }
  scope->running = ST_OP(compiler, AND, running, ST_NOT(compiler, scope->stopped));
}

static void
compile_cell(StCompiler *compiler, const StStatement *lookup, StLine line, guint width,
             guint height)
{
  g_autoptr(GPtrArray) results = g_ptr_array_new();
  double *amounts = keep(compiler, sizeof(double) * width * height);
  double *codes = keep(compiler, sizeof(double) * width * height);
  StTerm cell = {ST_OP_CELL, .a = line.row, .b = line.column, .number = width, .data = amounts};
  gsize start = 0;

  ST_EACH(const StTableRow, row, line.table, st_table_row_element) {
    if (compiler->program->budget >= 0)
      read_row(compiler, lookup, row, width, &(Cells){amounts + start, codes + start, results});
    start += width;
  }
  line.value = st_graph_add(compiler->graph, cell);
  g_array_append_val(compiler->routine->lines, line);
  if (lookup->id)
    st_compile_assign(compiler, lookup, lookup->id, line.applies, ST_NUMBER(line.value));
  cell.data = codes;
  compile_results(compiler, lookup, &line, st_graph_add(compiler->graph, cell), results);
}

/* Shifts stop at the table's edges, but bring nothing onto it. */
static StRef
shifted(StCompiler *compiler, StRef column, StRef shift, guint width)
{
  StRef moved = ST_OP(compiler, FLOOR, ST_OP(compiler, ADD, column, shift), ST_ZERO);

  if (shift == ST_ZERO)
    return column;
  moved =
      ST_OP(compiler, MIN, ST_OP(compiler, MAX, moved, ST_ZERO), ST_CONSTANT(compiler, width - 1));
  return ST_IF(compiler, ST_OP(compiler, LESS, column, ST_ZERO), column, moved);
}

static void
compile_table(StCompiler *compiler, const StStatement *lookup, const StRuleTable *table, Axis *rows,
              Axis *columns)
{
  StLine line = {lookup, st_compile_applies(compiler, lookup), .table = table};
  StOperand shift = ST_NUMBER(ST_ZERO);
  guint width = MAX(columns->headings->len, 1);

  for (Axis *axis = rows; axis; axis = axis == rows ? columns : NULL)
    if (axis->expression)
      axis->value =
          st_compile_expression(compiler, lookup, axis->attribute, axis->expression, NULL);
  st_compile_modifiers(compiler, lookup, line.applies, &shift, &columns->value.ref);
  line.row = compile_place(compiler, lookup, rows, TRUE);
  line.column_value = columns->value.ref;
  line.shift = shift.ref;
  line.column =
      shifted(compiler, compile_place(compiler, lookup, columns, FALSE), shift.ref, width);
  compile_cell(compiler, lookup, line, width, rows->headings->len);
}

void
st_compile_lookup(StCompiler *compiler, const StStatement *lookup)
{
  const StRuleTable *table = g_hash_table_lookup(compiler->program->tables, lookup->subject);

  if (!table) {
    g_autofree char *hint = st_program_dup_hint(compiler->program, &st_table_element,
                                                lookup->subject, _("Add it to the rules."));

    ST_BLAME(compiler, lookup, _("These rules have no <%s> “%s”. %s"), "table", lookup->subject,
             hint);
    st_compile_assign(compiler, lookup, lookup->id, ST_ONE, ST_NUMBER(ST_ZERO));
    return;
  }

  g_auto(GStrv) words = st_table_dup_words(table->columns);
  g_autoptr(GPtrArray) tops = g_ptr_array_new(), top_nodes = g_ptr_array_new();
  g_autoptr(GPtrArray) sides = g_ptr_array_new(), side_nodes = g_ptr_array_new();

  for (char **word = words; *word; word++) {
    g_ptr_array_add(tops, *word);
    g_ptr_array_add(top_nodes, (gpointer)table);
  }
  ST_EACH(const StTableRow, row, table, st_table_row_element) {
    g_ptr_array_add(sides, row->heading ? row->heading : (char *)"other");
    g_ptr_array_add(side_nodes, (gpointer)row);
  }
  compiler->program->budget -= (int)tops->len;
  if (sides->len == 0 || (double)sides->len * MAX(tops->len, 1) > ST_MAX_TABLE_CELLS)
    ST_BLAME(compiler, table, _("A table needs at least one <row>, and at most %d cells."),
             ST_MAX_TABLE_CELLS);
  else
    compile_table(compiler, lookup, table,
                  &(Axis){"row", lookup->row, table->rows_up_to, sides, side_nodes, {0}},
                  &(Axis){"column", lookup->column, table->columns_up_to, tops, top_nodes, {0}});
}
