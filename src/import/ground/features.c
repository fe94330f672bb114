#include "import/ground/features.h"

#include "base/limits.h"
#include "import/ground/feature-traits.h"

#include <glib/gi18n.h>

enum {
  /* In metres. Areas with heights that are mostly smaller are buildings. */
  SMALLEST_HILL = 60
};

struct StFeatures {
  const StSource *source;
  StGeodata *geodata;
  StFeatureTraits *traits;
  GArray *fixes;
  gboolean plain_osm;
  guint first_feature; /* of the file */
  gsize n_read;

  /* The feature in hand. */
  StCrs *crs;
  const char *layer;
  guint line, first_part, first_value;
  gboolean used;
};

#define FAIL(features, ...)                                                                        \
  st_import_stream_report((features)->source->stream, ST_ERROR, (features)->line, __VA_ARGS__)

StFeatures *
st_features_new(const StSource *source, gboolean plain_osm)
{
  StFeatures features = {source,
                         source->geodata,
                         st_feature_traits_new(source->options->table),
                         g_array_new(FALSE, FALSE, sizeof(StFixedPlace)),
                         plain_osm,
                         .first_feature = source->geodata->features->len};

  return g_memdup2(&features, sizeof features);
}

static gboolean
is_large(const StGeodata *geodata, const StGeodataFeature *area)
{
  guint n;
  const StFixedPlace *fixes = st_geodata_part(geodata, area->parts.first, &n);

  return st_fixed_place_rough_distance(fixes[0], fixes[n / 2]) > SMALLEST_HILL;
}

/* Heights make contours only if they differ, and are not those of buildings. */
static void
settle_contours(StGeodata *geodata, guint first)
{
  StGeodataFeature *all = (gpointer)geodata->features->data;
  double lowest = INFINITY, highest = -INFINITY;
  int votes = 0;

  for (guint i = first; i < geodata->features->len; i++) {
    if (isnan(all[i].height))
      continue;
    lowest = MIN(lowest, all[i].height);
    highest = MAX(highest, all[i].height);
    votes += all[i].shape == ST_TAGGED_LINE || is_large(geodata, &all[i]) ? 2 : -1;
  }
  for (guint i = first; i < geodata->features->len; i++) {
    if (lowest >= highest || votes <= 0)
      all[i].height = NAN;
    else if (!isnan(all[i].height) && all[i].guessed)
      all[i].terrain = NULL;
  }
}

void
st_features_free(StFeatures *features)
{
  settle_contours(features->geodata, features->first_feature);
  st_feature_traits_free(features->traits);
  g_array_unref(features->fixes);
  g_free(features);
}

void
st_features_begin(StFeatures *features, StCrs *crs, const char *layer, guint line)
{
  st_feature_traits_reset(features->traits, features->plain_osm, layer);
  features->crs = crs;
  features->layer = layer;
  features->line = line;
  features->first_part = features->geodata->parts->len;
  features->first_value = features->geodata->properties->given->len;
  features->used = FALSE;
}

void
st_features_add_property(StFeatures *features, const char *key, const char *value)
{
  if (!st_feature_traits_add(features->traits, key, value))
    FAIL(features, _("This object passes the limit of %d tags."), ST_MAX_IMPORT_TAGS);
  if (!features->plain_osm && *value && !st_property_is_bookkeeping(key))
    st_properties_add(features->geodata->properties, key, value);
}

static void
refuse_point(StFeatures *features, StPoint given)
{
  features->source->options->lacks_crs |= !features->crs;
  if (features->crs)
    FAIL(features, _("The coordinates %.10g and %.10g lie outside the file’s coordinate system."),
         given.x, given.y);
  else
    FAIL(features,
         _("The coordinates %.10g and %.10g are not longitude and latitude, and the file does not "
           "say what they are."),
         given.x, given.y);
}

/* Returns whether the part is a ring. `ring` makes it one. */
static gboolean
add_part(StFeatures *features, StPath path, gboolean ring)
{
  g_auto(StPath) given = st_path_new(path.points, features->crs ? path.n : 0);
  GArray *fixes = g_array_set_size(features->fixes, 0);

  features->n_read += path.n;
  if (features->crs)
    st_crs_to_degrees(features->crs, path);
  for (guint i = 0; i < path.n; i++) {
    StPlace place = {path.points[i].y, path.points[i].x};

    if (!st_place_is_valid(place)) {
      refuse_point(features, (features->crs ? given : path).points[i]);
      return FALSE;
    }
    g_array_append_vals(fixes, (StFixedPlace[]){st_place_to_fixed(place)}, 1);
  }
  if (path.n == 0)
    return FALSE;

  StFixedPlace first = g_array_index(fixes, StFixedPlace, 0);
  gboolean closed = st_fixed_place_equal(first, g_array_index(fixes, StFixedPlace, path.n - 1));

  if (ring && !closed)
    g_array_append_val(fixes, first);
  st_geodata_add_part(features->geodata, (gconstpointer)fixes->data, fixes->len);
  return ring || closed;
}

static void
drop_parts(StFeatures *features)
{
  StGeodata *geodata = features->geodata;

  if (features->first_part == geodata->parts->len)
    return;
  g_array_set_size(geodata->fixes,
                   g_array_index(geodata->parts, StIndexRange, features->first_part).first);
  g_array_set_size(geodata->parts, features->first_part);
}

/* Gives a meaning to the parts since the last call. */
static void
add_shape(StFeatures *features, StTagged shape, gboolean closed, double height)
{
  StGeodata *geodata = features->geodata;
  StFeatureMeaning meaning = st_feature_traits_meaning(features->traits, shape, height);
  guint first = geodata->features->len;

  geodata->from_osm |= meaning.from_osm;
  if (!(meaning.match.area || meaning.match.line || meaning.match.label) ||
      (meaning.spare && features->plain_osm)) {
    drop_parts(features);
    return;
  }
  if (meaning.spare && !features->used)
    st_geodata_note_unknown(geodata, st_feature_traits_tags(features->traits));
  if (features->layer && !features->used)
    st_properties_add(geodata->properties, ST_LAYER_PROPERTY, features->layer);
  st_geodata_add(geodata, &meaning.match, features->first_part, closed, FALSE);
  features->first_part = geodata->parts->len;
  features->used = TRUE;
  if (first == geodata->features->len || shape == ST_TAGGED_LABEL)
    return;

  StGeodataFeature *made = &g_array_index(geodata->features, StGeodataFeature, first);

  made->guessed = meaning.guessed != FALSE;
  made->spare = meaning.spare != FALSE;
  made->values = (StIndexRange){features->first_value,
                                geodata->properties->given->len - features->first_value};
}

void
st_features_add_point(StFeatures *features, StPoint point)
{
  add_part(features, (StPath){&point, 1}, FALSE);
  add_shape(features, ST_TAGGED_LABEL, FALSE, NAN);
}

void
st_features_add_line(StFeatures *features, StPath line, double height)
{
  line.n = line.n < 2 ? 0 : line.n;
  add_shape(features, ST_TAGGED_LINE, add_part(features, line, FALSE), height);
}

void
st_features_add_ring(StFeatures *features, StPath ring)
{
  if (ring.n >= 2)
    add_part(features, ring, TRUE);
}

void
st_features_end_polygon(StFeatures *features)
{
  add_shape(features, ST_TAGGED_AREA, TRUE, NAN);
}

void
st_features_end(StFeatures *features)
{
  StGeodata *geodata = features->geodata;

  if (!features->used) {
    st_geodata_add_unknown(geodata, st_feature_traits_tags(features->traits));
    g_array_set_size(geodata->properties->given, features->first_value);
  }
  /* A database can give features without end, and without points. */
  features->n_read++;
  if (MAX(geodata->fixes->len, features->n_read / 2) > ST_MAX_IMPORT_POINTS)
    FAIL(features, _("The file passes the limit of %d points. Cut out a smaller part of the map."),
         ST_MAX_IMPORT_POINTS);
}
