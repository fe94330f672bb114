/* The targets for army lists and lengths. */
#include "base/csv-writer.h"
#include "base/limits.h"
#include "export/zip.h"
#include "fuzz/targets.h"
#include "import/forces/export.h"
#include "import/forces/plan.h"
#include "import/ground/tag-table.h"
#include "io/document-file.h"
#include "io/rules-file.h"
#include "io/writer.h"
#include "model/value-text.h"

static void
write_and_read(const StCsv *csv)
{
  StCsvWriter *writer = st_csv_writer_new();
  g_autoptr(StProblems) problems = st_problems_new();

  for (guint row = 0; row < csv->n_rows; row++) {
    for (guint column = 0; column < csv->rows[row].n_cells; column++) {
      const char *cell = csv->rows[row].cells[column];
      double value;

      g_assert_true(g_utf8_validate(cell, -1, NULL));
      g_assert_true(st_csv_parse_number(csv, cell, &value) != ST_CSV_NUMBER || isfinite(value));
      st_csv_writer_add_text(writer, cell);
    }
    st_csv_writer_end_row(writer);
  }

  g_autoptr(GBytes) bytes = st_csv_writer_finish(writer);
  g_autoptr(StCsv) again =
      st_csv_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), ',', NULL, problems);

  g_assert_nonnull(again);
  g_assert_cmpuint(again->n_rows, ==, csv->n_rows);
  for (guint row = 0; row < csv->n_rows; row++)
    for (guint column = 0; column < csv->rows[row].n_cells; column++)
      g_assert_cmpstr(st_csv_row_get(&again->rows[row], column), ==, csv->rows[row].cells[column]);
}

static void
build_forces(const FuzzInput *input, const StSpreadsheet *grid)
{
  StRuleset *rules = st_shipped_ruleset(ST_DEFAULT_RULESET);
  g_autoptr(StForcesPlan) plan = st_forces_plan_new(grid, NULL, rules);

  fuzz_check_problems(plan->problems, FALSE);
  if (st_problems_count(plan->problems, ST_ERROR) > 0)
    return;

  g_autoptr(StDocument) document = st_document_new(st_forces_plan_dup_scenario(plan), rules);

  g_free(st_forces_plan_dup_summary(plan));
  g_bytes_unref(st_forces_dup_csv(document->scenario));
  fuzz_check_product(input, document);
}

/* What it changes in a scenario is sound, and one undo takes all of it back. */
static void
update_forces(const FuzzInput *input, const StSpreadsheet *grid)
{
  g_autoptr(GBytes) xml = fuzz_dup_contents("tests/cli/lists/everything.scenario.xml");
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) document = st_document_open_bytes(xml, NULL, problems);
  g_autoptr(StForcesPlan) plan = st_forces_plan_new(grid, document->scenario, document->rules);

  fuzz_check_problems(plan->problems, FALSE);
  if (st_problems_count(plan->problems, ST_ERROR) > 0)
    return;

  g_autoptr(StHistory) history = st_history_new(NULL, NULL);
  g_autoptr(GBytes) before = st_write_bytes(document->file);

  st_history_begin(history, "", NULL);
  st_forces_plan_apply(plan, history, document->scenario);
  st_history_end(history);
  fuzz_check_product(input, document);
  if (st_history_undo_label(history))
    st_history_undo(history);

  g_autoptr(GBytes) after = st_write_bytes(document->file);

  g_assert_true(g_bytes_equal(before, after));
}

void
fuzz_csv(const FuzzInput *input)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StSpreadsheet) grid = st_spreadsheet_read(input->bytes, "input", NULL, NULL, problems);

  fuzz_check_problems(problems, !grid);
  if (!grid)
    return;
  write_and_read(grid->csv);
  build_forces(input, grid);
  if (input->whole || grid->sources[ST_FORCES_ID] >= 0)
    update_forces(input, grid);

  g_autoptr(StTagTable) table = st_tag_table_read(input->bytes, "input", problems);

  fuzz_check_problems(problems, !table);
}

/* The input is the files of an archive, with a form feed between them and each name on a line of
 * its own. A change to packed bytes would never get past their checksum. */
void
fuzz_workbook(const FuzzInput *input)
{
  gsize size;
  const char *data = g_bytes_get_data(input->bytes, &size);
  g_autofree char *text = g_strndup(size > 0 ? data : "", size);
  g_auto(GStrv) files = g_strsplit(text, "\f", 20);
  g_autoptr(StZip) zip = st_zip_new();

  for (char **file = files; *file; file++) {
    gsize length = strcspn(*file, "\n");
    g_autofree char *name = g_strcanon(g_strndup(*file, MIN(length, 100)),
                                       G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "/._", '_');
    const char *content = *file + length + ((*file)[length] != '\0');

    if (*name && !g_str_has_suffix(name, "/"))
      st_zip_add(zip, name, g_bytes_new(content, strlen(content)));
  }

  g_autoptr(GBytes) packed = st_zip_finish(zip);

  fuzz_csv(&(FuzzInput){packed, input->choices, input->whole});
}

static void
check_length(StLength length)
{
  g_autoptr(GString) text = g_string_new(NULL);
  StLength again;

  g_assert_true(length.amount >= 0 && length.amount <= ST_MAX_COORDINATE);
  g_assert_true(isfinite(st_length_metres(length, 10000)));
  st_length_append(text, length);
  g_assert_true(st_length_parse(text->str, &again));
  g_assert_cmpint(again.unit, ==, length.unit);
  g_assert_cmpfloat_with_epsilon(again.amount, length.amount, 1e-6);
}

void
fuzz_length(const FuzzInput *input)
{
  gsize size;
  const char *data = g_bytes_get_data(input->bytes, &size);
  g_autofree char *text = g_strndup(size > 0 ? data : "", size);
  StLength length;

  if (st_value_parse(&st_length_type, &length, text))
    check_length(length);
  if (!st_length_parse_typed(text, ST_UNIT_CENTIMETRE, &length))
    return;
  /* Each field and flag has a range of its own. */
  g_assert_true(isfinite(length.amount));
  if (length.amount >= 0 && length.amount <= ST_MAX_COORDINATE)
    check_length(length);
}
