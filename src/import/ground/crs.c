#include "import/ground/crs.h"

#include "import/gdal.h"
#include "model/value.h"

enum {
  WGS_84 = 4326,
  EAST_FIRST = 0 /* OAMS_TRADITIONAL_GIS_ORDER */
};

struct StCrs {
  gpointer own, degrees; /* `degrees` is NULL if they are the same */
  gpointer to, from;     /* made when first needed, since that is slow */
};

int
st_crs_parse_code(const char *text)
{
  g_autoptr(GRegex) regex = g_regex_new("(?:^|EPSG[ :/](?:[0-9.]*[:/])?) *([0-9]{4,6}) *$",
                                        G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_autofree char *code =
      g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;

  return code ? (int)g_ascii_strtoll(code, NULL, 10) : 0;
}

/* PROJ would open the grids and lists that a definition names. */
static gboolean
names_a_file(const char *definition)
{
  return g_regex_match_simple(
      "PARAMETERFILE|GEOIDMODEL|PROJ4_GRIDS|(init|file|model|grids?) *=(?!@null)", definition,
      G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static gpointer
new_reference(int epsg)
{
  gpointer reference = st_gdal()->OSRNewSpatialReference(NULL);

  st_gdal()->OSRImportFromEPSG(reference, epsg);
  st_gdal()->OSRSetAxisMappingStrategy(reference, EAST_FIRST);
  return reference;
}

/* Takes it. */
static StCrs *
wrap(gpointer reference)
{
  const StGdal *gdal = st_gdal();
  g_autoptr(StCrs) crs = g_new0(StCrs, 1);
  char *text = NULL;

  crs->own = reference;
  gdal->OSRExportToWktEx(reference, &text, ST_WORDS("FORMAT=WKT2"));

  gboolean good = text && !names_a_file(text) &&
                  (gdal->OSRIsGeographic(reference) || gdal->OSRIsProjected(reference));

  gdal->VSIFree(text);
  gdal->CPLErrorReset();
  if (!good)
    return NULL;
  gdal->OSRSetAxisMappingStrategy(reference, EAST_FIRST);
  if (!st_crs_is_in_degrees(crs) || g_strcmp0(gdal->OSRGetName(reference), "WGS 84") != 0)
    crs->degrees = new_reference(WGS_84);
  return g_steal_pointer(&crs);
}

StCrs *
st_crs_new_from_code(int epsg)
{
  return wrap(new_reference(epsg));
}

StCrs *
st_crs_new_from_prj(const char *text)
{
  if (names_a_file(text))
    return NULL;

  g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
  gpointer reference = st_gdal()->OSRNewSpatialReference(NULL);

  st_gdal()->OSRImportFromESRI(reference, lines);
  return wrap(reference);
}

StCrs *
st_crs_new_from_reference(gpointer reference)
{
  return wrap(st_gdal()->OSRClone(reference));
}

void
st_crs_free(StCrs *crs)
{
  g_clear_pointer(&crs->to, st_gdal()->OCTDestroyCoordinateTransformation);
  g_clear_pointer(&crs->from, st_gdal()->OCTDestroyCoordinateTransformation);
  g_clear_pointer(&crs->degrees, st_gdal()->OSRRelease);
  st_gdal()->OSRRelease(crs->own);
  g_free(crs);
}

gboolean
st_crs_is_in_degrees(const StCrs *crs)
{
  return st_gdal()->OSRIsGeographic(crs->own);
}

static void
transform(gpointer *way, gpointer from, gpointer to, StPath path)
{
  g_autofree double *x = g_new(double, path.n);
  g_autofree double *y = g_new(double, path.n);
  g_autofree int *done = g_new0(int, path.n);

  for (guint i = 0; i < path.n; i++) {
    x[i] = path.points[i].x;
    y[i] = path.points[i].y;
  }
  if (!*way)
    *way = st_gdal()->OCTNewCoordinateTransformation(from, to);
  if (*way)
    st_gdal()->OCTTransformEx(*way, (int)path.n, x, y, NULL, done);
  for (guint i = 0; i < path.n; i++)
    path.points[i] = done[i] ? (StPoint){x[i], y[i]} : ST_NOWHERE;
  st_gdal()->CPLErrorReset();
}

void
st_crs_to_degrees(StCrs *crs, StPath points)
{
  if (crs->degrees && points.n > 0)
    transform(&crs->to, crs->own, crs->degrees, points);
}

void
st_crs_from_degrees(StCrs *crs, StPath points)
{
  if (crs->degrees && points.n > 0)
    transform(&crs->from, crs->degrees, crs->own, points);
}
