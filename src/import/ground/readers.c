#include "import/ground/readers.h"

#include "base/limits.h"
#include "base/text.h"
#include "import/data-format.h"
#include "import/file-kind.h"
#include "import/other-kinds.h"
#include "io/file-paths.h"

#include <glib/gi18n.h>

#define MAP_ENDINGS ".shp", ".kml", ".gpx", ".gpkg", ".geojson", ".osm", ".pbf"
#define GRID_ENDINGS ".hgt", ".tif", ".tiff", ".asc", ".bil", ".flt", ".xyz"

static void read_archive(const StSource *source);

static const char *
why_empty(const StGeodata *geodata)
{
  if (geodata->omitted[ST_OMITTED_INCOMPLETE] > 0 && geodata->from_osm)
    return _("The file has nothing usable: its features come without their points. In Overpass, "
             "end the query with “out geom;”.");
  if (geodata->omitted[ST_OMITTED_NO_TERRAIN] > 0)
    return _("The file has nothing usable: none of its features is a building, road, wood or "
             "other terrain.");
  return _("The file has nothing usable: it holds no areas, lines or place names.");
}

static void
read_source(const StSource *source)
{
  StFileKind kind = st_file_kind_of_stream(source->stream);
  StDataFormat format = st_data_format_of(source->stream);

  if (kind == ST_FILE_OSM)
    st_read_osm(source, FALSE);
  else if (kind == ST_FILE_JSON)
    st_read_json(source);
  else if (kind == ST_FILE_ARCHIVE && !source->archive)
    read_archive(source);
  else if (kind != ST_FILE_GDAL)
    st_import_stream_report(source->stream, ST_ERROR, 0,
                            _("This is neither a map nor a grid of heights."));
  else if (st_data_format_is_grid(format))
    st_read_grid(source, format);
  else
    st_read_layers(source, format);
}

static gboolean
is_wanted(const char *member, gboolean grids_too)
{
  g_autofree char *name = g_path_get_basename(member);

  /* macOS adds files that start with a dot. ASTER and ALOS add masks and counts to their grids. */
  if (name[0] == '.' ||
      g_regex_match_simple("_(num|msk|stk)\\.tif$", name, G_REGEX_CASELESS | G_REGEX_RAW, 0))
    return FALSE;
  return st_file_path_find_ending(name, ST_WORDS(MAP_ENDINGS)) >= 0 ||
         (grids_too && st_file_path_find_ending(name, ST_WORDS(GRID_ENDINGS)) >= 0);
}

static void
read_member(const StSource *outer, StZipArchive *archive, const char *member)
{
  g_autoptr(GBytes) bytes = st_zip_archive_dup_member(archive, member);
  g_autofree char *shown = st_text_dup_clean(member);
  g_autofree char *name = g_build_filename(st_import_stream_get_name(outer->stream), shown, NULL);
  g_autoptr(StImportStream) stream =
      bytes ? st_import_stream_new(bytes, name, st_import_stream_get_progress(outer->stream),
                                   st_import_stream_get_problems(outer->stream))
            : NULL;

  if (stream)
    read_source(&(StSource){stream, outer->options, outer->geodata, member, archive});
}

static void
read_archive(const StSource *source)
{
  g_autoptr(GBytes) bytes = st_import_stream_dup_bytes(source->stream, ST_MAX_ARCHIVE_MEGABYTES);
  g_autoptr(StZipArchive) archive =
      bytes ? st_zip_archive_open(bytes, ST_MAX_ARCHIVE_MEGABYTES,
                                  st_import_stream_get_name(source->stream),
                                  st_import_stream_get_problems(source->stream))
            : NULL;
  gboolean is_kmz = FALSE, found = FALSE;

  if (!archive)
    return;

  const char *const *members = st_zip_archive_get_members(archive);

  /* The TIFFs of a KMZ are pictures. */
  for (const char *const *member = members; *member; member++)
    is_kmz |= st_file_path_find_ending(*member, ST_WORDS(".kml")) >= 0;
  for (const char *const *member = members; *member && !st_source_has_failed(source); member++) {
    if (is_wanted(*member, !is_kmz)) {
      read_member(source, archive, *member);
      found = TRUE;
    }
  }
  if (!found)
    st_import_stream_report(source->stream, ST_ERROR, 0, "%s", st_other_kind_of_archive(archive));
}

/* FALSE after an error. */
static gboolean
read_file(const StSource *source)
{
  const StGeodata *geodata = source->geodata;
  guint before = geodata->features->len + geodata->grids->len;
  gsize size;
  const char *head = st_import_stream_peek(source->stream, &size);
  gboolean links = g_strstr_len(head, (gssize)size, "<NetworkLink") != NULL;

  read_source(source);
  if (geodata->features->len + geodata->grids->len == before && !st_source_has_failed(source))
    st_import_stream_report(source->stream, ST_ERROR, 0, "%s",
                            links ? _("This KML only links to other files, which Sandtable never "
                                      "fetches. Export it again with its data.")
                                  : why_empty(geodata));
  return !st_source_has_failed(source);
}

StGeodata *
st_geodata_open(const char *const *paths, StReadOptions *options, StProgress *progress,
                StProblems *problems)
{
  g_autoptr(StGeodata) geodata = st_geodata_new();

  for (; *paths; paths++) {
    g_autoptr(StImportStream) stream = st_import_stream_open(*paths, progress, problems);

    if (!stream || !read_file(&(StSource){stream, options, geodata, *paths, NULL}))
      return NULL;
  }
  st_geodata_finish(geodata);
  return g_steal_pointer(&geodata);
}

StGeodata *
st_geodata_read(StImportStream *stream, StReadOptions *options)
{
  g_autoptr(StGeodata) geodata = st_geodata_new();

  if (!read_file(&(StSource){stream, options, geodata, NULL, NULL}))
    return NULL;
  st_geodata_finish(geodata);
  return g_steal_pointer(&geodata);
}
