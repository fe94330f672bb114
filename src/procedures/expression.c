/* Reads an expression straight into terms. From loosest to tightest: or, and, not, comparisons,
 * + and −, × and ÷. */
#include "procedures/compiler.h"

#include "base/limits.h"
#include "base/spelling.h"

#include <string.h>

#define DIGITS "0123456789"

static const StOperand nothing = {ST_ZERO, ST_TYPE_NUMBER, NULL};

static StOperand
truth(StRef ref)
{
  return (StOperand){ref, ST_TYPE_TRUTH, NULL};
}

static const char *
here(StReader *reader)
{
  st_reader_is_done(reader);
  return reader->at;
}

static StRef
need_plain(StReader *reader, const char *at, StOperand operand)
{
  st_reader_match(reader, at, operand, ST_NUMBER(ST_ONE));
  return operand.ref;
}

static void
need_closing(StReader *reader)
{
  if (!st_reader_take(reader, ")"))
    st_reader_fail(reader, reader->at, "%s", _("A bracket is still open. Close it with “)”."));
}

static StOperand
read_literal(StReader *reader)
{
  const char *start = reader->at, *end = start + strspn(start, DIGITS);

  if (*end == '.' && g_ascii_isdigit(end[1]))
    end += 1 + strspn(end + 1, DIGITS);

  g_autofree char *digits = g_strndup(start, (gsize)(end - start));
  StLength length = {g_ascii_strtod(digits, NULL), ST_UNIT_METRE};

  reader->at = end;

  /* Before a list, "in" is no inch. */
  StReader ahead = *reader;
  gboolean is_listed = st_reader_take(&ahead, "in") && st_reader_take(&ahead, "(");

  for (; !is_listed && length.unit <= ST_UNIT_FOOT; length.unit++)
    if (st_reader_take(reader, st_length_symbol(length.unit)))
      return st_compile_length(reader->compiler, length);
  return ST_NUMBER(ST_CONSTANT(reader->compiler, length.amount));
}

static StOperand
read_extreme(StReader *reader, StOp op)
{
  StOperand value = st_read_expression(reader);

  st_reader_match(reader, reader->at, value, nothing);
  while (st_reader_take(reader, ",")) {
    const char *at = here(reader);
    StOperand other = st_read_expression(reader);

    value.type = st_reader_match(reader, at, value, other);
    value.ref = st_graph_op(reader->compiler->graph, op, value.ref, other.ref);
  }
  return value;
}

static StOperand
read_choice(StReader *reader)
{
  const char *at = here(reader);
  StOperand parts[3] = {nothing, nothing, nothing};

  for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
    if (i > 0 && !st_reader_take(reader, ","))
      st_reader_fail(reader, reader->at, "%s",
                     _("“if” takes three values, as in if(target.armoured, 1, 2)."));
    parts[i] = st_read_expression(reader);
  }
  if (parts[1].type != parts[2].type)
    parts[1].type = st_reader_match(reader, at, parts[1], parts[2]);
  parts[1].ref =
      ST_IF(reader->compiler, need_plain(reader, at, parts[0]), parts[1].ref, parts[2].ref);
  return parts[1];
}

static StOperand
read_function(StReader *reader, const char *at, const char *name)
{
  const char *const *names = ST_WORDS("min", "max", "if", "floor", "ceil", "round", "abs");
  StCompiler *c = reader->compiler;
  StSpelling spelling = {.typed = name};

  if (!g_strv_contains(names, name)) {
    for (; *names; names++)
      st_spelling_offer(&spelling, *names);

    g_autofree char *hint =
        st_spelling_dup_hint(&spelling, _("There are min, max, if, floor, ceil, round and abs."));

    st_reader_fail(reader, at, _("There is no function “%s”. %s"), name, hint);
    return nothing;
  }
  if (*name == 'm')
    return read_extreme(reader, name[1] == 'i' ? ST_OP_MIN : ST_OP_MAX);
  if (*name == 'i')
    return read_choice(reader);

  StOperand value = st_read_expression(reader);
  StRef negative = ST_OP(c, SUBTRACT, ST_ZERO, value.ref);

  value.type = st_reader_match(reader, at, value, nothing);
  if (*name == 'a')
    value.ref = ST_OP(c, MAX, value.ref, negative);
  else if (*name == 'c')
    value.ref = ST_OP(c, SUBTRACT, ST_ZERO, ST_OP(c, FLOOR, negative, ST_ZERO));
  else
    value.ref =
        ST_OP(c, FLOOR, ST_OP(c, ADD, value.ref, ST_CONSTANT(c, *name == 'r' ? 0.5 : 0)), ST_ZERO);
  return value;
}

static StOperand
read_name(StReader *reader)
{
  const char *at = reader->at;
  g_autofree char *name = g_strndup(at, st_name_length(at));
  StOperand value = nothing;

  reader->at += strlen(name);
  if (st_reader_take(reader, "(")) {
    value = read_function(reader, at, name);
    need_closing(reader);
  } else if (!st_compile_name(reader->compiler, name, &value)) {
    g_autofree char *hint = st_compiler_dup_name_hint(reader->compiler, name);

    st_reader_fail(reader, at, _("Nothing is called “%s”. %s"), name, hint);
  }
  return value;
}

static gboolean
take_minus(StReader *reader)
{
  return st_reader_take(reader, "-") || st_reader_take(reader, "−");
}

static StOperand
read_value(StReader *reader)
{
  const char *at = here(reader);
  StOperand value = nothing;

  if (++reader->depth > ST_MAX_NESTING) {
    st_reader_fail(reader, at, "%s", _("This is nested too deeply. Name its parts with <number>."));
  } else if (take_minus(reader)) {
    value = read_value(reader);
    value.type = st_reader_match(reader, at, value, nothing);
    value.ref = ST_OP(reader->compiler, SUBTRACT, ST_ZERO, value.ref);
  } else if (st_reader_take(reader, "+")) {
    value = read_value(reader);
  } else if (st_reader_take(reader, "(")) {
    value = st_read_expression(reader);
    need_closing(reader);
  } else if (g_ascii_isdigit(*at)) {
    value = read_literal(reader);
  } else if (st_name_length(at) > 0) {
    value = read_name(reader);
  } else {
    st_reader_fail(reader, at, "%s",
                   _("A value is missing. Write a number or the name of a fact."));
  }
  reader->depth--;
  return value;
}

static StOperand
read_product(StReader *reader)
{
  StOperand value = read_value(reader);

  for (;;) {
    const char *at = here(reader);
    gboolean times = st_reader_take(reader, "*") || st_reader_take(reader, "×");

    if (!times && !st_reader_take(reader, "/") && !st_reader_take(reader, "÷"))
      return value;

    StOperand other = read_value(reader);
    int lengths =
        (st_reader_match(reader, at, value, nothing) == ST_TYPE_LENGTH) +
        (st_reader_match(reader, at, other, nothing) == ST_TYPE_LENGTH) * (times ? 1 : -1);

    if (lengths != 0 && lengths != 1)
      st_reader_fail(reader, at, "%s",
                     _("This gives neither a number nor a length. Divide each length by another "
                       "first, as in range / 10cm."));
    value.type = lengths == 1 ? ST_TYPE_LENGTH : ST_TYPE_NUMBER;
    value.ref = st_graph_op(reader->compiler->graph, times ? ST_OP_MULTIPLY : ST_OP_DIVIDE,
                            value.ref, other.ref);
  }
}

StOperand
st_read_sum(StReader *reader)
{
  StOperand value = read_product(reader);

  for (;;) {
    const char *at = here(reader);
    gboolean plus = st_reader_take(reader, "+");

    if (!plus && !take_minus(reader))
      return value;
    if (reader->ends_in_sign && st_reader_is_done(reader)) {
      reader->at = at;
      return value;
    }

    StOperand other = read_product(reader);

    value.type = st_reader_match(reader, at, value, other);
    value.ref = st_graph_op(reader->compiler->graph, plus ? ST_OP_ADD : ST_OP_SUBTRACT, value.ref,
                            other.ref);
  }
}

StRef
st_read_number(StReader *reader)
{
  const char *at = here(reader);

  return need_plain(reader, at, st_read_sum(reader));
}

double
st_compile_word(StCompiler *compiler, gconstpointer node, const StElement *domain, const char *word)
{
  StProgram *program = compiler->program;

  /* A side's copy of the rules lacks the designer's types that the side has not met. */
  if (domain && !st_node_find(program->rules->tree, domain, g_intern_string(word))) {
    g_autofree char *hint =
        st_program_dup_hint(program, domain, word, _("Nothing will ever match it."));

    st_program_report(program, node, ST_WARNING, _("These rules have no <%s> “%s”. %s"),
                      domain->name, word, hint);
  }
  return st_word_value(word);
}

/* What a type, terrain or nation is compared with: an id, or another such fact. */
static StRef
read_word(StReader *reader, StOperand like)
{
  const char *at = here(reader);
  g_autofree char *word = g_strndup(at, strcspn(at, " \t\n(),"));
  StOperand value = nothing;

  reader->at += strlen(word);
  if (!*word)
    st_reader_fail(reader, at, "%s",
                   _("A value is missing. Write a number or the name of a fact."));
  else if (!strchr(word, '.') || !st_compile_name(reader->compiler, word, &value) ||
           value.type != ST_TYPE_WORD)
    value.ref = ST_CONSTANT(reader->compiler,
                            st_compile_word(reader->compiler, reader->node, like.domain, word));
  return value.ref;
}

static StRef
compare(StReader *reader, StOp op, StOperand a, gboolean reversed)
{
  const char *at = here(reader);
  StTerm term = {.op = op, .number = ST_HAIR};
  StOperand b = a;

  if (op == ST_OP_EQUAL && a.type == ST_TYPE_WORD) {
    b.ref = read_word(reader, a);
  } else {
    b = st_read_sum(reader);
    if (st_reader_match(reader, at, a, b) == ST_TYPE_LENGTH)
      term.number = ST_LENGTH_HAIR;
  }
  term.a = reversed ? b.ref : a.ref;
  term.b = reversed ? a.ref : b.ref;
  return st_graph_add(reader->compiler->graph, term);
}

static StRef
read_list(StReader *reader, StOperand value)
{
  StRef any = ST_ZERO;

  if (!st_reader_take(reader, "("))
    st_reader_fail(reader, reader->at, "%s", _("“in” takes a list in brackets, as in (2, 4, 6)."));
  do
    any = ST_OP(reader->compiler, OR, any, compare(reader, ST_OP_EQUAL, value, FALSE));
  while (st_reader_take(reader, ","));
  need_closing(reader);
  return any;
}

static StOperand
read_comparison(StReader *reader)
{
  static const struct {
    const char *spellings[4];
    StOp op;
    gboolean reversed, negated;
  } signs[] = {
      {{"<=", "≤", "at most"}, ST_OP_LESS, TRUE, TRUE},
      {{">=", "≥", "at least"}, ST_OP_LESS, FALSE, TRUE},
      {{"!=", "≠", "is not "}, ST_OP_EQUAL, FALSE, TRUE},
      {{"<", "under"}, ST_OP_LESS, FALSE, FALSE},
      {{">", "over"}, ST_OP_LESS, TRUE, FALSE},
      {{"==", "=", "is"}, ST_OP_EQUAL, FALSE, FALSE},
  };
  StOperand value = st_read_sum(reader);

  for (guint i = 0; i < G_N_ELEMENTS(signs); i++) {
    for (const char *const *sign = signs[i].spellings; *sign; sign++) {
      if (!st_reader_take(reader, *sign))
        continue;

      StRef holds = compare(reader, signs[i].op, value, signs[i].reversed);

      return truth(signs[i].negated ? ST_NOT(reader->compiler, holds) : holds);
    }
  }
  return st_reader_take(reader, "in") ? truth(read_list(reader, value)) : value;
}

static StOperand
read_negation(StReader *reader)
{
  guint n = 0;

  while (st_reader_take(reader, "not"))
    n++;

  const char *at = here(reader);
  StOperand value = read_comparison(reader);

  while (n-- > 0)
    value = truth(ST_NOT(reader->compiler, need_plain(reader, at, value)));
  return value;
}

static StOperand
read_joined(StReader *reader, StOp op)
{
  const char *at = here(reader);
  StOperand value = op == ST_OP_OR ? read_joined(reader, ST_OP_AND) : read_negation(reader);

  while (st_reader_take(reader, op == ST_OP_OR ? "or" : "and")) {
    StRef first = need_plain(reader, at, value);

    at = here(reader);
    value = op == ST_OP_OR ? read_joined(reader, ST_OP_AND) : read_negation(reader);
    value = truth(st_graph_op(reader->compiler->graph, op, first, need_plain(reader, at, value)));
  }
  return value;
}

StOperand
st_read_expression(StReader *reader)
{
  return read_joined(reader, ST_OP_OR);
}

StOperand
st_compile_expression(StCompiler *compiler, gconstpointer node, const char *attribute,
                      const char *text, const StOperand *like)
{
  StReader reader = st_reader(compiler, node, attribute, text);
  StOperand value = st_read_expression(&reader);

  st_reader_finish(&reader);
  if (like)
    st_reader_match(&reader, text, value, *like);
  return reader.failed ? nothing : value;
}

StRef
st_compile_condition(StCompiler *compiler, gconstpointer node, const char *attribute,
                     const char *text)
{
  return text ? st_graph_truth(
                    compiler->graph,
                    st_compile_expression(compiler, node, attribute, text, &ST_NUMBER(ST_ONE)).ref)
              : ST_ONE;
}
