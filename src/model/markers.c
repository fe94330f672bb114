#include "model/markers.h"

#include "model/setup.h"

#include <glib/gi18n.h>

const StElement st_marker_element = {
    .name = "marker",
    .doc = "Smoke, a fortification or anything else that lies on the table. In a side it is that "
           "side's.",
    .size = sizeof(StMarker),
    .since = 2,
    .fields = ST_FIELDS(
        ST_FIELD(StPiece, id, "id", st_id_type, ST_REQUIRED, "Unique in the scenario and game."),
        ST_FIELD(StMarker, type, "type", st_id_type, ST_REQUIRED,
                 "smoke, wire, mines, foxhole, bunker, roadblock, wreck, or any other."),
        ST_FIELD(StMarker, name, "name", st_text_type, ST_OPTIONAL,
                 "As players read it. By default its type's."),
        ST_DEFAULT(StMarker, hidden, "hidden", st_switch_type, FALSE,
                   "Only its side and the umpire know of it."),
        ST_FIELD(StPiece, at, "at", st_point_type, ST_OPTIONAL, "Where its centre is."),
        ST_FIELD(StMarker, radius, "radius", st_metres_type, ST_OPTIONAL,
                 "How far it reaches from its centre or its line. By default its type's."),
        ST_FIELD(StMarker, points, "points", st_path_type, ST_OPTIONAL,
                 "In place of at: the corners of an area, or a line for wire, a roadblock and "
                 "anything with only two points."),
        ST_DEPLOYS_FIELD,
        ST_FIELD(StMarker, length, "length", st_metres_type, ST_OPTIONAL,
                 "Its player lays it as a line, of up to so many metres."),
        ST_SUPPORT_FIELD(StMarker),
        ST_FIELD(StMarker, cost, "cost", st_count_type, ST_OPTIONAL,
                 "In points, as optional support. Secret.")),
};

const char *const st_usual_marker_types[] = {"smoke",  "wire",      "mines", "foxhole",
                                             "bunker", "roadblock", "wreck", NULL};

/* In the order of the list above, and then any other. Radii are centimetres of table. */
static const struct {
  const char *name;
  double radius;
  gboolean runs; /* its points are a line */
} usual[] = {
    {NC_("marker", "Smoke"), 4, FALSE},   {NC_("marker", "Wire"), 2, TRUE},
    {NC_("marker", "Mines"), 2.5, FALSE}, {NC_("marker", "Foxhole"), 2, FALSE},
    {NC_("marker", "Bunker"), 2, FALSE},  {NC_("marker", "Roadblock"), 1.5, TRUE},
    {NC_("marker", "Wreck"), 1.5, FALSE}, {NULL, 1.5, FALSE},
};

#define LINE_RADIUS_CM 0.6

static guint
type_index(StId type)
{
  guint i = 0;

  while (st_usual_marker_types[i] && g_strcmp0(st_usual_marker_types[i], type) != 0)
    i++;
  return i;
}

gboolean
st_marker_is_placed(const StMarker *marker)
{
  return st_point_is_set(marker->piece.at) || marker->points.n > 0;
}

gboolean
st_marker_is_line(const StMarker *marker)
{
  return marker->points.n > 0 && (marker->points.n < 3 || usual[type_index(marker->type)].runs);
}

double
st_marker_radius(const StMarker *marker, double metres_per_cm)
{
  if (marker->points.n > 0 && !st_marker_is_line(marker))
    return 0;
  if (!isnan(marker->radius))
    return marker->radius;
  return metres_per_cm *
         (marker->points.n > 0 ? LINE_RADIUS_CM : usual[type_index(marker->type)].radius);
}

static StPath
path_of(const StMarker *marker)
{
  return marker->points.n > 0 ? marker->points : (StPath){(StPoint *)&marker->piece.at, 1};
}

StPoint
st_marker_centre(const StMarker *marker)
{
  return st_rect_centre(st_path_bounds(path_of(marker)));
}

StRect
st_marker_bounds(const StMarker *marker, double metres_per_cm)
{
  return st_rect_grow(st_path_bounds(path_of(marker)), st_marker_radius(marker, metres_per_cm));
}

gboolean
st_marker_is_near(const StMarker *marker, double metres_per_cm, StPoint p, double metres)
{
  double radius = st_marker_radius(marker, metres_per_cm) + metres;

  if (marker->points.n == 0)
    return st_distance(marker->piece.at, p) <= radius;
  if (st_marker_is_line(marker))
    return st_path_distance(marker->points, FALSE, p) <= radius;
  return st_ring_contains(marker->points, p) ||
         (metres > 0 && st_path_distance(marker->points, TRUE, p) <= metres);
}

gboolean
st_marker_covers(const StMarker *marker, double metres_per_cm, StPoint p)
{
  return st_marker_is_near(marker, metres_per_cm, p, 0);
}

const char *
st_marker_type_name(StId type)
{
  const char *name = usual[type_index(type)].name;

  return name ? g_dpgettext2(NULL, "marker", name) : type;
}

const char *
st_marker_name(const StMarker *marker)
{
  return marker->name && *marker->name ? marker->name : st_marker_type_name(marker->type);
}
