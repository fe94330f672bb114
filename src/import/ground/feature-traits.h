/* What a feature's properties say that it is. They may be OpenStreetMap's tags, a terrain's id, a
 * class, an everyday word or a height. */
#pragma once

#include "import/ground/tags.h"

/* Gathers the properties of one feature at a time. */
typedef struct StFeatureTraits StFeatureTraits;

typedef struct {
  StTagMatch match;        /* good until the next call */
  gboolean guessed, spare; /* as in StGeodataFeature */
  gboolean from_osm;
} StFeatureMeaning;

StFeatureTraits *st_feature_traits_new(const StTagTable *table);
void st_feature_traits_free(StFeatureTraits *traits);
/* `layer` may be NULL. */
void st_feature_traits_reset(StFeatureTraits *traits, gboolean from_osm, const char *layer);
/* FALSE once there are more than ST_MAX_IMPORT_TAGS. */
gboolean st_feature_traits_add(StFeatureTraits *traits, const char *key, const char *value);

/* For an area, a line, or a point, which is ST_TAGGED_LABEL. `height` is its geometry's, or NAN. */
StFeatureMeaning st_feature_traits_meaning(StFeatureTraits *traits, StTagged shape, double height);
const StTags *st_feature_traits_tags(const StFeatureTraits *traits);

/* Whether it is an id or the like, which says nothing of what a feature is. */
gboolean st_property_is_bookkeeping(const char *key);
