#include "io/xml-errors.h"

#include "base/text.h"

#include <glib/gi18n.h>

gboolean
st_xml_error_is_local(const xmlError *error)
{
  return error->code == XML_ERR_ENTITYREF_SEMICOL_MISSING ||
         error->code == XML_ERR_UNDECLARED_ENTITY ||
         (error->code == XML_ERR_NAME_REQUIRED && g_strstr_len(error->message, -1, "EntityRef"));
}

static gboolean
starts_with_one_of(const char *text, const char *characters)
{
  gunichar first = g_utf8_get_char_validated(text, -1);

  return first != 0 && g_unichar_validate(first) && g_utf8_strchr(characters, -1, first);
}

/* A value that a curly quote closes runs on, so the parser stumbles further along the tag. */
static gboolean
follows_lone_curly_quote(const xmlParserInput *input)
{
  guint count = 0;

  for (const xmlChar *p = input->cur; p > input->base && p[-1] != '<'; p--)
    count += starts_with_one_of((const char *)p - 1, "“”„«»");
  return count % 2 == 1;
}

/* What word processors and web pages put in place of the plain characters. */
static const char *
advice_on_lookalikes(const xmlError *error, const xmlParserInput *input)
{
  const char *rest = (const char *)input->cur;
  gboolean overran =
      error->code == XML_ERR_LT_IN_ATTRIBUTE || error->code == XML_ERR_SPACE_REQUIRED;

  if (starts_with_one_of(rest, "“”„‘’«»") || (overran && follows_lone_curly_quote(input)))
    return _("Replace the curly quotes with straight ones: \".");
  if (starts_with_one_of(rest, ST_ODD_SPACES))
    return _("There is a no-break or invisible space here. Replace it with a plain one.");
  if (*rest == '!' && starts_with_one_of(rest + 1, "–—"))
    return _("Write a comment with plain hyphens: <!-- like this -->.");
  return NULL;
}

static const char *
advice_for(const xmlError *error, const xmlParserInput *input)
{
  const char *advice = input && input->cur ? advice_on_lookalikes(error, input) : NULL;

  if (st_xml_error_is_local(error))
    return _("Write a bare & as &amp;, and other characters as themselves.");
  if (advice)
    return advice;
  switch (error->code) {
  case XML_ERR_ATTRIBUTE_NOT_STARTED:
    return _("Put the attribute’s value in straight quotes: \".");
  case XML_ERR_LT_IN_ATTRIBUTE:
    return _("Close the attribute before this with a straight quote, or write < as &lt;.");
  case XML_ERR_TAG_NAME_MISMATCH:
    return _("Close each element before its parent, with an end tag or with />.");
  case XML_ERR_TAG_NOT_FINISHED:
    return _("The file ends too soon: add the missing end tags.");
  case XML_ERR_INVALID_CHAR:
  case XML_ERR_INVALID_ENCODING:
  case XML_ERR_UNSUPPORTED_ENCODING:
    return _("Save the file as UTF-8, or name its encoding in the first line, and remove any "
             "control characters.");
  case XML_ERR_DOCUMENT_EMPTY:
    return _("A Sandtable file is XML that starts with <scenario>, <rules> or <game>.");
  case XML_ERR_DOCUMENT_END:
    return _("Move this inside the root element, or remove it.");
  case XML_ERR_RESERVED_XML_NAME:
    return _("Remove everything before <?xml, blank lines too.");
  case XML_ERR_ATTRIBUTE_REDEFINED:
    return _("Remove one of the two.");
  case XML_NS_ERR_UNDEFINED_NAMESPACE:
    return _("Remove the prefix or, for xsi, add "
             "xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\".");
  case XML_ERR_COMMENT_NOT_FINISHED:
    return _("Close the last comment with -->.");
  case XML_ERR_HYPHEN_IN_COMMENT:
    return _("A comment may not hold two hyphens in a row.");
  default:
    return _("Check the brackets, quotes and spaces here. In text, write < as &lt;.");
  }
}

char *
st_xml_error_dup_message(const xmlError *error, const xmlParserInput *input)
{
  g_autofree char *cause =
      g_strstrip(g_strdelimit(st_text_dup_clean(error->message ? error->message : ""), "\n", ' '));

  if (error->domain == XML_FROM_SCHEMASV)
    return g_strdup_printf(_("This breaks the schema: %s"), cause);
  return g_strdup_printf(_("This is not well-formed XML (%s). %s"), cause,
                         advice_for(error, input));
}

/* From the first bytes, of any width. */
static char *
dup_declared_encoding(const char *head, gsize length)
{
  g_autoptr(GString) ascii = g_string_new(NULL);
  char name[41];

  for (gsize i = 0; i < length && head[i] != '>'; i++)
    if (g_ascii_isgraph(head[i]))
      g_string_append_c(ascii, g_ascii_toupper(head[i]));

  const char *word = g_str_has_prefix(ascii->str, "<?XML") ? strstr(ascii->str, "ENCODING=") : NULL;

  return word && sscanf(word, "ENCODING=%*1[\"']%40[-A-Z0-9_.]", name) == 1 ? g_strdup(name) : NULL;
}

/* In Latin-1, a letter such as É or ß before punctuation happens to be UTF-8 too, of a character
 * that is rare in any text. */
static gboolean
is_plainly_utf8(const char *bytes, gsize length)
{
  if (!g_utf8_validate_len(bytes, length, NULL))
    return FALSE;
  for (const char *p = bytes; p < bytes + length; p = g_utf8_next_char(p)) {
    gunichar c = g_utf8_get_char(p);

    if (c >= 0x80 && !(c >= 0x180 && c < 0x380) && !(c >= 0x480 && c < 0x800))
      return TRUE;
  }
  return FALSE;
}

static const char *
find_rival_encoding(const char *declared, const char *bytes, gsize length)
{
  gboolean is_wide = g_str_has_prefix(declared, "UTF") || strstr(declared, "UCS");

  if (memchr(bytes, '\0', MIN(length, 4)))
    return is_wide ? NULL : "UTF-16";
  if (is_wide || is_plainly_utf8(bytes, length))
    return "UTF-8";
  /* Windows has dashes and curly quotes where ISO has control characters. */
  for (gsize i = 0; i < length; i++)
    if (((guchar)bytes[i] & 0xE0) == 0x80)
      return strstr(declared, "8859") || strstr(declared, "LATIN") ? "Windows-125x" : NULL;
  return NULL;
}

char *
st_xml_dup_mislabelling(GInputStream *stream, gsize size)
{
  char head[512];
  gsize length = 0, more = 0;

  g_input_stream_read_all(stream, head, MIN(size, sizeof head), &length, NULL, NULL);
  if (length >= 4 && (memcmp(head, "\xFF\xFE\0\0", 4) == 0 || memcmp(head, "\0\0\xFE\xFF", 4) == 0))
    return g_strdup(_("This file is in UTF-32. Save it as UTF-8."));

  g_autofree char *declared = dup_declared_encoding(head, length);

  if (!declared || g_str_equal(declared, "UTF-8") || g_str_equal(declared, "UTF8"))
    return NULL;

  g_autofree char *bytes = memcpy(g_malloc(size), head, length);

  g_input_stream_read_all(stream, bytes + length, size - length, &more, NULL, NULL);

  const char *rival = find_rival_encoding(declared, bytes, length + more);

  return rival ? g_strdup_printf(_("The first line says that this file is in %s, but it is in %s. "
                                   "Save it as UTF-8, and write encoding=\"UTF-8\" there."),
                                 declared, rival)
               : NULL;
}
