#include "import/forces/row.h"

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

gboolean
st_forces_row_has(const StForcesRow *self, StForcesColumn column)
{
  return self->sheet->sources[column] >= 0;
}

gboolean
st_forces_row_continues(const StForcesRow *self, StForcesColumn column)
{
  guint source = (guint)self->sheet->sources[column];
  const char *cell = st_csv_row_get(self->row, source);

  return *cell && self->above && cell == st_csv_row_get(self->above, source);
}

gboolean
st_row_repeats_header(const StSpreadsheet *sheet, const StCsvRow *row)
{
  const StCsvRow *header = sheet->header;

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
is_footnote(const StSpreadsheet *sheet, const StCsvRow *row)
{
  const char *text = row->cells[row->n_cells - 1];
  g_autofree char *start = g_strndup(text, strcspn(text, ":"));
  g_autofree char *word = st_word_dup_folded(start);

  for (guint i = 0; i + 1 < row->n_cells; i++)
    if (*row->cells[i] || *st_csv_row_get(sheet->header ? sheet->header : row, i))
      return FALSE;
  return sheet->width > 1 &&
         ((*text == '*' && !g_str_has_suffix(text, "*")) ||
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
is_total(const StSpreadsheet *sheet, const StCsvRow *row)
{
  const char *type = st_csv_row_get(row, (guint)sheet->sources[ST_FORCES_TYPE]);
  g_autofree char *name = st_spreadsheet_dup_cell(sheet, row, ST_FORCES_NAME);

  if (g_unichar_isalpha(g_utf8_get_char(type)) || *type == '(')
    return FALSE;

  g_auto(GStrv) words = st_text_dup_words(name);

  return st_csv_row_says_total(row) || st_words_find_any(words, "total subtotal summe");
}

gboolean
st_row_is_aside(const StSpreadsheet *sheet, const StCsvRow *row)
{
  return is_remark(row) || is_footnote(sheet, row) || is_total(sheet, row);
}

/* A stray separator pushes the last cell out of the table. After a column of numbers, text out
 * there can only be a note. */
static gboolean
may_have_slipped(const StForcesRow *self)
{
  const StSpreadsheet *sheet = self->sheet;
  int last = (int)sheet->width - 1;
  double number;

  if (!sheet->csv->separator || (sheet->csv->separator != ',' && sheet->width > 1))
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

/* What stands for nothing, or for a number, in other people's sheets. */
static void
tidy_cell(StForcesRow *self, StForcesColumn column)
{
  static const char *const blanks[] = {"-", "–", "—", "n/a", "#n/a", "null", "none", NULL};
  char *cell = self->cells[column];
  g_autofree char *lower = g_ascii_strdown(cell, -1);

  /* R and pandas write these two for a missing value. */
  if (column != ST_FORCES_NAME &&
      (g_strv_contains(blanks, lower) || g_str_equal(cell, "NA") ||
       (column != ST_FORCES_X && column != ST_FORCES_Y && g_str_equal(lower, "nan"))))
    *cell = '\0';
  if (column == ST_FORCES_COST)
    drop_word_for_points(cell);
  if ((column <= ST_FORCES_HIP && column != ST_FORCES_NAME) || column == ST_FORCES_QUANTITY ||
      column == ST_FORCES_COST)
    respell_number(self->sheet->csv, &self->cells[column]);
}

/* A designer may have called a platoon "None", and an export then says so. */
static gboolean
is_verbatim(const StSpreadsheet *sheet, StForcesColumn column)
{
  return st_spreadsheet_is_export(sheet) &&
         (column <= ST_FORCES_TYPE || column == ST_FORCES_ID || column == ST_FORCES_ENTERS_IN ||
          column == ST_FORCES_DEPLOYS || column >= ST_FORCES_NOTE);
}

/* "#REF!", "#NAME?" */
static gboolean
is_error_value(const char *cell)
{
  gsize length = strlen(cell);

  return length > 4 && cell[0] == '#' && g_ascii_isupper(cell[1]) &&
         strchr("!?", cell[length - 1]) && !strchr(cell, ' ');
}

/* FALSE if the row cannot be read without it. */
static gboolean
load_cell(StForcesRow *self, StForcesColumn column)
{
  char *cell = st_spreadsheet_dup_cell(self->sheet, self->row, column);
  gboolean verbatim = is_verbatim(self->sheet, column);

  if (self->cells[column] && !verbatim &&
      g_strv_contains(ST_WORDS("\"", "”", "〃", "ditto", "Ditto", "do."), cell)) {
    g_free(cell);
    cell = st_spreadsheet_dup_cell(self->sheet, self->undittoed[column], column);
  } else {
    self->undittoed[column] = self->row;
  }
  g_free(self->cells[column]);
  self->cells[column] = cell;
  if (is_error_value(cell) && column != ST_FORCES_NOTE) {
    st_forces_row_refuse(self, column,
                         _("Its formula has no result. Mend it in a spreadsheet, and save the "
                           "file again."));
    *cell = '\0';
    return column >= ST_FORCES_ID;
  }
  if (*cell && !verbatim)
    tidy_cell(self, column);
  return TRUE;
}

gboolean
st_forces_row_load(StForcesRow *self, const StCsvRow *row)
{
  gboolean sound = TRUE;

  if (st_row_repeats_header(self->sheet, row) || is_remark(row))
    return FALSE;
  self->above = self->row;
  self->row = row;
  for (guint column = 0; column < ST_N_FORCES_COLUMNS; column++)
    sound &= load_cell(self, column);
  if (is_footnote(self->sheet, row))
    st_forces_row_report(self, ST_WARNING, _("This row looks like a note, so it is left out."));
  else if (is_total(self->sheet, row))
    st_forces_row_report(self, ST_WARNING, _("This row looks like a total, so it is left out."));
  else if (self->sheet->header && st_row_names_columns(row))
    st_forces_row_report(self, ST_ERROR,
                         _("This row looks like a second header, with other columns. Give each "
                           "table the same ones, or import them one by one."));
  else
    return sound && check_width(self);
  return FALSE;
}

gboolean
st_forces_parse_whole(const char *text, const StValueType *type, int *value)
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
  const StField *field =
      st_element_field(((StNode *)node)->element, st_forces_column_heading(column));

  if (!field || !st_forces_row_has(self, column))
    return;
  if (!*self->cells[column]) {
    st_node_reset(node, field);
    return;
  }

  gpointer slot = st_node_slot(node, field);
  g_autofree char *text = g_strdelimit(g_ascii_strdown(self->cells[column], -1), ";", ' ');
  int quality = column == ST_FORCES_QUALITY ? st_forces_find_quality(text) : ST_UNSET;

  if (field->type->storage == ST_STORE_TEXT) {
    st_value_assign(field->type, slot, &self->cells[column]);
    return;
  }
  if (column == ST_FORCES_SUPPORT && st_forces_find_truth(text) != ST_UNSET) {
    *(int *)slot = st_forces_find_truth(text) ? ST_SUPPORT_OFFERED : ST_UNSET;
    return;
  }
  if (quality != ST_UNSET) {
    *(int *)slot = quality;
    return;
  }
  /* A rating of 1 is spoken of as a -1 leader. */
  if (field->type->storage == ST_STORE_INT
          ? st_forces_parse_whole(column == ST_FORCES_RATING ? skip_minus(text) : text, field->type,
                                  slot)
          : st_value_parse(field->type, slot,
                           column == ST_FORCES_ENTERS ? text : g_strdelimit(text, ",", ' ')))
    return;

  g_autofree char *advice = st_value_dup_advice(field->type, text);

  st_forces_row_refuse(
      self, column,
      column == ST_FORCES_QUALITY
          ? _("Write green, average, hardened or elite, or a whole number from 1 to 9.")
          : advice);
}

int
st_forces_row_take_quantity(StForcesRow *self)
{
  static const StValueType type = {"quantity", ST_STORE_INT, 0, ST_MAX_QUANTITY, NULL};
  g_autofree char *cell = g_strdup(self->cells[ST_FORCES_QUANTITY]);
  gboolean is_export = st_spreadsheet_is_export(self->sheet);
  int named = is_export ? ST_UNSET : st_forces_take_quantity(self->cells[ST_FORCES_NAME]);
  int typed = st_forces_take_quantity(self->cells[ST_FORCES_TYPE]), given = ST_UNSET;
  g_auto(GStrv) parts = g_regex_split_simple("^[xX×]\\s*|\\s*[xX×]$", cell, 0, 0);
  g_autofree char *number = g_strjoinv("", parts);

  if (*cell && !st_forces_parse_whole(number, &type, &given)) {
    g_autofree char *advice = st_value_dup_advice(&type, number);

    st_forces_row_refuse(self, ST_FORCES_QUANTITY, advice);
  }
  named = named == ST_UNSET ? typed : named;
  if (named > ST_MAX_QUANTITY)
    st_forces_row_report(self, ST_ERROR, _("A row may stand for at most %d units."),
                         ST_MAX_QUANTITY);
  else if (named != ST_UNSET && given != ST_UNSET && named != given && given != 1)
    st_forces_row_report(self, ST_ERROR, _("This row gives two quantities, %d and %d. Keep one."),
                         given, named);
  else if (named != ST_UNSET || given != ST_UNSET)
    return named != ST_UNSET ? named : given;
  return 1;
}
