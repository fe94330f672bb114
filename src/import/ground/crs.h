/* A coordinate system, and the way between it and WGS 84, through GDAL. It belongs to one thread at
 * a time. */
#pragma once

#include "base/geometry.h"

typedef struct StCrs StCrs;

/* "EPSG:27700", "27700" or a URN that ends so. 0 if it is none of those. */
int st_crs_parse_code(const char *text);

/* Only after st_gdal_load(). These give NULL for a system that is unknown, has no place on Earth,
 * or would have another file read. */
StCrs *st_crs_new_from_code(int epsg);
/* The text of a .prj file. */
StCrs *st_crs_new_from_prj(const char *text);
/* Copies an OGRSpatialReferenceH. */
StCrs *st_crs_new_from_reference(gpointer reference);
void st_crs_free(StCrs *crs);

gboolean st_crs_is_in_degrees(const StCrs *crs);
/* In place, with x to the east. A point that has no counterpart becomes ST_NOWHERE. */
void st_crs_to_degrees(StCrs *crs, StPath points);
void st_crs_from_degrees(StCrs *crs, StPath points);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StCrs, st_crs_free)
