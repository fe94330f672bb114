/* PNG and JPEG pictures, as files embed them. Nothing else is decoded, but for a WebP, HEIC or
 * AVIF file that the user chooses, and nothing past a size limit. Any thread may call these. */
#pragma once

#include "draw/pen.h"

/* Pixels in Cairo's ARGB32, with no padding. They never change, so threads may share them. */
typedef struct {
  GBytes *pixels; /* NULL when there is no picture */
  int width, height;

  /*< private >*/
  GBytes *digest;  /* by which a PDF knows a picture that it already holds */
  GBytes *encoded; /* the same picture as PNG or JPEG, for a PDF or SVG to hold; or NULL */
} StRaster;

/* What a picture is for, which decides how large it is kept. */
typedef enum {
  ST_RASTER_TRACING,   /* at most 3,000 pixels a side and 4 MB */
  ST_RASTER_PHOTO,     /* 2,000 pixels and 1 MB */
  ST_RASTER_THUMBNAIL, /* 720 pixels, only for the screen */
  ST_RASTER_COUNTER,   /* 240 pixels and 200 kB */
} StRasterUse;

/* The picture in a file as base64: upright, without metadata, and shrunk or made a JPEG if it is
 * too large for that use. NULL, with `error` set, if it is no such picture. */
GRefString *st_picture_data_dup_from_file(const char *path, StRasterUse use, GError **error);

/* Shrunk in the same way. Its `pixels` are NULL if the data, which may be NULL, is no such picture.
 */
StRaster st_picture_data_decode(const char *base64, StRasterUse use);

/* Its height over its width, or 1 if it is no such picture. It reads only the first few bytes. */
double st_picture_data_get_aspect(const char *base64);

/* Of its encoded bytes, which are otherwise a JPEG. */
gboolean st_raster_is_png(const StRaster *raster);

/* Of an opaque image. */
GBytes *st_image_dup_jpeg(cairo_surface_t *image);

/* Shares the pixels. Clear both. */
StRaster st_raster_copy(const StRaster *raster);
void st_raster_clear(StRaster *raster);

/* Stretches it over `box`. A PDF holds it once, however often it is painted. */
void st_paint_raster(const StPen *pen, const StRaster *raster, StRect box, double opacity);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StRaster, st_raster_clear)
