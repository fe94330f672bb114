#include "base/encoding.h"

#include <string.h>

static const char *
detect_by_zeros(const char *bytes, gsize length)
{
  gsize zeros[2] = {0};
  gsize pairs = MIN(length, 256) / 2;

  for (gsize i = 0; i < 2 * pairs; i++)
    zeros[i % 2] += bytes[i] == '\0';
  if (zeros[1] > pairs / 2 && zeros[0] <= pairs / 8)
    return "UTF-16LE";
  if (zeros[0] > pairs / 2 && zeros[1] <= pairs / 8)
    return "UTF-16BE";
  return NULL;
}

const char *
st_encoding_detect(const char *bytes, gsize length, gsize *mark)
{
  static const struct {
    const char *mark;
    gsize length;
    const char *name;
  } marks[] = {{"\xEF\xBB\xBF", 3, "UTF-8"},
               {"\xFF\xFE\0\0", 4, "UTF-32LE"},
               {"\0\0\xFE\xFF", 4, "UTF-32BE"},
               {"\xFF\xFE", 2, "UTF-16LE"},
               {"\xFE\xFF", 2, "UTF-16BE"}};

  for (guint i = 0; i < G_N_ELEMENTS(marks); i++) {
    if (length >= marks[i].length && memcmp(bytes, marks[i].mark, marks[i].length) == 0) {
      *mark = marks[i].length;
      return marks[i].name;
    }
  }
  *mark = 0;
  return detect_by_zeros(bytes, length);
}

static guint
line_at_end(const char *text, gsize length)
{
  guint line = 1;

  for (gsize i = 0; i < length; i++)
    line += text[i] == '\n' || (text[i] == '\r' && (i + 1 == length || text[i + 1] != '\n'));
  return line;
}

char *
st_encoding_convert(const char *bytes, gsize length, const char *encoding, guint *line)
{
  g_autofree char *converted = NULL;
  gboolean whole = TRUE;
  const char *end;

  if (length == 0)
    return g_strdup("");
  if (g_ascii_strcasecmp(encoding, "UTF-8") != 0) {
    gsize read = 0, written = 0;

    converted = g_convert(bytes, (gssize)length, "UTF-8", encoding, &read, &written, NULL);
    whole = converted && read == length;
    if (!converted)
      converted = g_convert(bytes, (gssize)read, "UTF-8", encoding, NULL, &written, NULL);
    bytes = converted ? converted : "";
    length = converted ? written : 0;
  }
  if (g_utf8_validate_len(bytes, length, &end) && whole)
    return converted ? g_steal_pointer(&converted) : g_strndup(bytes, length);
  *line = line_at_end(bytes, (gsize)(end - bytes));
  return NULL;
}

/* Windows-1252 all but never spells a UTF-8 sequence by chance, so text with more good sequences
 * than bad bytes is damaged UTF-8, and reading it otherwise would garble every name. */
static gboolean
is_mostly_utf8(const char *bytes, gsize length)
{
  gssize balance = 0;

  for (gsize i = 0; i < length; i++) {
    if ((guchar)bytes[i] < 0x80)
      continue;
    if (g_unichar_validate(g_utf8_get_char_validated(bytes + i, (gssize)(length - i)))) {
      i += (gsize)g_utf8_skip[(guchar)bytes[i]] - 1;
      balance++;
    } else {
      balance--;
    }
  }
  return balance >= 0;
}

char *
st_encoding_decode(const char *bytes, gsize length, guint *line)
{
  gsize mark;
  const char *encoding = st_encoding_detect(bytes, length, &mark);

  if (!encoding)
    encoding = is_mostly_utf8(bytes, length) ? "UTF-8" : "WINDOWS-1252";
  return st_encoding_convert(bytes + mark, length - mark, encoding, line);
}
