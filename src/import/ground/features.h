/* Makes geodata of features as GIS files have them, with properties and a geometry. It is the
 * common half of the readers of GeoJSON and of what GDAL opens. */
#pragma once

#include "import/ground/source.h"

typedef struct StFeatures StFeatures;

/* It borrows the source. With `plain_osm`, every property is one of OpenStreetMap's tags. */
StFeatures *st_features_new(const StSource *source, gboolean plain_osm);
/* Also settles which of the file's features are contours. */
void st_features_free(StFeatures *features);

/* Starts a feature. `crs` is NULL for longitude and latitude, `layer` may be NULL, and `line` is 0
 * when unknown. Its properties come first, then its geometry. */
void st_features_begin(StFeatures *features, StCrs *crs, const char *layer, guint line);
void st_features_add_property(StFeatures *features, const char *key, const char *value);
/* These borrow the points, and overwrite them. `height` is that of all the points, or NAN. */
void st_features_add_point(StFeatures *features, StPoint point);
void st_features_add_line(StFeatures *features, StPath line, double height);
/* A polygon is its rings, and then the call that ends it. */
void st_features_add_ring(StFeatures *features, StPath ring);
void st_features_end_polygon(StFeatures *features);
void st_features_end(StFeatures *features);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StFeatures, st_features_free)
