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

static void
append_billionths(GString *out, gboolean negative, guint64 billionths)
{
  char text[24], *end = text + sizeof text, *p = end;
  guint whole = (guint)(billionths / 1000000000), part = (guint)(billionths % 1000000000);

  if (part > 0) {
    for (int i = 0; i < 9; i++, part /= 10)
      if (p < end || part % 10 > 0)
        *--p = (char)('0' + part % 10);
    *--p = '.';
  }
  do
    *--p = (char)('0' + whole % 10);
  while ((whole /= 10) > 0);
  if (negative && billionths > 0)
    *--p = '-';
  g_string_append_len(out, p, end - p);
}

void
st_decimal_append(GString *out, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  double billionths = fabs(value) * 1e9;

  /* Many times as fast as printf, and the same wherever the product cannot round the wrong way. */
  if (billionths < 1e15 && fabs(billionths - rint(billionths)) < 0.25) {
    append_billionths(out, value < 0, (guint64)rint(billionths));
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
