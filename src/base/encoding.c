#include "base/encoding.h"

#include <string.h>
#include <uchardet.h>

const char *
st_encoding_guess(const char *bytes, gsize length)
{
  if (length == 0 || g_utf8_validate_len(bytes, length, NULL))
    return "UTF-8";

  uchardet_t detector = uchardet_new();

  uchardet_handle_data(detector, bytes, length);
  uchardet_data_end(detector);

  const char *found = g_intern_string(uchardet_get_charset(detector));

  uchardet_delete(detector);
  /* With no answer, converting tells which line is the first that is not UTF-8. */
  return *found ? found : "UTF-8";
}

gboolean
st_encoding_is_known(const char *encoding)
{
  g_autofree char *nothing =
      *encoding ? g_convert("", 0, "UTF-8", encoding, NULL, NULL, NULL) : NULL;

  return nothing != NULL;
}

static guint
line_at_end(const char *text)
{
  guint line = 1;

  for (const char *p = text; p && *p; p++)
    line += *p == '\n' || (*p == '\r' && p[1] != '\n');
  return line;
}

char *
st_encoding_convert(const char *bytes, gsize length, const char *encoding, guint *line)
{
  gsize read = 0, written = 0;
  g_autofree char *text =
      g_convert(length > 0 ? bytes : "", (gssize)length, "UTF-8", encoding, &read, &written, NULL);

  if (text && read == length && g_utf8_validate_len(text, written, NULL))
    return g_strdup(text + (g_str_has_prefix(text, "\uFEFF") ? strlen("\uFEFF") : 0));

  g_autofree char *sound = g_convert(bytes, (gssize)read, "UTF-8", encoding, NULL, NULL, NULL);

  *line = line_at_end(sound);
  return NULL;
}
