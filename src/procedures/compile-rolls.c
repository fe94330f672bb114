/* <roll> and <again>. */
#include "procedures/compiler.h"

#include "base/limits.h"

#include <string.h>

/* D6, or D(quality) for a die whose size varies. */
static gboolean
is_at_die(StReader *reader)
{
  return !st_reader_is_done(reader) && g_ascii_toupper(*reader->at) == 'D' &&
         (g_ascii_isdigit(reader->at[1]) || reader->at[1] == '(');
}

static gboolean
is_outside(const StCompiler *compiler, StRef ref, int least, int most)
{
  const StTerm *term = st_graph_term(compiler->graph, ref);

  return term->op == ST_OP_CONSTANT && (term->number < least || term->number > most);
}

static StRef
read_faces(StReader *reader)
{
  const char *at = reader->at++;
  StRef faces;

  if (st_reader_take(reader, "(")) {
    faces = st_read_number(reader);
    if (!st_reader_take(reader, ")"))
      st_reader_fail(reader, reader->at, "%s", _("A bracket is still open. Close it with “)”."));
  } else {
    char *end;

    faces = ST_CONSTANT(reader->compiler, (double)g_ascii_strtoull(reader->at, &end, 10));
    reader->at = end;
  }
  if (is_outside(reader->compiler, faces, 2, ST_MAX_DIE))
    st_reader_fail(reader, at, _("A die has 2 to %d faces."), ST_MAX_DIE);
  return faces;
}

static void
read_dice(StCompiler *compiler, StThrow *throw)
{
  StReader reader = st_reader(compiler, throw->statement, "dice", throw->statement->dice);

  throw->n = is_at_die(&reader) ? ST_ONE : st_read_number(&reader);
  if (is_outside(compiler, throw->n, 0, ST_MAX_POOL))
    st_reader_fail(&reader, reader.text, _("A roll has at most %d dice."), ST_MAX_POOL);
  if (is_at_die(&reader))
    throw->faces = read_faces(&reader);
  else
    st_reader_fail(&reader, reader.at, "%s",
                   _("The kind of die is missing. Write it last, as in 2D6 or firepower D10."));
  if (!st_reader_is_done(&reader) && (strchr("+-", *reader.at) || g_str_has_prefix(reader.at, "−")))
    throw->bonus = st_read_number(&reader);
  st_reader_finish(&reader);
}

static void
read_keep(StCompiler *compiler, StThrow *throw)
{
  StReader reader = st_reader(compiler, throw->statement, "keep", throw->statement->keep);

  throw->keeps = TRUE;
  throw->keeps_lowest = st_reader_take(&reader, "lowest");
  if (!throw->keeps_lowest && !st_reader_take(&reader, "highest"))
    st_reader_fail(&reader, reader.at, "%s", _("Say which to keep, as in highest 2 or lowest 1."));
  throw->keep = st_reader_is_done(&reader) ? ST_ONE : st_read_number(&reader);
  st_reader_finish(&reader);
}

/* "2 4 6". A lone face is seldom what `needs` means, unless it is the best. */
static void
read_listed_faces(StReader *reader, StThrow *throw, StFaceRule rule)
{
  const StTerm *die = st_graph_term(reader->compiler->graph, throw->faces);
  int most = die->op == ST_OP_CONSTANT ? (int)die->number : ST_MAX_DIE;
  StInts faces = {0};

  while (!st_reader_is_done(reader)) {
    char *end;
    guint64 face = g_ascii_strtoull(reader->at, &end, 10);

    st_ints_append(&faces, (int)MIN(face, ST_MAX_DIE + 1));
    if (face < 1 || face > (guint64)MIN(most, ST_MAX_LISTED_FACE))
      st_reader_fail(reader, reader->at, _("List faces from 1 to %d, or write a bound such as 4+."),
                     MIN(most, ST_MAX_LISTED_FACE));
    else
      reader->at = end;
  }
  if (rule == ST_NEEDS && faces.n == 1 && faces.items[0] != most && faces.items[0] != 1)
    st_reader_fail(reader, reader->text, _("Write %d+ for that or more, or %d- for that or less."),
                   faces.items[0], faces.items[0]);
  throw->kinds[rule] = ST_FACES_LISTED;
  throw->operands[rule] = ST_CONSTANT(reader->compiler, st_faces_value(faces));
  g_free(faces.items);
}

static void
read_face_rule(StCompiler *compiler, StThrow *throw, StFaceRule rule, const char *attribute)
{
  const char *text =
      *(char **)st_node_slot(throw->statement, st_element_field(&st_roll_statement, attribute));

  if (!text)
    return;

  StReader reader = st_reader(compiler, throw->statement, attribute, text);
  gboolean counts = throw->statement->needs != NULL;

  reader.ends_in_sign = TRUE;
  if (!counts && (rule == ST_FAILS_ON || rule == ST_SUCCEEDS_ON || strstr(text, "failures"))) {
    st_reader_fail(&reader, text, "%s", _("No die succeeds or fails until the roll has “needs”."));
  } else if (rule >= ST_REROLL && st_reader_take(&reader, "failures")) {
    throw->kinds[rule] = ST_FACES_FAILING;
  } else if (!st_reader_is_done(&reader) && text[strspn(text, "0123456789 ")] == '\0') {
    read_listed_faces(&reader, throw, rule);
  } else {
    StOperand bound = st_read_sum(&reader);

    throw->operands[rule] = bound.ref;
    throw->kinds[rule] = bound.type == ST_TYPE_FACES    ? ST_FACES_LISTED
                         : st_reader_take(&reader, "+") ? ST_FACES_AT_LEAST
                                                        : ST_FACES_AT_MOST;
    if (bound.type != ST_TYPE_FACES)
      st_reader_match(&reader, text, bound, ST_NUMBER(ST_ONE));
    if (throw->kinds[rule] == ST_FACES_AT_MOST && !st_reader_take(&reader, "-") &&
        !st_reader_take(&reader, "−"))
      st_reader_fail(&reader, reader.at, "%s",
                     _("End it with + for that or more, or with - for that or less."));
  }
  st_reader_finish(&reader);
}

static void
assign_count(StCompiler *compiler, const StThrow *throw, StRef applies, StRef *value)
{
  StRef per_die = ST_CONSTANT(compiler, ST_PER_COUNTED);
  StRef counted = ST_OP(compiler, FLOOR, ST_OP(compiler, DIVIDE, *value, per_die), ST_ZERO);
  g_autofree char *id = g_strconcat(throw->statement->id, ".count", NULL);

  st_compile_assign(compiler, throw->statement, g_intern_string(id), applies, ST_NUMBER(counted));
  *value = ST_OP(compiler, SUBTRACT, *value, ST_OP(compiler, MULTIPLY, counted, per_die));
}

void
st_compile_roll(StCompiler *compiler, const StStatement *roll)
{
  static const char *const attributes[] = {"needs",  "fails-on", "succeeds-on",
                                           "reroll", "explode",  "count"};
  GArray *throws = compiler->routine->throws;
  StThrow throw = {roll, st_scope_who(compiler->scope, roll->who), .result = ST_ZERO};
  StRef applies = st_compile_applies(compiler, roll);

  read_dice(compiler, &throw);
  if (roll->keep)
    read_keep(compiler, &throw);
  for (StFaceRule rule = 0; rule < ST_N_FACE_RULES; rule++)
    read_face_rule(compiler, &throw, rule, attributes[rule]);

  StOperand bonus = ST_NUMBER(throw.bonus);

  st_compile_modifiers(compiler, roll, applies, &bonus, &throw.n);
  throw.n = ST_IF(compiler, applies, throw.n, ST_ZERO);
  throw.bonus = roll->needs ? bonus.ref : ST_ZERO;
  if (throws->len == ST_MAX_ROLLS) {
    ST_BLAME(compiler, compiler->routine->source,
             _("With all that it calls, this passes the limit of %d rolls."), ST_MAX_ROLLS);
  } else if (applies != ST_ZERO) {
    throw.result = st_graph_add(compiler->graph, (StTerm){ST_OP_ROLL, .stage = throws->len + 1});
    if (throw.result != ST_ZERO)
      g_array_append_val(throws, throw);
  }

  StRef value = throw.result;

  if (roll->count)
    assign_count(compiler, &throw, applies, &value);
  if (!roll->needs)
    value = ST_OP(compiler, ADD, value, bonus.ref);
  st_compile_line(compiler, roll, throw.result != ST_ZERO ? applies : ST_ZERO, ST_NUMBER(value))
      ->roll = throws->len - 1;
  st_compile_assign(compiler, roll, roll->id, applies, ST_NUMBER(value));
}

void
st_compile_again(StCompiler *compiler, const StStatement *again)
{
  GArray *throws = compiler->routine->throws;
  StRef applies = st_compile_applies(compiler, again);
  const StNode *from = again->node.previous;
  guint first = MAX(compiler->scope->first_throw, compiler->unrepeated);

  while (from && !ST_IS(from, st_again_statement) &&
         !(ST_IS(from, st_roll_statement) && ((const StStatement *)from)->id == again->subject))
    from = from->previous;
  if (!ST_IS(from, st_roll_statement)) {
    ST_BLAME(compiler, again,
             _("There is no roll “%s” to go back to. It must stand earlier in this procedure, and "
               "after any other <again>."),
             again->subject);
    return;
  }
  for (guint i = compiler->scope->first_throw; applies != ST_ZERO && i < throws->len; i++) {
    const StStatement *roll = g_array_index(throws, StThrow, i).statement;

    if (roll->id != again->subject || roll->node.parent != again->node.parent)
      continue;
    if (i < first)
      ST_BLAME(compiler, again, "%s", _("One <again> cannot repeat another. Remove one of them."));
    else
      g_array_index(throws, StThrow, throws->len - 1).again = applies;
    if (i >= first)
      g_array_index(throws, StThrow, throws->len - 1).again_from = i;
    compiler->unrepeated = throws->len;
    return;
  }
}
