/* The cells that give a place: in metres, in another unit, or in degrees on the Earth. */
#include "base/limits.h"
#include "import/forces/row.h"
#include "import/forces/words.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
parse_unit(const char *symbol, StLengthUnit *unit)
{
  g_autofree char *one = g_strconcat("1", symbol, NULL);
  StLength length;

  if (!st_length_parse_typed(one, *unit, &length) || length.amount != 1)
    return FALSE;
  *unit = length.unit;
  return TRUE;
}

/* A heading such as "x (cm)" gives the unit of its column. */
static StLengthUnit
unit_of_column(const StSpreadsheet *sheet, StForcesColumn column)
{
  g_autofree char *heading = st_spreadsheet_dup_source_name(sheet, (guint)sheet->sources[column]);
  char *remark = strpbrk(heading, "([");
  StLengthUnit unit = ST_UNIT_METRE;

  if (remark) {
    g_autofree char *word = st_word_dup_folded(remark);

    if (g_str_has_prefix(word, "inch"))
      return ST_UNIT_INCH;
    if (g_str_has_prefix(word, "yard"))
      return ST_UNIT_YARD;
    parse_unit(word, &unit);
  }
  return unit;
}

static double
read_coordinate(StForcesRow *self, StForcesColumn column, double metres_per_cm)
{
  g_autofree char *number = g_strdup(self->cells[column]);
  StLength length = {NAN, unit_of_column(self->sheet, column)};
  char *symbol = number + strlen(number);

  while (symbol > number && g_ascii_isalpha(symbol[-1]))
    symbol--;
  if (parse_unit(symbol, &length.unit))
    *symbol = '\0';

  StCsvNumber found = st_csv_parse_number(self->sheet->csv, g_strchomp(number), &length.amount);
  double metres = st_length_metres(length, metres_per_cm);

  if (found == ST_CSV_NUMBER && metres >= 0 && metres <= ST_MAX_COORDINATE)
    return metres;
  st_forces_row_refuse(
      self, column,
      found == ST_CSV_AMBIGUOUS
          ? _("Its mark could part thousands or start decimals. Write it with no "
              "thousands separator, or with one or two decimals.")
          : _("Write the metres from the table’s top left corner, such as 312.5."));
  return NAN;
}

/* NAN if it is no such number. */
static double
parse_degrees(const char *cell)
{
  g_autofree char *text = g_strdelimit(g_strdup(cell), ",", '.');
  gboolean minus = g_str_has_prefix(text, "−");
  char *start = text + (minus ? strlen("−") : 0), *end;
  double degrees = g_ascii_strtod(start, &end);

  return end > start && (!*end || g_str_equal(end, "°")) && fabs(degrees) <= 180
             ? (minus ? -degrees : degrees)
             : NAN;
}

static StPlace
place_of(StPoint degrees, gboolean latitude_first)
{
  return latitude_first ? (StPlace){degrees.x, degrees.y} : (StPlace){degrees.y, degrees.x};
}

static gsize
count_decimals(const char *cell)
{
  const char *mark = strpbrk(cell, ".,");

  return mark ? strspn(mark + 1, "0123456789") : 0;
}

/* Nobody measures a table to the tenth of a millimetre, nor sets a whole force down on one metre.
 * Gives the first place, or none if they are not degrees. */
static StPoint
find_degrees(const StSpreadsheet *sheet, gboolean headed)
{
  StPoint first = ST_NOWHERE;
  gboolean fine = FALSE;

  for (guint i = sheet->first_row; i < sheet->csv->n_rows; i++) {
    const char *x = st_csv_row_get(&sheet->csv->rows[i], (guint)sheet->sources[ST_FORCES_X]);
    const char *y = st_csv_row_get(&sheet->csv->rows[i], (guint)sheet->sources[ST_FORCES_Y]);
    StPoint at = {parse_degrees(x), parse_degrees(y)};

    if (!strpbrk(x, "0123456789") || !strpbrk(y, "0123456789"))
      continue;
    if (!st_point_is_set(first))
      first = at;
    if (!headed && !(fabs(at.x - first.x) < 1 && fabs(at.y - first.y) < 1))
      return ST_NOWHERE;
    fine |=
        MAX(count_decimals(x), count_decimals(y)) > 3 ||
        (MIN(count_decimals(x), count_decimals(y)) == 3 && (at.x != first.x || at.y != first.y));
  }
  return headed || fine ? first : ST_NOWHERE;
}

static double
miss_of(const StForcesRow *self, StPlace place)
{
  StPoint at = st_place_is_valid(place) ? st_project(&self->projection, place) : ST_NOWHERE;
  double miss = hypot(at.x - self->projection.middle.x, at.y - self->projection.middle.y);

  return isnan(miss) ? INFINITY : miss;
}

gboolean
st_forces_row_survey_places(StForcesRow *self, const StMap *map)
{
  const StSpreadsheet *sheet = self->sheet;
  g_autofree char *heading = st_spreadsheet_dup_heading_word(sheet, ST_FORCES_Y);
  gboolean headed = g_str_has_prefix(heading, "lat");

  /* Only the places can be ambiguous, so only they are evidence of the decimal mark. */
  sheet->csv->decimal_points = sheet->csv->decimal_commas = FALSE;
  if (!st_forces_row_has(self, ST_FORCES_X) || !st_forces_row_has(self, ST_FORCES_Y))
    return TRUE;
  for (guint i = sheet->first_row; i < sheet->csv->n_rows; i++)
    for (guint column = ST_FORCES_X; column <= ST_FORCES_Y; column++)
      st_csv_note_number(sheet->csv,
                         st_csv_row_get(&sheet->csv->rows[i], (guint)sheet->sources[column]));

  StPoint first = unit_of_column(sheet, ST_FORCES_X) == ST_UNIT_METRE ? find_degrees(sheet, headed)
                                                                      : ST_NOWHERE;

  self->in_degrees = st_point_is_set(first) && (headed || !st_spreadsheet_is_export(sheet));
  if (!self->in_degrees)
    return TRUE;
  if (isnan(map->latitude) || isnan(map->longitude)) {
    st_problems_add(self->problems, ST_ERROR, sheet->file, sheet->header ? sheet->header->line : 0,
                    _("The places look like degrees of longitude and latitude. Add the units to a "
                      "scenario whose map was imported, or give metres from the table’s top left "
                      "corner."));
    return FALSE;
  }
  self->projection = st_projection_of(
      &(StFrame){{map->latitude, map->longitude}, map->width, map->height, map->angle});
  self->latitude_first =
      !headed && miss_of(self, place_of(first, TRUE)) < miss_of(self, place_of(first, FALSE));
  return TRUE;
}

static StPoint
read_degrees(StForcesRow *self)
{
  StPoint degrees = {parse_degrees(self->cells[ST_FORCES_X]),
                     parse_degrees(self->cells[ST_FORCES_Y])};
  StPlace place = place_of(degrees, self->latitude_first);
  StPoint middle = self->projection.middle;
  StPoint at = st_place_is_valid(place) ? st_project(&self->projection, place) : ST_NOWHERE;

  if (fabs(at.x - middle.x) <= middle.x && fabs(at.y - middle.y) <= middle.y)
    return st_point_round(at);
  st_forces_row_report(self, ST_ERROR,
                       _("This row’s longitude and latitude are not on the scenario’s map."));
  return ST_NOWHERE;
}

StPoint
st_forces_row_get_place(StForcesRow *self, double metres_per_cm)
{
  gboolean has_x = *self->cells[ST_FORCES_X] != '\0', has_y = *self->cells[ST_FORCES_Y] != '\0';

  if (has_x != has_y)
    st_forces_row_report(self, ST_ERROR,
                         _("This row has only one of x and y. Give both, or neither."));
  if (!has_x || !has_y)
    return ST_NOWHERE;
  if (self->in_degrees)
    return read_degrees(self);

  double x = read_coordinate(self, ST_FORCES_X, metres_per_cm);
  double y = read_coordinate(self, ST_FORCES_Y, metres_per_cm);

  if (isnan(x) || isnan(y))
    return ST_NOWHERE;
  return st_spreadsheet_is_export(self->sheet) ? (StPoint){x, y} : st_point_round((StPoint){x, y});
}
