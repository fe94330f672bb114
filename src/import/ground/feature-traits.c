#include "import/ground/feature-traits.h"

#include "import/ground/earth.h"
#include "import/ground/terrain-words.h"
#include "model/value-text.h"

#define OSM_IDS "@id", "osm_id", "osm_way_id", "full_id"
#define FOOT 0.3048

enum {
  LONGEST_CLASS = 40,
  NO_RANK = 100
};

struct StFeatureTraits {
  StTags *tags;
  StTagRule own;
  const char *layer;
  StId terrain; /* from a property of that name */
  StId named;   /* by a word in its class */
  char class[LONGEST_CLASS];
  double height;
  int height_rank;
  gboolean from_osm;
  gboolean foreign; /* it is some other thing of OpenStreetMap's, such as a shop */
};

StFeatureTraits *
st_feature_traits_new(const StTagTable *table)
{
  StFeatureTraits traits = {.tags = st_tags_new(table)};

  return g_memdup2(&traits, sizeof traits);
}

void
st_feature_traits_free(StFeatureTraits *traits)
{
  st_tags_free(traits->tags);
  g_free(traits);
}

void
st_feature_traits_reset(StFeatureTraits *traits, gboolean from_osm, const char *layer)
{
  st_tags_reset(traits->tags);
  *traits = (StFeatureTraits){traits->tags, .layer = layer, .height = NAN, .height_rank = NO_RANK,
                              .from_osm = from_osm};
}

const StTags *
st_feature_traits_tags(const StFeatureTraits *traits)
{
  return traits->tags;
}

gboolean
st_property_is_bookkeeping(const char *key)
{
  /* The last ones are on every feature of KML. */
  return g_strv_contains(ST_WORDS(OSM_IDS, "other_tags", "@relations", "version", "timestamp",
                                  "changeset", "user", "uid", "@user", "@uid", "tessellate",
                                  "extrude", "visibility", "altitudeMode", "drawOrder"),
                         key);
}

/* QGIS and GDAL pack tags into one property: "key"=>"value","key"=>"value" */
static gboolean
add_packed_tags(StFeatureTraits *traits, const char *packed)
{
  g_autoptr(GString) word = g_string_new(NULL);
  g_autofree char *key = NULL;
  gboolean good = TRUE;

  while (good && (packed = strchr(packed, '"'))) {
    g_string_truncate(word, 0);
    for (packed++; *packed && *packed != '"'; packed++) {
      packed += packed[0] == '\\' && packed[1];
      g_string_append_c(word, *packed);
    }
    packed += *packed == '"';
    if (key) {
      good = st_tags_add(traits->tags, key, word->str);
      g_clear_pointer(&key, g_free);
    } else {
      key = g_strdup(word->str);
    }
  }
  return good;
}

/* Of several, the earliest in this list counts. A band between two contours stands on the lower. */
static void
note_height(StFeatureTraits *traits, const char *key, const char *value)
{
  static const char *const starts[] = {
      "elev_min", "amin",  "min_elev", "elev", "contour", "ele",    "prop_value", "altitude",
      "alti",     "hoehe", "höhe",     "hohe", "cota",    "height", "alt",        "z"};

  for (int rank = 0; rank < (int)G_N_ELEMENTS(starts) && rank < traits->height_rank; rank++) {
    gboolean whole_word = strlen(starts[rank]) < 4;

    if (!(whole_word ? g_str_equal(key, starts[rank]) : g_str_has_prefix(key, starts[rank])))
      continue;

    gboolean in_feet = g_str_has_suffix(key, "ft") || g_str_has_suffix(key, "feet");
    double height = st_tag_parse_metres(value) * (in_feet ? FOOT : 1);

    if (st_height_is_possible(height)) {
      traits->height = height;
      traits->height_rank = rank;
    }
  }
}

static void
note_class(StFeatureTraits *traits, const char *value)
{
  g_autofree char *lower = g_ascii_strdown(value, -1);

  /* Geofabrik grades its tracks. */
  g_strlcpy(traits->class, g_str_has_prefix(lower, "track_") ? "track" : lower,
            sizeof traits->class);
  if (!traits->named)
    traits->named = st_terrain_named_by(value);
}

gboolean
st_feature_traits_add(StFeatureTraits *traits, const char *key, const char *value)
{
  g_autofree char *lower = g_ascii_strdown(key, -1);

  traits->from_osm |= g_strv_contains(ST_WORDS(OSM_IDS, "@relations"), lower);
  traits->foreign |=
      g_strv_contains(ST_WORDS("shop", "tourism", "office", "craft", "public_transport", "boundary",
                               "power", "addr:housenumber"),
                      lower);
  if (g_strv_contains(ST_WORDS("other_tags", "all_tags"), lower))
    return add_packed_tags(traits, value);
  if (g_str_equal(lower, "terrain") && st_value_parse(&st_id_type, &traits->terrain, value))
    return TRUE;
  if (*value &&
      g_strv_contains(ST_WORDS("fclass", "class", "type", "kind", "category", "terrain", "typ"),
                      lower))
    note_class(traits, value);
  note_height(traits, lower, value);
  if (g_strv_contains(ST_WORDS("F", "false", "0"), value))
    value = "no";
  else if (g_str_equal(value, "true"))
    value = "yes";
  return st_tags_add(traits->tags, lower, value);
}

static gboolean
is_empty(const StTagMatch *match)
{
  return !match->area && !match->line && !match->label;
}

/* For a feature that no tag explains. */
static void
guess(StFeatureTraits *traits, StFeatureMeaning *meaning, double height)
{
  const char *name = st_tags_get(traits->tags, "name");
  StId terrain = traits->terrain ? traits->terrain : traits->named;

  if (!terrain && name && !meaning->spare)
    terrain = st_terrain_named_by(name);
  if (!terrain && !meaning->spare) {
    terrain = traits->layer ? st_terrain_hinted_by(traits->layer) : NULL;
    if (name && st_terrain_hinted_by(name))
      terrain = st_terrain_hinted_by(name);
    meaning->guessed = terrain != NULL;
  }
  meaning->spare &= !terrain;
  traits->own.terrain = terrain;
  meaning->match.height = isnan(traits->height) ? height : traits->height;
  meaning->match.has_height =
      !meaning->spare && (!terrain || meaning->guessed || g_str_equal(terrain, "hill"));
}

StFeatureMeaning
st_feature_traits_meaning(StFeatureTraits *traits, StTagged shape, double height)
{
  g_autofree char *telling = st_tags_dup_telling(traits->tags);
  StFeatureMeaning meaning = {.match = st_tags_meaning(traits->tags)};

  /* Tags in OpenStreetMap's vocabulary are taken to be its data. */
  meaning.from_osm = traits->from_osm || !is_empty(&meaning.match);
  if (is_empty(&meaning.match) && *traits->class && (traits->from_osm || !traits->named) &&
      st_tags_add_by_value(traits->tags, traits->class, shape)) {
    meaning.match = st_tags_meaning(traits->tags);
    traits->named = NULL;
  }
  meaning.spare = is_empty(&meaning.match) && (telling || traits->from_osm || traits->foreign);
  traits->own = (StTagRule){shape, .width = NAN, .label_size = ST_LABEL_MEDIUM};
  if (shape == ST_TAGGED_LABEL) {
    const char *name = st_tags_get(traits->tags, "name");
    const StTagRule *label =
        is_empty(&meaning.match) && !meaning.spare ? &traits->own : meaning.match.label;

    meaning.match = (StTagMatch){.label = name ? label : NULL, .name = name};
  } else if (is_empty(&meaning.match) || traits->terrain) {
    meaning.match = (StTagMatch){shape == ST_TAGGED_AREA ? &traits->own : NULL,
                                 shape == ST_TAGGED_LINE ? &traits->own : NULL, .width = NAN};
    guess(traits, &meaning, height);
  }
  return meaning;
}
