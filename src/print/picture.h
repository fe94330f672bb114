/* The map at one step as a picture file. The map fills it exactly. One that shows any secret says
 * whose it is, as a secret page does. */
#pragma once

#include "draw/scene.h"

/* What a turn's picture shows of it. */
#define ST_TURN_LAYERS (ST_TRACE_TRAILS | ST_TRACE_SHOTS | ST_TRACE_IMPACTS)

typedef enum {
  ST_PICTURE_PNG,
  ST_PICTURE_SVG,
  ST_PICTURE_PDF,
  ST_PICTURE_JPEG
} StPictureFormat;

/* By format, and then ".jpeg". NULL ends them. */
extern const char *const st_picture_endings[];

enum {
  ST_USUAL_PICTURE_WIDTH = 1500
};

/* By the path's ending. FALSE if it has none of those. */
gboolean st_picture_format_of(const char *path, StPictureFormat *format);

/* ST_USUAL_PICTURE_WIDTH, or less for a map so tall that its picture would pass the limit. */
int st_picture_usual_width(const StMap *map);
/* Of a crop, at that many pixels to the inch of table. A `dpi` of 0 gives the usual width. */
int st_picture_width_for(const StMap *map, StRect crop, int dpi);

/* What a window has switched off or on. All zero is the map, the forces and the one step. */
typedef struct {
  GHashTable *hidden_terrain; /* a set of ids, or NULL */
  StMapParts hidden;
  StRect crop; /* on the table; all zero for the whole of it */
  StStepRange traced;
  StTraceLayers traces;
  gboolean traces_alone; /* without the overlay of the one step */
  gboolean large_text;   /* for a page that will show the picture at half its size */
} StPictureLayers;

/* `layers` may be NULL. `width` is in pixels, or points for a PDF. Past ST_MAX_PICTURE_SIDE it
 * fails. */
GBytes *st_picture_dup_bytes(StReplay *replay, const StPictureLayers *layers,
                             StPictureFormat format, int width, GError **error);

/* The same for the end of a turn, with all its moves, shots and shells; turn 0 is the set-up. It
 * moves the replay there. A turn that the game lacks gives G_IO_ERROR_NOT_FOUND. */
GBytes *st_turn_picture_dup_bytes(StReplay *replay, int turn, const StPictureLayers *layers,
                                  StPictureFormat format, int width, GError **error);

/* The first, as an opaque image. */
cairo_surface_t *st_picture_dup_image(StReplay *replay, const StPictureLayers *layers, int width,
                                      GError **error);
/* The size of a point in a picture of that size, so that counters and text grow with it. */
double st_picture_point(double width, double height);
/* What of the table shows that ground well: with a margin, not too close, and no long strip. */
StRect st_picture_crop_around(const StMap *map, StRect ground);
