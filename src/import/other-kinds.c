#include "import/other-kinds.h"

#include <glib/gi18n.h>
#include <string.h>

#define BATTLESCRIBE                                                                               \
  N_("This is a BattleScribe list. Copy its units into a spreadsheet, a row for each, and import " \
     "that.")
#define TEXT_DOCUMENT                                                                              \
  N_("This is a word processor’s document. Copy its table, and paste that into Sandtable or a "  \
     "spreadsheet.")

const char *
st_other_kind_of(const char *head, gsize size)
{
  static const struct {
    const char *start, *within, *advice;
  } kinds[] = {
      {"\xD0\xCF\x11\xE0", NULL,
       N_("This is an old Excel or Word file (.xls, .doc), or one that is protected by a password. "
          "Save the table as .xlsx, .ods or CSV, without a password.")},
      {"%PDF-", NULL,
       N_("This is a PDF. Copy its table, and paste that into Sandtable or a spreadsheet.")},
      {"{\\rtf", NULL, TEXT_DOCUMENT},
      {"<", "battlescribe.net/schema", BATTLESCRIBE},
      {"{", "\"battleScribeVersion\"", BATTLESCRIBE},
      {"<", "<Workbook xmlns",
       N_("This is an Excel 2003 XML spreadsheet. Save it as .xlsx, .ods or CSV.")},
  };

  if (size == 0)
    return NULL;
  if (size >= 12 && (memcmp(head + 8, "WEBP", 4) == 0 || memcmp(head + 4, "ftyphei", 7) == 0 ||
                     memcmp(head + 4, "ftypmif1", 8) == 0 || memcmp(head + 4, "ftypavif", 8) == 0))
    return _("This is a picture. To trace it, add it to a scenario in the editor.");

  g_autofree char *copy = g_strndup(head, MIN(size, 4096));
  const char *text = copy + (g_str_has_prefix(copy, "\uFEFF") ? strlen("\uFEFF") : 0);

  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
    if (g_str_has_prefix(text, kinds[i].start) &&
        (!kinds[i].within || strstr(text, kinds[i].within)))
      return _(kinds[i].advice);
  return NULL;
}

const char *
st_other_kind_of_archive(const StZipArchive *zip)
{
  static const char *const kinds[][2] = {
      {"xl/workbook.bin",
       N_("This is an Excel binary workbook (.xlsb). Save it as .xlsx, .ods or CSV.")},
      {"word/document.xml", TEXT_DOCUMENT},
      {".iwa", N_("This is a file of Apple’s Numbers or Pages. Export its table as Excel or CSV.")},
      {".ros", BATTLESCRIBE},
  };

  for (const char *const *member = st_zip_archive_get_members(zip); *member; member++)
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
      if (g_str_has_suffix(*member, kinds[i][0]))
        return _(kinds[i][1]);
  return _("This zip archive holds no workbook or map. Unpack it, and import the file that you "
           "need.");
}

gboolean
st_starts_like_office_file(const char *head, gsize size)
{
  enum {
    NAME_LENGTH = 26,
    NAME = 30
  };

  if (size < NAME || memcmp(head, "PK\3\4", 4) != 0)
    return size > 0 && g_strstr_len(head, (gssize)MIN(size, 200), "<office:document ");
  /* The archive's index is at its end, but each file's name also stands before its data. */
  for (const char *at = head; at + NAME < head + size; at++) {
    if (memcmp(at, "PK\3\4", 4) != 0)
      continue;

    g_autofree char *name =
        g_strndup(at + NAME, MIN((guchar)at[NAME_LENGTH], (gsize)(head + size - at - NAME)));

    if (g_regex_match_simple(
            "^(xl/|word/|docProps/|\\[Content_Types]|mimetype$|content\\.xml$)|\\.(ros|iwa)$", name,
            G_REGEX_RAW, 0))
      return TRUE;
  }
  return FALSE;
}
