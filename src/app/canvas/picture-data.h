/* PNG and JPEG pictures for the underlay. Nothing else is decoded, and nothing past a size limit.
 */
#pragma once

#include "draw/terrain-plan.h"

/* The picture in a file as base64, upright, no larger than tracing needs and without metadata. */
char *st_picture_data_dup_from_file(const char *path, GError **error);

/* Its `pixels` are NULL if the data is no such picture. */
StRaster st_picture_data_decode(const char *base64);
