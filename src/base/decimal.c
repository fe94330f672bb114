#include "base/decimal.h"

#include <math.h>
#include <string.h>

gboolean
st_decimal_scan(const char **cursor, double *value)
{
  const char *p = *cursor;
  double sign = *p == '-' ? -1 : 1;
  double digits = 0, divisor = 1;
  gboolean any = FALSE;

  if (*p == '-' || *p == '+')
    p++;
  for (; g_ascii_isdigit(*p); p++, any = TRUE)
    digits = digits * 10 + (*p - '0');
  if (*p == '.') {
    for (p++; g_ascii_isdigit(*p); p++, any = TRUE) {
      if (divisor < 1e9) {
        digits = digits * 10 + (*p - '0');
        divisor *= 10;
      }
    }
  }
  if (!any)
    return FALSE;
  *value = sign * digits / divisor + 0.0;
  *cursor = p;
  return TRUE;
}

void
st_decimal_append(GString *out, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  /* Most are whole, and those print several times as fast. */
  if (fabs(value) < G_MAXINT && value == (int)value) {
    g_string_append_len(out, text, g_snprintf(text, sizeof text, "%d", (int)value));
    return;
  }

  gsize length = strlen(g_ascii_formatd(text, sizeof text, "%.9f", value));

  if (strchr(text, '.')) {
    while (text[length - 1] == '0')
      length--;
    if (text[length - 1] == '.')
      length--;
  }
  text[length] = '\0';
  g_string_append(out, g_str_equal(text, "-0") ? "0" : text);
}
