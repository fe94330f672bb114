#include "import/tables/workbook.h"

#include "base/encoding.h"
#include "import/import-stream.h"
#include "import/other-kinds.h"
#include "import/tables/readers.h"

#include <glib/gi18n.h>

GBytes *
st_workbook_dup_bytes(const char *path, StProgress *progress, StProblems *problems)
{
  return st_import_dup_bytes(path, (gsize)ST_MAX_WORKBOOK_MEGABYTES << 20, progress, problems);
}

static void
read_archive(StCollector *collector, GBytes *bytes)
{
  g_autoptr(StZipArchive) zip =
      st_zip_archive_open(bytes, ST_MAX_WORKBOOK_MEGABYTES, collector->file, collector->problems);

  if (!zip) {
    collector->failed = TRUE;
  } else if (st_zip_archive_has(zip, "xl/workbook.xml")) {
    st_xlsx_read(collector, zip);
  } else if (st_zip_archive_has(zip, "content.xml")) {
    g_autoptr(GBytes) xml = st_zip_archive_dup_member(zip, "content.xml");

    collector->failed = !xml;
    if (xml)
      st_ods_read(collector, xml);
  } else {
    st_collector_fail(collector, 0, "%s", st_other_kind_of_archive(zip));
  }
}

static void
read_text(StCollector *collector, const char *data, gsize size, const char *encoding,
          char separator)
{
  guint line;
  g_autofree char *text = NULL;

  if (size <= (gsize)ST_MAX_CSV_MEGABYTES << 20) {
    encoding = encoding ? g_intern_string(encoding) : st_encoding_guess(data, size);
    text = st_encoding_convert(data, size, encoding, &line);
  }
  if (text && st_markdown_has_table(text)) {
    st_markdown_read(collector, text, encoding);
    return;
  }
  if (text && collector->file && g_str_has_suffix(collector->file, ".md")) {
    st_collector_fail(collector, 0,
                      _("This Markdown file has no table. Write the units in one, with a row of "
                        "dashes under its header."));
    return;
  }

  StCsv *csv =
      st_csv_read_in(encoding, data, size, separator, collector->file, collector->problems);

  collector->failed = !csv;
  if (csv)
    st_collector_take_table(collector, "", csv);
}

StWorkbook *
st_workbook_read(GBytes *bytes, const char *encoding, char separator, const char *file,
                 StProgress *progress, StProblems *problems)
{
  gsize size;
  const char *data = g_bytes_get_data(bytes, &size), *other;
  StCollector collector;

  st_collector_init(&collector, file, progress, problems);
  if (size > (gsize)ST_MAX_WORKBOOK_MEGABYTES << 20)
    st_collector_fail(&collector, 0, _("A table may be at most %d MB, and a workbook %d MB."),
                      ST_MAX_CSV_MEGABYTES, ST_MAX_WORKBOOK_MEGABYTES);
  else if (st_bytes_are_zip(bytes))
    read_archive(&collector, bytes);
  else if ((other = st_other_kind_of(data, size)))
    st_collector_fail(&collector, 0, "%s", other);
  else if (st_starts_like_office_file(data, size))
    st_ods_read(&collector, bytes);
  else
    read_text(&collector, data, size, encoding, separator);
  return st_collector_finish(&collector);
}
