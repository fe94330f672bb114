#include "base/length.h"

#include "base/decimal.h"

#include <glib/gi18n.h>
#include <math.h>

static const char *const symbols[] = {
    [ST_UNIT_METRE] = "m",       [ST_UNIT_YARD] = "yd",       [ST_UNIT_KILOMETRE] = "km",
    [ST_UNIT_MILLIMETRE] = "mm", [ST_UNIT_CENTIMETRE] = "cm", [ST_UNIT_INCH] = "in",
    [ST_UNIT_FOOT] = "ft",
};

static gboolean
find_unit(const char *symbol, StLengthUnit *unit)
{
  for (guint i = 0; i < G_N_ELEMENTS(symbols); i++) {
    if (g_str_equal(symbol, symbols[i])) {
      *unit = i;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
st_length_parse(const char *text, StLength *length)
{
  if (!st_decimal_scan(&text, &length->amount) || length->amount < 0)
    return FALSE;
  while (g_ascii_isspace(*text))
    text++;
  return find_unit(text, &length->unit);
}

gboolean
st_length_parse_typed(const char *text, StLengthUnit usual, StLength *length)
{
  g_autofree char *plain = g_strstrip(g_strdelimit(g_ascii_strdown(text, -1), ",", '.'));
  gboolean has_minus = g_str_has_prefix(plain, "−");
  const char *rest = has_minus ? g_utf8_next_char(plain) : plain;

  if (!st_decimal_scan(&rest, &length->amount) || !isfinite(length->amount))
    return FALSE;
  length->amount *= has_minus ? -1 : 1;
  while (g_ascii_isspace(*rest) || g_str_has_prefix(rest, "\u00A0"))
    rest = g_utf8_next_char(rest);
  length->unit = usual;
  if (g_str_equal(rest, "\"") || g_str_equal(rest, "″") ||
      g_ascii_strcasecmp(rest, C_("unit", "in")) == 0)
    rest = "in";
  else if (g_ascii_strcasecmp(rest, C_("unit", "ft")) == 0)
    rest = "ft";
  return *rest == '\0' || find_unit(rest, &length->unit);
}

StDistanceText
st_length_text(StLength length)
{
  /* Translators: the space before each unit is a no-break space. */
  const char *const formats[] = {
      [ST_UNIT_METRE] = _("%g\u00A0m"),       [ST_UNIT_YARD] = _("%g\u00A0yd"),
      [ST_UNIT_KILOMETRE] = _("%g\u00A0km"),  [ST_UNIT_MILLIMETRE] = _("%g\u00A0mm"),
      [ST_UNIT_CENTIMETRE] = _("%g\u00A0cm"), [ST_UNIT_INCH] = _("%g\u00A0in"),
      [ST_UNIT_FOOT] = _("%g\u00A0ft")};
  StDistanceText words;

  g_snprintf(words.text, sizeof words.text, formats[length.unit], length.amount);
  return words;
}

const char *
st_length_symbol(StLengthUnit unit)
{
  return symbols[unit];
}

void
st_length_append(GString *out, StLength length)
{
  st_decimal_append(out, length.amount);
  g_string_append(out, symbols[length.unit]);
}
