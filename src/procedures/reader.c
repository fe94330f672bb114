/* The words and signs of an expression, and its mistakes. */
#include "procedures/compiler.h"

#include "base/limits.h"
#include "base/spelling.h"

#include <string.h>

StReader
st_reader(StCompiler *compiler, gconstpointer node, const char *attribute, const char *text)
{
  StReader reader = {compiler, node, attribute, text, text, .failed = FALSE};

  compiler->program->budget -= (int)strnlen(text, ST_MAX_EXPRESSION_BYTES) / 16;
  if (strlen(text) > ST_MAX_EXPRESSION_BYTES) {
    ST_BLAME(compiler, node, _("“%s” passes the limit of %d bytes. Name its parts with <number>."),
             attribute, ST_MAX_EXPRESSION_BYTES);
    reader.failed = TRUE;
    reader.at = "";
  }
  return reader;
}

void
st_reader_fail(StReader *reader, const char *at, const char *format, ...)
{
  va_list args;

  if (reader->failed)
    return;
  va_start(args, format);
  g_autofree char *message = g_strdup_vprintf(format, args);
  va_end(args);

  /* Translators: an attribute, its text, a place in that text counted from 1, and the mistake. */
  ST_BLAME(reader->compiler, reader->node, _("In %s=\"%s\", column %ld: %s"), reader->attribute,
           reader->text, g_utf8_pointer_to_offset(reader->text, at) + 1, message);
  reader->failed = TRUE;
  reader->at = "";
}

gboolean
st_reader_is_done(StReader *reader)
{
  while (g_ascii_isspace(*reader->at))
    reader->at++;
  return *reader->at == '\0';
}

static gboolean
starts_word(const char *at)
{
  return g_unichar_isalpha(g_utf8_get_char(at)) || *at == '_';
}

/* A hyphen belongs to a name only before a letter, so hits-1 is a difference. */
gsize
st_name_length(const char *start)
{
  const char *at = start;

  if (!starts_word(at))
    return 0;
  while (starts_word(at) || g_ascii_isdigit(*at) ||
         ((*at == '-' || *at == '.') && starts_word(at + 1)))
    at = g_utf8_next_char(at);
  return (gsize)(at - start);
}

gboolean
st_reader_take(StReader *reader, const char *token)
{
  gsize length = strlen(token);

  if (st_reader_is_done(reader) || strncmp(reader->at, token, length) != 0 ||
      (g_ascii_isalpha(*token) && st_name_length(reader->at) != strcspn(token, " ")))
    return FALSE;
  reader->at += length;
  return TRUE;
}

void
st_reader_finish(StReader *reader)
{
  static const struct {
    const char *typed, *meant;
  } slips[] = {{"&", "and"}, {"|", "or"}, {"AND", "and"}, {"OR", "or"}, {"x", "*"}, {":", "/"}};

  if (st_reader_is_done(reader))
    return;

  gsize length = st_name_length(reader->at);
  g_autofree char *rest =
      length > 0 ? g_strndup(reader->at, length) : g_utf8_substring(reader->at, 0, 1);
  StSpelling spelling = {.typed = rest};

  for (const char *const *word = ST_WORDS("and", "or", "is", "over", "under"); *word; word++)
    if (length > 1)
      st_spelling_offer(&spelling, *word);
  for (guint i = 0; i < G_N_ELEMENTS(slips); i++)
    if (g_str_equal(rest, slips[i].typed))
      spelling.best = slips[i].meant;

  g_autofree char *hint = st_spelling_dup_hint(
      &spelling, _("Join values with + - * /, compare them with = < >, or use “and” and “or”."));

  st_reader_fail(reader, reader->at, _("“%s” does not fit here. %s"), rest, hint);
}

static gboolean
is_amount(StOperand operand)
{
  return operand.type <= ST_TYPE_LENGTH;
}

StFactType
st_reader_match(StReader *reader, const char *at, StOperand a, StOperand b)
{
  gboolean lengths = a.type == ST_TYPE_LENGTH || b.type == ST_TYPE_LENGTH;
  StOperand other = a.type == ST_TYPE_LENGTH ? b : a;

  if (!is_amount(a) || !is_amount(b))
    st_reader_fail(reader, at, "%s",
                   _("This needs a number. A type or terrain can only be compared with “=”."));
  else if (lengths && other.type != ST_TYPE_LENGTH && other.ref != ST_ZERO)
    st_reader_fail(reader, at, "%s",
                   _("This mixes a length and a plain number. Give the number a unit, as in 20cm, "
                     "or divide the length by another."));
  return lengths ? ST_TYPE_LENGTH : ST_TYPE_NUMBER;
}
