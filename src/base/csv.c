#include "base/csv.h"

#include "base/csv-writer.h"
#include "base/encoding.h"

#include <glib/gi18n.h>
#include <string.h>

/* The likelier to be meant comes first, where the evidence is even. */
static const char separators[] = "\t;,|";

typedef struct {
  const char *at;
  guint line;
  char separator;
  GString *cell;
  gboolean stray_quote; /* met one that neither opens nor closes a cell */
  guint unclosed;       /* the line of a quote that has no proper end, or 0 */
} Scanner;

static gboolean
ends_cell(const Scanner *scanner, char c)
{
  return c == scanner->separator || c == '\n' || c == '\r' || c == '\0';
}

static gboolean
is_padding(gunichar c)
{
  return g_unichar_isspace(c) || c == 0xFEFF || c == 0x200B;
}

static const char *
skip_padding(const Scanner *scanner, const char *at)
{
  while (!ends_cell(scanner, *at) && is_padding(g_utf8_get_char(at)))
    at = g_utf8_next_char(at);
  return at;
}

static gboolean
skip_line_break(Scanner *scanner)
{
  if (*scanner->at != '\r' && *scanner->at != '\n')
    return FALSE;
  /* Text that was made into CRLF twice over has "\r\r\n". */
  scanner->at += g_str_has_prefix(scanner->at, "\r\r\n") ? 3
                 : g_str_has_prefix(scanner->at, "\r\n") ? 2
                                                         : 1;
  scanner->line++;
  return TRUE;
}

/* FALSE, without moving, if the quote turns out to be part of the text, as in: "Easy" Company */
static gboolean
scan_quoted(Scanner *scanner)
{
  Scanner ahead = *scanner;

  for (ahead.at++; *ahead.at && (ahead.at[0] != '"' || ahead.at[1] == '"');) {
    if (skip_line_break(&ahead)) {
      g_string_append_c(ahead.cell, '\n');
    } else {
      g_string_append_c(ahead.cell, *ahead.at);
      ahead.at += *ahead.at == '"' ? 2 : 1;
    }
  }

  const char *after = *ahead.at ? skip_padding(scanner, ahead.at + 1) : NULL;

  if (after && ends_cell(scanner, *after)) {
    scanner->at = after;
    scanner->line = ahead.line;
    return TRUE;
  }
  if (!after || ahead.line > scanner->line)
    scanner->unclosed = scanner->line;
  return FALSE;
}

/* Reads a cell into scanner->cell. TRUE if another follows in the same row. */
static gboolean
scan_cell(Scanner *scanner)
{
  g_string_truncate(scanner->cell, 0);
  scanner->at = skip_padding(scanner, scanner->at);
  if (*scanner->at != '"' || !scan_quoted(scanner)) {
    const char *start = scanner->at, *end = start;

    while (!ends_cell(scanner, *scanner->at)) {
      gunichar c = g_utf8_get_char(scanner->at);

      scanner->stray_quote |= c == '"';
      scanner->at = g_utf8_next_char(scanner->at);
      if (!is_padding(c))
        end = scanner->at;
    }
    g_string_append_len(g_string_truncate(scanner->cell, 0), start, end - start);
  }
  if (*scanner->at == scanner->separator) {
    scanner->at++;
    return TRUE;
  }
  skip_line_break(scanner);
  return FALSE;
}

/* Prose has a space after its commas and semicolons, and a decimal comma has digits round it. */
static gboolean
could_be_punctuation(const char *text, const char *mark)
{
  return (*mark != '\t' && mark[1] == ' ') ||
         (*mark == ',' && mark > text && g_ascii_isdigit(mark[-1]) && g_ascii_isdigit(mark[1]));
}

/* High when it parts many of the first rows, cleanly and into equal numbers of cells. */
static guint
score_separator(const char *text, char separator)
{
  g_autoptr(GString) cell = g_string_new(NULL);
  Scanner scanner = {.at = text, .separator = separator, .cell = cell};
  guint by_width[64] = {0}, total = 0, commonest = 0;

  for (guint rows = 0; rows < 200 && *scanner.at && !scanner.unclosed;) {
    guint width = 0, weight = 0;

    scanner.stray_quote = FALSE;
    for (; !scanner.unclosed && scan_cell(&scanner); width++)
      weight = MAX(weight, could_be_punctuation(text, scanner.at - 1) ? 2U : 4U);
    rows += width > 0 || cell->len > 0;
    if (scanner.stray_quote)
      weight /= 2;
    width %= G_N_ELEMENTS(by_width);
    by_width[width] += weight;
    commonest = MAX(commonest, by_width[width]);
    total += weight;
  }
  return total + commonest;
}

/* Whether commas leave a choice: any other separator is outside quotes, or a quote is astray. */
static gboolean
has_rival_to_comma(const char *text)
{
  gboolean quoted = FALSE;

  for (; *text; text++) {
    quoted ^= *text == '"';
    if (!quoted && *text != ',' && strchr(separators, *text))
      return TRUE;
  }
  return quoted;
}

static char
find_separator(const char *text)
{
  char best = ',';
  guint best_score = 0;

  if (!has_rival_to_comma(text))
    return best;
  for (const char *separator = separators; *separator; separator++) {
    guint score = score_separator(text, *separator);

    if (score > best_score) {
      best = *separator;
      best_score = score;
    }
  }
  return best;
}

/* Excel takes a first line of "sep=;" as an instruction. */
static void
obey_separator_line(Scanner *scanner)
{
  const char *at = scanner->at;

  if (g_ascii_strncasecmp(at, "sep=", 4) == 0 && at[4] && strchr(separators, at[4])) {
    scanner->separator = at[4];
    scanner->at += strcspn(scanner->at, "\r\n");
  }
}

/* Adds the row unless it is empty. Returns what is wrong with it, or NULL. */
static char *
scan_row(Scanner *scanner, StCsv *csv, GArray *rows)
{
  const char *cells[ST_MAX_CSV_COLUMNS];
  StCsvRow row = {.line = scanner->line};
  gboolean more = TRUE;

  for (guint column = 0; more; column++) {
    more = scan_cell(scanner);
    if (scanner->unclosed)
      return g_strdup(_("A quotation mark opens a cell here and nothing closes it. Close it, or "
                        "write a quotation mark inside a cell twice."));
    if (scanner->cell->len == 0)
      continue;
    if (column >= ST_MAX_CSV_COLUMNS)
      return g_strdup_printf(_("A table may have at most %d columns."), ST_MAX_CSV_COLUMNS);

    const char *text = scanner->cell->str;

    while (row.n_cells < column)
      cells[row.n_cells++] = "";
    cells[row.n_cells++] =
        g_string_chunk_insert(csv->text, text + (*text == '\'' && st_csv_needs_guard(text)));
  }
  if (row.n_cells == 0)
    return NULL;
  if (rows->len == ST_MAX_CSV_ROWS)
    return g_strdup_printf(_("A table may have at most %d rows."), ST_MAX_CSV_ROWS);
  row.cells = g_memdup2(cells, row.n_cells * sizeof *cells);
  g_array_append_val(rows, row);
  return NULL;
}

static char *
decode(const char *bytes, gsize length, const char **encoding, const char *file,
       StProblems *problems)
{
  guint line = 0;
  char *text = NULL;

  if (length > (gsize)ST_MAX_CSV_MEGABYTES << 20)
    st_problems_add(problems, ST_ERROR, file, 0, _("A table may be at most %d MB."),
                    ST_MAX_CSV_MEGABYTES);
  else if (length >= 4 &&
           (memcmp(bytes, "PK\3\4", 4) == 0 || memcmp(bytes, "\xD0\xCF\x11\xE0", 4) == 0))
    st_problems_add(problems, ST_ERROR, file, 0, "%s",
                    _("This looks like a spreadsheet’s own file. Save the sheet as CSV first."));
  else {
    *encoding = *encoding ? g_intern_string(*encoding) : st_encoding_guess(bytes, length);
    text = st_encoding_convert(bytes, length, *encoding, &line);
  }
  if (line > 0)
    st_problems_add(
        problems, ST_ERROR, file, line,
        _("This is not text in %s. Save the sheet as CSV in UTF-8, or give its encoding."),
        *encoding);
  /* Old DOS programs end a file with Ctrl+Z. */
  if (text && g_str_has_suffix(text, "\x1A"))
    text[strlen(text) - 1] = '\0';
  return text;
}

StCsv *
st_csv_read(const char *bytes, gsize length, char separator, const char *file, StProblems *problems)
{
  return st_csv_read_in(NULL, bytes, length, separator, file, problems);
}

StCsv *
st_csv_read_in(const char *encoding, const char *bytes, gsize length, char separator,
               const char *file, StProblems *problems)
{
  g_autofree char *text = decode(bytes, length, &encoding, file, problems);

  if (!text)
    return NULL;

  g_autoptr(GString) cell = g_string_new(NULL);
  g_autoptr(StCsv) csv = g_new0(StCsv, 1);
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(StCsvRow));
  Scanner scanner = {.at = text, .line = 1, .separator = separator, .cell = cell};
  g_autofree char *fault = NULL;
  guint line = 0;

  obey_separator_line(&scanner);
  if (!scanner.separator)
    scanner.separator = find_separator(text);
  csv->encoding = encoding;
  csv->separator = scanner.separator;
  csv->text = g_string_chunk_new(4096);
  while (*scanner.at && !fault) {
    line = scanner.line;
    fault = scan_row(&scanner, csv, rows);
  }
  csv->n_rows = rows->len;
  csv->rows = (StCsvRow *)g_array_free(rows, FALSE);
  if (!fault)
    return g_steal_pointer(&csv);
  st_problems_add(problems, ST_ERROR, file, MAX(line, scanner.unclosed), "%s", fault);
  return NULL;
}

void
st_csv_free(StCsv *csv)
{
  for (guint i = 0; i < csv->n_rows; i++)
    g_free(csv->rows[i].cells);
  g_free(csv->rows);
  g_string_chunk_free(csv->text);
  g_free(csv);
}

const char *
st_csv_row_get(const StCsvRow *row, guint column)
{
  return column < row->n_cells ? row->cells[column] : "";
}

gboolean
st_csv_row_says_total(const StCsvRow *row)
{
  static const char *const words[] = {"total", "totals", "subtotal", "grandtotal",
                                      "sum",   "summe",  "gesamt",   NULL};
  g_autoptr(GString) word = g_string_new(NULL);
  guint column = 0;

  while (column < row->n_cells && !*row->cells[column])
    column++;
  for (const char *p = st_csv_row_get(row, column); *p; p = g_utf8_next_char(p))
    if (g_unichar_isalnum(g_utf8_get_char(p)))
      g_string_append_unichar(word, g_unichar_tolower(g_utf8_get_char(p)));
  return g_strv_contains(words, word->str);
}
