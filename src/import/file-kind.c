#include "import/file-kind.h"

#include "import/data-format.h"
#include "import/other-kinds.h"
#include "model/value.h"

#include <glib/gi18n.h>

#define MAGIC(offset, text) offset, text, sizeof(text) - 1

static const struct {
  gsize offset;
  const char *magic;
  gsize length;
  const char *advice;
} foreign[] = {
    {MAGIC(3, "91AY&SY"), N_("This file is packed with bzip2. Unpack it first.")},
    {MAGIC(0, "7z\xBC\xAF"), N_("This file is packed with 7-Zip, RAR or xz. Unpack it first.")},
    {MAGIC(0, "Rar!"), N_("This file is packed with 7-Zip, RAR or xz. Unpack it first.")},
    {MAGIC(0, "\3757zXZ"), N_("This file is packed with 7-Zip, RAR or xz. Unpack it first.")},
    {MAGIC(257, "ustar"), N_("This is a tar archive. Unpack it first.")},
    {MAGIC(0, "\x89PNG"),
     N_("This is a picture. To trace it, add it to a scenario in the editor.")},
    {MAGIC(0, "\xFF\xD8\xFF"),
     N_("This is a picture. To trace it, add it to a scenario in the editor.")},
};

/* Without byte order marks, and without the zeros of UTF-16. */
static char *
dup_ascii(const char *head, gsize size)
{
  GString *text = g_string_sized_new(size);

  for (gsize i = 0; i < size; i++)
    if (head[i] != '\0' && (i > 2 || (guchar)head[i] < 0x80))
      g_string_append_c(text, head[i]);
  return g_strchug(g_string_free(text, FALSE));
}

static char *
dup_root_name(const char *xml)
{
  while ((xml = strchr(xml, '<')) && (xml[1] == '?' || xml[1] == '!'))
    if (!(xml = strstr(xml, g_str_has_prefix(xml, "<!--") ? "-->" : ">")))
      break;
  return xml ? g_strndup(xml + 1, MIN(strcspn(xml + 1, " \t\r\n/>"), 40)) : g_strdup("");
}

static StFileKind
kind_of_xml(StImportStream *stream, const char *xml)
{
  g_autofree char *root = dup_root_name(xml);
  g_autofree char *shown = g_utf8_make_valid(root, -1);

  if (g_str_equal(root, "osm"))
    return ST_FILE_OSM;
  if (g_strv_contains(ST_WORDS("scenario", "game", "rules"), root))
    st_import_stream_report(stream, ST_ERROR, 0,
                            _("This is a Sandtable file already. Open it instead."));
  else if (g_ascii_strcasecmp(root, "html") == 0)
    st_import_stream_report(stream, ST_ERROR, 0,
                            _("This is a web page, perhaps an error that the server sent in place "
                              "of the map. Download the map again."));
  else
    st_import_stream_report(stream, ST_ERROR, 0,
                            _("This XML starts with <%s>, where OpenStreetMap’s starts with <osm>. "
                              "QGIS can export most other maps as GeoJSON."),
                            shown);
  return ST_FILE_OTHER_XML;
}

StFileKind
st_file_kind_of_stream(StImportStream *stream)
{
  gsize size;
  const char *head = st_import_stream_peek(stream, &size);
  g_autofree char *text = dup_ascii(head, size);
  const char *other = st_other_kind_of(head, size);

  if (st_starts_like_office_file(head, size))
    return ST_FILE_CSV;
  if (size >= 4 && memcmp(head, "PK\3\4", 4) == 0)
    return ST_FILE_ARCHIVE;
  if (st_data_format_of(stream) != ST_N_DATA_FORMATS)
    return ST_FILE_GDAL;

  g_autofree char *refusal = other ? g_strdup(other) : st_data_format_dup_refusal(stream);

  if (refusal) {
    st_import_stream_report(stream, ST_ERROR, 0, "%s", refusal);
    return ST_FILE_REFUSED;
  }
  for (guint i = 0; i < G_N_ELEMENTS(foreign); i++) {
    if (size >= foreign[i].offset + foreign[i].length &&
        memcmp(head + foreign[i].offset, foreign[i].magic, foreign[i].length) == 0) {
      st_import_stream_report(stream, ST_ERROR, 0, "%s", _(foreign[i].advice));
      return ST_FILE_REFUSED;
    }
  }
  if (text[0] == '\0') {
    st_import_stream_report(stream, ST_ERROR, 0, _("The file is empty."));
    return ST_FILE_REFUSED;
  }
  if (text[0] == '<')
    return kind_of_xml(stream, text);
  /* A sequence of features has a record separator before each. A sheet's title may be “[Draft]”. */
  if (text[0] == '{' || text[0] == '\x1e' ||
      (text[0] == '[' && strchr("[]{", text[1 + strspn(text + 1, " \t\r\n")])))
    return ST_FILE_JSON;
  if (g_regex_match_simple("^(//|/\\*|```).*\\n\\s*\\{\\s*\"", text, G_REGEX_RAW, 0)) {
    st_import_stream_report(stream, ST_ERROR, 1,
                            _("This is JSON with a comment or other text before it. Delete that."));
    return ST_FILE_REFUSED;
  }
  return ST_FILE_CSV;
}

StFileKind
st_file_kind_of(const char *path, StProblems *problems)
{
  g_autoptr(StImportStream) stream = st_import_stream_open(path, NULL, problems);

  return stream ? st_file_kind_of_stream(stream) : ST_FILE_REFUSED;
}
