#include "base/csv-writer.h"

#include "base/decimal.h"

#include <math.h>
#include <string.h>

struct StCsvWriter {
  GString *out;
  gboolean in_row;
};

StCsvWriter *
st_csv_writer_new(void)
{
  StCsvWriter *writer = g_new0(StCsvWriter, 1);

  writer->out = g_string_new(NULL);
  return writer;
}

static void
start_cell(StCsvWriter *writer)
{
  if (writer->in_row)
    g_string_append_c(writer->out, ',');
  writer->in_row = TRUE;
}

gboolean
st_csv_needs_guard(const char *text)
{
  /* Text that already looks guarded is guarded again, so that the reader can always take one off.
   */
  text += strspn(text, "' \t\r\n");
  return *text && g_utf8_strchr("=+-@＝＋－＠", -1, g_utf8_get_char(text));
}

static gboolean
needs_quotes(const char *text)
{
  const char *last = g_utf8_find_prev_char(text, text + strlen(text));

  return last &&
         (strpbrk(text, ",;|\"\t\r\n") || g_ascii_strcasecmp(text, "sep=") == 0 ||
          !g_unichar_isgraph(g_utf8_get_char(text)) || !g_unichar_isgraph(g_utf8_get_char(last)));
}

void
st_csv_writer_add_text(StCsvWriter *writer, const char *text)
{
  start_cell(writer);
  if (!text)
    return;

  const char *quote = needs_quotes(text) ? "\"" : "";

  g_string_append(writer->out, quote);
  if (st_csv_needs_guard(text))
    g_string_append_c(writer->out, '\'');
  for (; *text; text++) {
    if (*text == '"')
      g_string_append_c(writer->out, '"');
    g_string_append_c(writer->out, *text);
  }
  g_string_append(writer->out, quote);
}

void
st_csv_writer_add_number(StCsvWriter *writer, double value)
{
  start_cell(writer);
  if (isfinite(value))
    st_decimal_append(writer->out, value);
}

void
st_csv_writer_end_row(StCsvWriter *writer)
{
  g_string_append_c(writer->out, '\n');
  writer->in_row = FALSE;
}

void
st_csv_writer_add_row(StCsvWriter *writer, const char *const *cells)
{
  for (; *cells; cells++)
    st_csv_writer_add_text(writer, *cells);
  st_csv_writer_end_row(writer);
}

GBytes *
st_csv_writer_finish(StCsvWriter *writer)
{
  GString *out = writer->out;

  g_free(writer);
  if (!g_str_is_ascii(out->str))
    g_string_prepend(out, "\xEF\xBB\xBF");
  return g_string_free_to_bytes(out);
}
