#include "import/ground/source.h"

#include "base/limits.h"

#include <glib/gi18n.h>

enum {
  LONGEST_TEXT = 1 << 16,
  MOST_KML_ELEMENTS = 500000 /* GDAL holds them all at once, in up to a kilobyte each */
};

gboolean
st_source_has_failed(const StSource *source)
{
  return st_import_stream_has_failed(source->stream) ||
         st_problems_first_error(st_import_stream_get_problems(source->stream));
}

static GBytes *
dup_file(const StSource *source, const char *path)
{
  if (source->archive)
    return st_zip_archive_has(source->archive, path)
               ? st_zip_archive_dup_member(source->archive, path)
               : NULL;
  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
    return NULL;

  g_autoptr(StImportStream) stream =
      st_import_stream_open(path, st_import_stream_get_progress(source->stream),
                            st_import_stream_get_problems(source->stream));

  return stream ? st_import_stream_dup_bytes(stream, ST_MAX_GDAL_MEGABYTES / 2) : NULL;
}

GBytes *
st_source_dup_companion(const StSource *source, const char *ending)
{
  const char *dot = source->path ? strrchr(source->path, '.') : NULL;

  if (!dot)
    return NULL;

  g_autofree char *stem = g_strndup(source->path, (gsize)(dot + 1 - source->path));
  g_autofree char *capitals = g_ascii_strup(ending, -1);
  g_autofree char *usual = g_strconcat(stem, ending, NULL);
  g_autofree char *loud = g_strconcat(stem, capitals, NULL);
  GBytes *bytes = dup_file(source, usual);

  return bytes ? bytes : dup_file(source, loud);
}

/* The same for a few lines of text. */
static char *
dup_companion_text(const StSource *source, const char *ending)
{
  g_autoptr(GBytes) bytes = st_source_dup_companion(source, ending);
  gsize size = bytes ? MIN(g_bytes_get_size(bytes), LONGEST_TEXT) : 0;
  g_autofree char *text = size > 0 ? g_strndup(g_bytes_get_data(bytes, NULL), size) : NULL;

  if (!text)
    return NULL;
  return g_strstrip(g_strdup(g_str_has_prefix(text, "\uFEFF") ? text + strlen("\uFEFF") : text));
}

/* GDAL's readers of grids in text do not know it. */
static GBytes *
dup_without_byte_order_mark(GBytes *bytes)
{
  gsize size, n = strlen("\uFEFF");
  const char *text = g_bytes_get_data(bytes, &size);

  return size > n && memcmp(text, "\uFEFF", n) == 0 ? g_bytes_new_from_bytes(bytes, n, size - n)
                                                    : g_bytes_ref(bytes);
}

static gsize
count_elements(GBytes *xml)
{
  gsize size, n = 0;
  const char *text = g_bytes_get_data(xml, &size);

  for (gsize i = 1; i < size; i++)
    n += text[i - 1] == '<' && text[i] != '/';
  return n;
}

StDataset *
st_source_dup_dataset(const StSource *source, StDataFormat format)
{
  g_autoptr(GBytes) bytes = st_import_stream_dup_bytes(
      source->stream, format == ST_FORMAT_KML ? ST_MAX_KML_MEGABYTES : ST_MAX_GDAL_MEGABYTES);

  if (!bytes)
    return NULL;
  if (format == ST_FORMAT_KML && count_elements(bytes) > MOST_KML_ELEMENTS) {
    st_import_stream_report(source->stream, ST_ERROR, 0,
                            _("This KML passes the limit of %d elements. Save only the part that "
                              "you need."),
                            MOST_KML_ELEMENTS);
    return NULL;
  }

  g_autoptr(GBytes) plain = format == ST_FORMAT_ESRI_ASCII || format == ST_FORMAT_XYZ
                                ? dup_without_byte_order_mark(bytes)
                                : g_bytes_ref(bytes);

  return st_dataset_new(format, plain, st_import_stream_get_name(source->stream),
                        st_import_stream_get_problems(source->stream));
}

StCrs *
st_source_dup_crs_of_code(const StSource *source, int epsg)
{
  g_autofree char *kind = g_strdup_printf("EPSG:%d", epsg);

  if (!st_gdal_load(st_import_stream_get_name(source->stream), kind,
                    st_import_stream_get_problems(source->stream)))
    return NULL;

  StCrs *crs = st_crs_new_from_code(epsg);

  source->options->lacks_crs |= !crs && epsg == source->options->epsg;
  if (!crs)
    st_import_stream_report(source->stream, ST_ERROR, 0,
                            _("%s is no known coordinate system of a map."), kind);
  return crs;
}

StCrs *
st_source_dup_crs(const StSource *source, gpointer reference)
{
  g_autofree char *prj = reference ? NULL : dup_companion_text(source, "prj");
  StCrs *crs = reference ? st_crs_new_from_reference(reference)
               : prj     ? st_crs_new_from_prj(prj)
                         : NULL;

  if (crs || source->options->epsg > 0)
    return crs ? crs : st_source_dup_crs_of_code(source, source->options->epsg);
  if (reference || prj) {
    source->options->lacks_crs = TRUE;
    st_import_stream_report(source->stream, ST_ERROR, 0,
                            _("The file’s coordinate system is damaged, has no place on Earth, or "
                              "needs another file."));
  }
  return NULL;
}
