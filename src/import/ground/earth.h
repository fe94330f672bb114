/* Places on the WGS 84 ellipsoid, and a flat table laid on it. */
#pragma once

#include "base/geometry.h"

typedef struct {
  double latitude, longitude; /* in degrees */
} StPlace;

/* A place in units of 1e-7 degrees, about a centimetre, as OpenStreetMap keeps it. */
typedef struct {
  gint32 latitude, longitude;
} StFixedPlace;

#define ST_NO_FIXED_PLACE ((StFixedPlace){G_MININT32, 0})

static inline gboolean
st_fixed_place_is_set(StFixedPlace fix)
{
  return fix.latitude != G_MININT32;
}

static inline gboolean
st_fixed_place_equal(StFixedPlace a, StFixedPlace b)
{
  return a.latitude == b.latitude && a.longitude == b.longitude;
}

/* These are FALSE also for NAN. */
gboolean st_height_is_possible(double metres);
gboolean st_place_is_valid(StPlace place);
/* "50.3675,-5.0545", with or without spaces, or "50,3675; -5,0545". */
gboolean st_place_parse(const char *text, StPlace *place);
char *st_place_dup_text(StPlace place);
StFixedPlace st_place_to_fixed(StPlace place);
StPlace st_place_from_fixed(StFixedPlace fix);
/* In metres, and only good for comparing short distances. */
double st_fixed_place_rough_distance(StFixedPlace a, StFixedPlace b);

typedef struct {
  StPlace centre;
  double width, depth; /* in metres */
  double angle;        /* the true bearing that the top of the table faces */
} StFrame;

/* Azimuthal equidistant about the frame's centre. On the largest table, of 100 km, lengths are true
 * to 0.01%. It has no trouble with the poles or the 180th meridian. */
typedef struct {
  double origin[3], right[3], down[3], up[3];
  StPoint middle;
} StProjection;

StProjection st_projection_of(const StFrame *frame);
/* In metres from the table's top left corner. */
StPoint st_project(const StProjection *projection, StPlace place);
StPlace st_unproject(const StProjection *projection, StPoint point);
