#include "app/lab/table-reading.h"

#include "app/kit/dialogs.h"
#include "app/kit/toast.h"
#include "base/text.h"
#include "lab/own-tables.h"

#include <glib/gi18n.h>

StCsv *
st_read_table_file(GtkWidget *parent, const char *path)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(GError) error = NULL;

  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
    g_set_error_literal(&error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _("It is not a regular file"));

  g_autoptr(GMappedFile) file = error ? NULL : g_mapped_file_new(path, FALSE, &error);
  gsize length = file ? g_mapped_file_get_length(file) : 0;
  StCsv *csv = file ? st_csv_read(length > 0 ? g_mapped_file_get_contents(file) : "", length, 0,
                                  path, problems)
                    : NULL;

  if (!csv)
    st_show_error(parent, _("Could Not Read the Table"), error ? error->message : NULL,
                  error ? NULL : problems);
  if (csv && !g_str_has_prefix(csv->encoding, "UTF")) {
    g_autofree char *guess = g_strdup_printf(_("Read as %s"), csv->encoding);

    st_widget_toast(parent, guess);
  }
  return csv;
}

/* "Roll high" for roll-high.csv. */
static char *
dup_name(const char *path)
{
  g_autofree char *name = g_strdelimit(g_filename_display_basename(path), "-_", ' ');

  if (strrchr(name, '.') > name)
    *strrchr(name, '.') = '\0';
  return st_text_dup_capitalised(name);
}

void
st_read_as_own_table(GtkWidget *parent, StOpenPart *part, const StCsv *csv, const char *path)
{
  g_autofree char *name = path ? dup_name(path) : g_strdup(_("Result Table"));
  g_auto(StPartEdit) edit = {0};
  g_autoptr(GError) error = NULL;

  st_open_part_choose(part, NULL);
  st_open_part_begin(part, &edit, 0);

  const StRuleTable *table = st_table_import(&edit, csv, name, &error);

  if (table)
    st_open_part_commit(part, &edit, table, _("Read a Table"));
  else
    st_show_error(parent, _("Could Not Read the Table"), error->message, NULL);
}
