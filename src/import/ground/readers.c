#include "import/ground/readers.h"

#include "import/file-kind.h"

#include <glib/gi18n.h>

static const char *
why_empty(const StAtlas *atlas)
{
  if (atlas->omitted[ST_OMITTED_INCOMPLETE] > 0)
    return _("The file has nothing usable: its features come without their points. In Overpass, "
             "end the query with “out geom;”.");
  if (atlas->omitted[ST_OMITTED_NO_TERRAIN] > 0)
    return _("The file has nothing usable: none of its features is a building, road, wood or "
             "other terrain.");
  return _("The file has nothing usable: it holds no areas, lines or place names.");
}

StAtlas *
st_atlas_read(StImportStream *stream, const StTagTable *table)
{
  g_autoptr(StAtlas) atlas = st_atlas_new_empty();
  StFileKind kind = st_file_kind_of_stream(stream);

  if (kind == ST_FILE_OSM)
    st_read_osm(stream, table, atlas);
  else if (kind == ST_FILE_GEOJSON)
    st_read_geojson(stream, table, atlas);
  else
    st_import_stream_report(stream, ST_ERROR, 0,
                            _("This is neither OpenStreetMap XML nor GeoJSON."));
  if (atlas->features->len == 0 && !st_import_stream_has_failed(stream))
    st_import_stream_report(stream, ST_ERROR, 0, "%s", why_empty(atlas));
  return st_import_stream_has_failed(stream) ? NULL : g_steal_pointer(&atlas);
}
