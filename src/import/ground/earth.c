#include "import/ground/earth.h"

#include "base/heights.h"

#define HIGHEST_PEAK 9000
#define EQUATORIAL_RADIUS 6378137.0
#define ECCENTRICITY_SQUARED 6.69437999014e-3
#define MEAN_RADIUS 6371008.8
#define DEGREE (G_PI / 180)
#define FIXES_PER_DEGREE 1e7

gboolean
st_height_is_possible(double metres)
{
  /* -9999 is the usual mark of an empty cell, even in files that do not say so. */
  return metres >= ST_LOWEST_GROUND && metres <= HIGHEST_PEAK && metres != -9999;
}

gboolean
st_place_is_valid(StPlace place)
{
  return fabs(place.latitude) <= 90 && fabs(place.longitude) <= 180;
}

static double
parse_degrees(char *text)
{
  char *end;
  double degrees = g_ascii_strtod(g_strdelimit(g_strstrip(text), ",", '.'), &end);

  return end > text && (*end == '\0' || g_str_equal(end, "°")) ? degrees : NAN;
}

gboolean
st_place_parse(const char *text, StPlace *place)
{
  g_auto(GStrv) halves = g_strsplit(text, strchr(text, ';') ? ";" : ",", 3);

  if (g_strv_length(halves) != 2)
    return FALSE;

  StPlace parsed = {parse_degrees(halves[0]), parse_degrees(halves[1])};

  if (st_place_is_valid(parsed))
    *place = parsed;
  return st_place_is_valid(parsed);
}

char *
st_place_dup_text(StPlace place)
{
  char latitude[G_ASCII_DTOSTR_BUF_SIZE], longitude[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strjoin(",", g_ascii_formatd(latitude, sizeof latitude, "%.6f", place.latitude),
                   g_ascii_formatd(longitude, sizeof longitude, "%.6f", place.longitude), NULL);
}

StFixedPlace
st_place_to_fixed(StPlace place)
{
  return (StFixedPlace){(gint32)lround(place.latitude * FIXES_PER_DEGREE),
                        (gint32)lround(place.longitude * FIXES_PER_DEGREE)};
}

StPlace
st_place_from_fixed(StFixedPlace fix)
{
  return (StPlace){fix.latitude / FIXES_PER_DEGREE, fix.longitude / FIXES_PER_DEGREE};
}

double
st_fixed_place_rough_distance(StFixedPlace a, StFixedPlace b)
{
  StPlace from = st_place_from_fixed(a), to = st_place_from_fixed(b);

  return MEAN_RADIUS * DEGREE *
         hypot(to.latitude - from.latitude,
               remainder(to.longitude - from.longitude, 360) * cos(from.latitude * DEGREE));
}

static void
place_in_space(StPlace place, double *xyz)
{
  double sine = sin(place.latitude * DEGREE), cosine = cos(place.latitude * DEGREE);
  double normal = EQUATORIAL_RADIUS / sqrt(1 - ECCENTRICITY_SQUARED * sine * sine);

  xyz[0] = normal * cosine * cos(place.longitude * DEGREE);
  xyz[1] = normal * cosine * sin(place.longitude * DEGREE);
  xyz[2] = normal * (1 - ECCENTRICITY_SQUARED) * sine;
}

StProjection
st_projection_of(const StFrame *frame)
{
  double phi = frame->centre.latitude * DEGREE, lambda = frame->centre.longitude * DEGREE;
  double east[] = {-sin(lambda), cos(lambda), 0};
  double north[] = {-sin(phi) * cos(lambda), -sin(phi) * sin(lambda), cos(phi)};
  double sine = sin(frame->angle * DEGREE), cosine = cos(frame->angle * DEGREE);
  StProjection projection = {.up = {cos(phi) * cos(lambda), cos(phi) * sin(lambda), sin(phi)},
                             .middle = {frame->width / 2, frame->depth / 2}};

  place_in_space(frame->centre, projection.origin);
  for (int i = 0; i < 3; i++) {
    projection.right[i] = east[i] * cosine - north[i] * sine;
    projection.down[i] = -east[i] * sine - north[i] * cosine;
  }
  return projection;
}

StPoint
st_project(const StProjection *projection, StPlace place)
{
  double xyz[3], x = 0, y = 0, height = 0;

  place_in_space(place, xyz);
  for (int i = 0; i < 3; i++) {
    double offset = xyz[i] - projection->origin[i];

    x += offset * projection->right[i];
    y += offset * projection->down[i];
    height += offset * projection->up[i];
  }

  double flat = sqrt(x * x + y * y), arc = MEAN_RADIUS * atan2(flat, MEAN_RADIUS + height);

  if (flat == 0)
    return (StPoint){projection->middle.x + arc, projection->middle.y};
  return (StPoint){projection->middle.x + x * arc / flat, projection->middle.y + y * arc / flat};
}

StPlace
st_unproject(const StProjection *projection, StPoint point)
{
  double x = point.x - projection->middle.x, y = point.y - projection->middle.y, xyz[3];
  double turn = hypot(x, y) / MEAN_RADIUS, shrink = turn > 0 ? sin(turn) / turn : 1;

  for (int i = 0; i < 3; i++)
    xyz[i] = projection->origin[i] + shrink * (x * projection->right[i] + y * projection->down[i]) +
             MEAN_RADIUS * (cos(turn) - 1) * projection->up[i];
  return (StPlace){atan2(xyz[2], (1 - ECCENTRICITY_SQUARED) * hypot(xyz[0], xyz[1])) / DEGREE,
                   atan2(xyz[1], xyz[0]) / DEGREE};
}
