#include "io/xml-encoding.h"

#include "base/encoding.h"

#include <string.h>

static const char *const western_names[] = {"iso88591", "latin1", "windows1252",
                                            "cp1252",   "ansi",   NULL};

/* Only its letters and digits, in lower case; "" if there is none. */
static char *
dup_declared(const char *start, gsize length)
{
  const char *end = g_strstr_len(start, (gssize)length, "?>");
  const char *word = end && strncmp(start, "<?xml ", MIN(length, 5)) == 0
                         ? g_strstr_len(start, end - start, "encoding")
                         : NULL;
  GString *name = g_string_new(NULL);
  guint quotes = 0;

  for (const char *p = word; p && p < end && quotes < 2; p++) {
    quotes += *p == '"' || *p == '\'';
    if (quotes == 1 && g_ascii_isalnum(*p))
      g_string_append_c(name, g_ascii_tolower(*p));
  }
  return g_string_free(name, FALSE);
}

gboolean
st_xml_needs_decoding(const char *start, gsize length)
{
  gsize mark;
  const char *found = st_encoding_detect(start, length, &mark);
  g_autofree char *declared = dup_declared(start + mark, length - mark);

  if (!found)
    return g_strv_contains(western_names, declared) || g_str_has_prefix(declared, "utf16");
  return !g_str_equal(found, "UTF-8") || (*declared && !g_str_equal(declared, "utf8"));
}

/* In Latin-1, a letter such as É or ß before punctuation happens to be UTF-8 too, of a character
 * that a file with this declaration is not likely to hold. */
static gboolean
is_utf8_by_chance(const char *bytes, gsize length)
{
  if (!g_utf8_validate_len(bytes, length, NULL))
    return FALSE;
  for (const char *p = bytes; p < bytes + length; p = g_utf8_next_char(p)) {
    gunichar c = g_utf8_get_char(p);

    if (c >= 0x80 && !(c >= 0x180 && c < 0x380) && !(c >= 0x480 && c < 0x800))
      return FALSE;
  }
  return TRUE;
}

/* Windows calls its own encoding Latin-1, which lacks the dashes and curly quotes. Five bytes are
 * in Latin-1 alone. */
char *
st_xml_decode(const char *bytes, gsize length, guint *line)
{
  gsize mark;
  g_autofree char *declared = dup_declared(bytes, length);
  gboolean western = g_strv_contains(western_names, declared);
  char *text = western && is_utf8_by_chance(bytes, length)
                   ? st_encoding_convert(bytes, length, "WINDOWS-1252", line)
                   : st_encoding_decode(bytes, length, line);

  return text || st_encoding_detect(bytes, length, &mark)
             ? text
             : st_encoding_convert(bytes, length, "ISO-8859-1", line);
}
