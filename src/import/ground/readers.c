#include "import/ground/readers.h"

#include "import/file-kind.h"

#include <glib/gi18n.h>

static const char *
why_empty(const StGeodata *geodata)
{
  if (geodata->omitted[ST_OMITTED_INCOMPLETE] > 0)
    return _("The file has nothing usable: its features come without their points. In Overpass, "
             "end the query with “out geom;”.");
  if (geodata->omitted[ST_OMITTED_NO_TERRAIN] > 0)
    return _("The file has nothing usable: none of its features is a building, road, wood or "
             "other terrain.");
  return _("The file has nothing usable: it holds no areas, lines or place names.");
}

StGeodata *
st_geodata_read(StImportStream *stream, const StTagTable *table)
{
  g_autoptr(StGeodata) geodata = st_geodata_new();
  StFileKind kind = st_file_kind_of_stream(stream);

  if (kind == ST_FILE_OSM)
    st_read_osm(stream, table, geodata);
  else if (kind == ST_FILE_GEOJSON)
    st_read_geojson(stream, table, geodata);
  else
    st_import_stream_report(stream, ST_ERROR, 0,
                            _("This is neither OpenStreetMap XML nor GeoJSON."));
  if (geodata->features->len == 0 && !st_import_stream_has_failed(stream))
    st_import_stream_report(stream, ST_ERROR, 0, "%s", why_empty(geodata));
  return st_import_stream_has_failed(stream) ? NULL : g_steal_pointer(&geodata);
}
