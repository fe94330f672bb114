#include "base/csv-writer.h"
#include "base/csv.h"

#include <math.h>
#include <string.h>

/* Each row as LINE[cell][cell], or the error. */
static char *
describe(const char *bytes, gsize length)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StCsv) csv = st_csv_read(bytes, length, 0, "t", problems);

  if (!csv)
    return st_problem_to_string(problems->pdata[0]);

  GString *out = g_string_new(NULL);

  for (guint i = 0; i < csv->n_rows; i++) {
    g_string_append_printf(out, "%u", csv->rows[i].line);
    for (guint j = 0; j < csv->rows[i].n_cells; j++)
      g_string_append_printf(out, "[%s]", csv->rows[i].cells[j]);
  }
  return g_string_free(out, FALSE);
}

static void
test_rows(void)
{
  static const char *const cases[][2] = {
      {"", ""},
      {"a,b\n1,2", "1[a][b]2[1][2]"},
      {"a;b\r\n1,5;2,5\r\n", "1[a][b]2[1,5][2,5]"},
      {"a\tb\r1,5\tx; y\r", "1[a][b]2[1,5][x; y]"},
      {"a|b\r\r\n1|2\r\r\n\x1A", "1[a][b]2[1][2]"},
      {"Forces, 1944\nDay one, dawn\na;b\nx;1,5",
       "1[Forces, 1944]2[Day one, dawn]3[a][b]4[x][1,5]"},
      {"a,b\nx;y,1\nz;w,2", "1[a][b]2[x;y][1]3[z;w][2]"},
      {"sep=;\na,b;c", "2[a,b][c]"},
      {"\n,,\n a , \"b \" ,,\n\n,c", "3[a][b ]5[][c]"},
      {"\"a\r\nb\",\"say \"\"go\"\"\"\nc,d", "1[a\nb][say \"go\"]3[c][d]"},
      {"\"Easy\" Company,3\" mortar", "1[\"Easy\" Company][3\" mortar]"},
      {"\"a,b\";\"c,d\"", "1[a,b][c,d]"},
      {"'t Zand,'=1", "1['t Zand][=1]"},
      {"\xEF\xBB\xBF\"a\",b\u00A0", "1[a][b]"},
      {"M\xFCller,\x93x\x94", "1[Müller][“x”]"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *found = describe(cases[i][0], strlen(cases[i][0]));

    g_assert_cmpstr(found, ==, cases[i][1]);
  }
}

static void
test_wide_encodings(void)
{
  static const char *const encodings[] = {"UTF-16", "UTF-32"};

  for (guint i = 0; i < G_N_ELEMENTS(encodings); i++) {
    gsize length;
    g_autofree char *bytes =
        g_convert("name\tx\r\nŁódź\t1", -1, encodings[i], "UTF-8", NULL, &length, NULL);
    g_autofree char *found = describe(bytes, length);

    g_assert_cmpstr(found, ==, "1[name][x]2[Łódź][1]");
  }
}

static void
assert_refused(const char *bytes, gsize length, const char *pattern)
{
  g_autofree char *found = describe(bytes, length);

  if (!g_pattern_match_simple(pattern, found))
    g_error("%s is not like %s", found, pattern);
}

static void
test_refusals(void)
{
  g_autoptr(GString) wide = g_string_new(NULL);
  g_autoptr(GString) tall = g_string_new(NULL);

  assert_refused("a,b\nc,\"d\ne,f", 12, "t:2: error: A quotation mark*");
  assert_refused("a\n\"b\n\"c\"\n", 9, "t:2: error: A quotation mark*");
  assert_refused("abc\ndef\0ghi", 11, "t:2: error: This is not text*");
  assert_refused("PK\3\4", 4, "*Save the sheet as CSV*");
  for (guint i = 0; i <= ST_MAX_CSV_COLUMNS; i++)
    g_string_append(wide, "a,");
  assert_refused(wide->str, wide->len, "*at most 1024 columns*");
  for (guint i = 0; i <= ST_MAX_CSV_ROWS; i++)
    g_string_append(tall, "a\n");
  assert_refused(tall->str, tall->len, "t:200001: *at most 200000 rows*");
}

static void
test_numbers(void)
{
  static const struct {
    const char *cell;
    double value;
  } good[] = {{"12.5", 12.5},       {"12,5", 12.5},      {"1,250.5", 1250.5}, {"1.250,5", 1250.5},
              {"1\u00A0250", 1250}, {"1'250.5", 1250.5}, {"−3", -3},          {"+2", 2},
              {"1.25E+03", 1250},   {"0,125", 0.125},    {"1.250", 1.25},     {".5", 0.5}};
  static const char *const bad[] = {"",   "-",     ".",    "NaN",   "inf",
                                    "1e", "1e999", "0x10", "1,2,3", "1 2"};
  StCsv csv = {.separator = ','};
  double value;

  for (guint i = 0; i < G_N_ELEMENTS(good); i++) {
    g_assert_cmpint(st_csv_parse_number(&csv, good[i].cell, &value), ==, ST_CSV_NUMBER);
    g_assert_cmpfloat(value, ==, good[i].value);
  }
  for (guint i = 0; i < G_N_ELEMENTS(bad); i++)
    g_assert_cmpint(st_csv_parse_number(&csv, bad[i], &value), ==, ST_CSV_NOT_A_NUMBER);

  g_assert_cmpint(st_csv_parse_number(&csv, "1,250", &value), ==, ST_CSV_AMBIGUOUS);
  csv.separator = ';';
  g_assert_cmpint(st_csv_parse_number(&csv, "1.250", &value), ==, ST_CSV_AMBIGUOUS);
  st_csv_note_number(&csv, "3,5");
  g_assert_cmpint(st_csv_parse_number(&csv, "1.250", &value), ==, ST_CSV_NUMBER);
  g_assert_cmpfloat(value, ==, 1250);
  g_assert_cmpint(st_csv_parse_number(&csv, "1,250", &value), ==, ST_CSV_NUMBER);
  g_assert_cmpfloat(value, ==, 1.25);
}

static void
test_formulas_stay_text(void)
{
  StCsvWriter *writer = st_csv_writer_new();

  st_csv_writer_add_row(writer, (const char *[]){"=1+1", "+a", "-b", "@c", " -d", "e-f", NULL});
  st_csv_writer_add_number(writer, -1.5);
  st_csv_writer_add_number(writer, NAN);
  st_csv_writer_add_text(writer, "a\"b");
  st_csv_writer_end_row(writer);

  g_autoptr(GBytes) bytes = st_csv_writer_finish(writer);
  const char *expected = "'=1+1,'+a,'-b,'@c,\"' -d\",e-f\n-1.5,,\"a\"\"b\"\n";

  g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), expected,
                  strlen(expected));
}

static void
test_written_text_comes_back(void)
{
  static const char *const pieces[] = {"a", "1", ",", ";",  "\t", "|", "\"",     "'",
                                       "=", "-", " ", "\n", "ü",  "@", "\u00A0", "sep="};
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (guint round = 0; round < 5000; round++) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(StProblems) problems = st_problems_new();
    StCsvWriter *writer = st_csv_writer_new();
    guint width = 1 + round % 3;

    for (guint i = 0; i < 2 * width; i++) {
      GString *cell = g_string_new(NULL);

      for (int n = g_rand_int_range(random, 1, 5); n > 0; n--)
        g_string_append(cell, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
      st_csv_writer_add_text(writer, cell->str);
      g_ptr_array_add(cells, g_string_free(cell, FALSE));
      if (cells->len % width == 0)
        st_csv_writer_end_row(writer);
    }

    g_autoptr(GBytes) bytes = st_csv_writer_finish(writer);
    g_autoptr(StCsv) csv =
        st_csv_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 0, NULL, problems);

    g_assert_nonnull(csv);
    g_assert_cmpuint(csv->n_rows, ==, 2);
    for (guint i = 0; i < cells->len; i++)
      g_assert_cmpstr(st_csv_row_get(&csv->rows[i / width], i % width), ==, cells->pdata[i]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/csv/rows", test_rows);
  g_test_add_func("/csv/wide-encodings", test_wide_encodings);
  g_test_add_func("/csv/refusals", test_refusals);
  g_test_add_func("/csv/numbers", test_numbers);
  g_test_add_func("/csv/formulas-stay-text", test_formulas_stay_text);
  g_test_add_func("/csv/written-text-comes-back", test_written_text_comes_back);
  return g_test_run();
}
