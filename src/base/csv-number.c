#include "base/csv.h"

#include <math.h>

#define GROUP_MARKS " '\u2019\u00A0\u2009\u202F"

/* Reads the cell as if `decimal_mark` were the table's, and the other mark parted thousands. */
static gboolean
parse_with(const char *cell, char decimal_mark, double *value)
{
  g_autoptr(GString) plain = g_string_new(NULL);
  gunichar thousands = decimal_mark == '.' ? ',' : '.';
  gunichar sign = g_utf8_get_char(cell);
  guint run = 0;
  gboolean grouped = FALSE;
  char *end;

  if (sign == '-' || sign == '+' || sign == 0x2212 || sign == 0x2013) {
    g_string_append_c(plain, sign == '+' ? '+' : '-');
    cell = g_utf8_next_char(cell);
  }
  for (const char *first = cell; *cell; cell = g_utf8_next_char(cell)) {
    gunichar c = g_utf8_get_char(cell);

    if (g_ascii_isdigit(*cell)) {
      g_string_append_c(plain, *cell);
      run++;
    } else if (c == thousands || g_utf8_strchr(GROUP_MARKS, -1, c)) {
      if (run == 0 || run > 3 || (grouped && run != 3) || *first == '0')
        return FALSE;
      grouped = TRUE;
      run = 0;
    } else {
      break;
    }
  }
  if (grouped && run != 3)
    return FALSE;
  if (*cell == decimal_mark) {
    g_string_append_c(plain, '.');
    for (cell++; g_ascii_isdigit(*cell); cell++, run++)
      g_string_append_c(plain, *cell);
  }
  if (run == 0 || (*cell && g_ascii_tolower(*cell) != 'e'))
    return FALSE;
  *value = g_ascii_strtod(g_string_append(plain, cell)->str, &end) + 0.0;
  return *end == '\0' && isfinite(*value);
}

void
st_csv_note_number(StCsv *csv, const char *cell)
{
  double value;
  gboolean point = parse_with(cell, '.', &value), comma = parse_with(cell, ',', &value);

  csv->decimal_points |= point && !comma;
  csv->decimal_commas |= comma && !point;
}

StCsvNumber
st_csv_parse_number(const StCsv *csv, const char *cell, double *value)
{
  double by_point = 0, by_comma = 0;
  gboolean point = parse_with(cell, '.', &by_point), comma = parse_with(cell, ',', &by_comma);

  if (!point && !comma)
    return ST_CSV_NOT_A_NUMBER;
  if (point && comma && by_point != by_comma) {
    gboolean has_point = fabs(by_point) < fabs(by_comma);

    /* Without evidence, only a point in a table parted by commas is safe to take as written. */
    if (csv->decimal_points != csv->decimal_commas)
      point = csv->decimal_points;
    else if (csv->decimal_commas || !has_point || csv->separator != ',')
      return ST_CSV_AMBIGUOUS;
  }
  *value = point ? by_point : by_comma;
  return ST_CSV_NUMBER;
}
