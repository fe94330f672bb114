#include "import/forces/row.h"

#include "base/limits.h"
#include "base/text.h"
#include "import/forces/words.h"
#include "model/value-advice.h"
#include "model/value-text.h"

#include <glib/gi18n.h>
#include <string.h>

void
st_forces_row_clear(StForcesRow *self)
{
  for (guint column = 0; column < ST_N_FORCES_COLUMNS; column++)
    g_clear_pointer(&self->cells[column], g_free);
}

void
st_forces_row_report(const StForcesRow *self, StSeverity severity, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  st_problems_take(self->problems, (StProblem){severity, self->sheet->file, self->row->line,
                                               g_strdup_vprintf(format, args), NULL, NULL, NULL});
  va_end(args);
}

void
st_forces_row_refuse(StForcesRow *self, StForcesColumn column, const char *advice)
{
  g_autofree char *heading =
      st_spreadsheet_dup_source_name(self->sheet, (guint)self->sheet->sources[column]);
  g_autofree char *cell = st_text_dup_excerpt(self->cells[column]);

  if (column < ST_FORCES_ID)
    st_forces_row_report(self, ST_ERROR, _("“%s” is not valid in the column “%s”. %s"), cell,
                         heading, advice);
  else if (!(self->warned & (guint64)1 << column))
    st_forces_row_report(self, ST_WARNING,
                         _("“%s” in the column “%s” is left out, and so is any cell like it. %s"),
                         cell, heading, advice);
  self->warned |= (guint64)1 << column;
}

static gboolean
repeats_header(const StCsvRow *header, const StCsvRow *row)
{
  if (!header || row->n_cells != header->n_cells)
    return FALSE;
  for (guint i = 0; i < row->n_cells; i++)
    if (g_ascii_strcasecmp(row->cells[i], header->cells[i]) != 0)
      return FALSE;
  return TRUE;
}

static gboolean
is_remark(const StCsvRow *row)
{
  const char *first = row->cells[0];

  return g_str_has_prefix(first, "# ") || g_str_has_prefix(first, "// ") ||
         g_str_has_prefix(first, "---") || g_str_has_prefix(first, "===") ||
         g_str_has_prefix(first, "```");
}

/* Under a table that starts with the names, it would otherwise become a unit. */
static gboolean
is_footnote(const StForcesRow *self)
{
  const char *text = self->row->cells[0];
  g_autofree char *start = g_strndup(text, strcspn(text, ":"));
  g_autofree char *word = st_word_dup_folded(start);

  return self->row->n_cells == 1 && self->sheet->width > 1 &&
         (*text == '*' ||
          (strchr(text, ':') &&
           st_word_find("source sources note notes nb key quelle hinweis anmerkung", word) >= 0));
}

/* Spreadsheets may show 4 as "4.0", "4,00" or "4E+00". */
static void
respell_number(const StCsv *csv, char **cell)
{
  g_autofree char *plain = g_utf8_normalize(*cell, -1, G_NORMALIZE_NFKC);
  double number;

  if (*plain && g_ascii_isdigit(plain[strlen(plain) - 1]) && (*cell)[strspn(*cell, "0123456789")] &&
      st_csv_parse_number(csv, plain, &number) == ST_CSV_NUMBER && number == floor(number) &&
      fabs(number) < G_MAXINT) {
    g_free(*cell);
    *cell = g_strdup_printf("%d", (int)number);
  }
}

/* "25 pts" */
static void
drop_word_for_points(char *cell)
{
  char *rest = cell + strspn(cell, "0123456789., ");
  g_autofree char *word = st_word_dup_folded(rest);

  if (rest > cell && st_word_find("p pt pts point points pkt punkte", word) >= 0) {
    *rest = '\0';
    g_strchomp(cell);
  }
}

static gboolean
is_total(const StForcesRow *self)
{
  return st_csv_row_says_total(self->row) &&
         !g_unichar_isalpha(g_utf8_get_char(self->cells[ST_FORCES_TYPE]));
}

/* A stray separator pushes the last cell out of the table. After a column of numbers, text out
 * there can only be a note. */
static gboolean
may_have_slipped(const StForcesRow *self)
{
  const StSpreadsheet *sheet = self->sheet;
  int last = (int)sheet->width - 1;
  double number;

  if (sheet->csv->separator != ',' && sheet->width > 1)
    return FALSE;
  if (last != sheet->sources[ST_FORCES_X] && last != sheet->sources[ST_FORCES_Y] &&
      last != sheet->sources[ST_FORCES_RATING])
    return TRUE;
  for (guint i = sheet->width; i < self->row->n_cells; i++)
    if (st_csv_parse_number(sheet->csv, self->row->cells[i], &number) != ST_CSV_NOT_A_NUMBER)
      return TRUE;
  return FALSE;
}

static gboolean
check_width(StForcesRow *self)
{
  const StSpreadsheet *sheet = self->sheet;

  if (self->row->n_cells <= sheet->width)
    return TRUE;

  g_autofree char *last = st_text_dup_excerpt(self->row->cells[self->row->n_cells - 1]);

  if (may_have_slipped(self)) {
    st_forces_row_report(self, ST_ERROR,
                         _("This row has more cells than the header, so “%s” is in no column. If "
                           "a name or a number has a “%c” in it, put it in quotation marks."),
                         last, sheet->csv->separator);
    return FALSE;
  }
  st_forces_row_report(self, ST_WARNING, _("“%s” is beyond the last column, so it is left out."),
                       last);
  return TRUE;
}

gboolean
st_forces_row_load(StForcesRow *self, const StCsvRow *row)
{
  static const char *const blanks[] = {"-", "–", "—", "n/a", "#n/a", "null", "none", NULL};

  if (repeats_header(self->sheet->header, row) || is_remark(row))
    return FALSE;
  st_forces_row_clear(self);
  self->row = row;
  for (guint column = 0; column < ST_N_FORCES_COLUMNS; column++) {
    char *cell = self->cells[column] = st_spreadsheet_dup_cell(self->sheet, row, column);
    g_autofree char *lower = g_ascii_strdown(cell, -1);

    /* R and pandas write these two for a missing value. */
    if (column != ST_FORCES_NAME &&
        (g_strv_contains(blanks, lower) || g_str_equal(cell, "NA") ||
         (column != ST_FORCES_X && column != ST_FORCES_Y && g_str_equal(lower, "nan"))))
      *cell = '\0';
    if (column == ST_FORCES_COST)
      drop_word_for_points(cell);
    if ((column <= ST_FORCES_HIP && column != ST_FORCES_NAME) || column == ST_FORCES_COST)
      respell_number(self->sheet->csv, &self->cells[column]);
  }
  if (is_footnote(self)) {
    st_forces_row_report(self, ST_WARNING, _("This row looks like a note, so it is left out."));
    return FALSE;
  }
  if (is_total(self)) {
    st_forces_row_report(self, ST_WARNING, _("This row looks like a total, so it is left out."));
    return FALSE;
  }
  return check_width(self);
}

/* Zeros after the decimal mark do no harm. */
static gboolean
parse_whole(const char *text, const StValueType *type, int *value)
{
  const char *point = text + strcspn(text, ".,");
  g_autofree char *whole = g_strndup(text, (gsize)(point - text));

  return (!*point || !point[1 + strspn(point + 1, "0")]) && st_value_parse(type, value, whole);
}

static const char *
skip_minus(const char *text)
{
  return *text && g_utf8_strchr("-−–", -1, g_utf8_get_char(text)) ? g_utf8_next_char(text) : text;
}

void
st_forces_row_set(StForcesRow *self, StForcesColumn column, gpointer node)
{
  if (!*self->cells[column])
    return;

  const StField *field =
      st_element_field(((StNode *)node)->element, st_forces_column_heading(column));
  gpointer slot = st_node_slot(node, field);
  g_autofree char *text = g_strdelimit(g_ascii_strdown(self->cells[column], -1), ";", ' ');
  int quality = column == ST_FORCES_QUALITY ? st_forces_find_quality(text) : ST_UNSET;

  if (field->type->storage == ST_STORE_TEXT) {
    st_value_assign(field->type, slot, &self->cells[column]);
    return;
  }
  if (quality != ST_UNSET) {
    *(int *)slot = quality;
    return;
  }
  /* A rating of 1 is spoken of as a -1 leader. */
  if (field->type->storage == ST_STORE_INT
          ? parse_whole(column == ST_FORCES_RATING ? skip_minus(text) : text, field->type, slot)
          : st_value_parse(field->type, slot, g_strdelimit(text, ",", ' ')))
    return;

  g_autofree char *advice = st_value_dup_advice(field->type, text);

  st_forces_row_refuse(
      self, column,
      column == ST_FORCES_QUALITY
          ? _("Write green, average, hardened or elite, or a whole number from 1 to 9.")
          : advice);
}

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

StPoint
st_forces_row_get_place(StForcesRow *self, double metres_per_cm)
{
  gboolean has_x = *self->cells[ST_FORCES_X] != '\0', has_y = *self->cells[ST_FORCES_Y] != '\0';

  if (has_x != has_y)
    st_forces_row_report(self, ST_ERROR,
                         _("This row has only one of x and y. Give both, or neither."));
  if (!has_x || !has_y)
    return ST_NOWHERE;

  double x = read_coordinate(self, ST_FORCES_X, metres_per_cm);
  double y = read_coordinate(self, ST_FORCES_Y, metres_per_cm);

  return isnan(x) || isnan(y) ? ST_NOWHERE : st_point_round((StPoint){x, y});
}

int
st_forces_row_get_hip(StForcesRow *self)
{
  const char *text = self->cells[ST_FORCES_HIP];
  g_autofree char *word = st_word_dup_folded(text);
  int number;

  if (!*text || st_word_find("no n false nein falsch", word) >= 0)
    return ST_FORCES_NOT_HIDDEN;
  if (st_word_find("yes y x true hidden hip ja wahr", word) >= 0)
    return ST_FORCES_ANY_HIP;
  if (parse_whole(text + strspn(text, "HIPhip# "), &st_count_type, &number))
    return number;
  st_forces_row_refuse(
      self, ST_FORCES_HIP,
      _("Write the number of a HIP counter, “yes” for the next free one, or nothing."));
  return ST_FORCES_NOT_HIDDEN;
}
