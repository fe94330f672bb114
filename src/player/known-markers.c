#include "player/known-markers.h"

#include "base/arrays.h"
#include "model/marker-crossing.h"
#include "rules/markers.h"

typedef struct {
  const StMarker *marker;
  StPoint middle;
  double radius; /* that holds all of it */
  double depth, metres_per_cm;
} Screen;

/* A marker that moves or changes is another node. */
static guint64
signature_of(const StPosition *position)
{
  guint64 hash = 0;

  ST_EACH_MARKER(placed, position)
    hash = (hash ^ (guintptr)placed->marker) * G_GUINT64_CONSTANT(0x100000001B3) + 1;
  return hash;
}

static GArray *
dup_obstacles(const StBattle *battle)
{
  GArray *obstacles = g_array_new(FALSE, FALSE, sizeof(StObstacleMarker));

  ST_EACH_MARKER(placed, battle->position) {
    const StTerrain *type = st_battle_marker_type(battle, placed->marker);
    StObstacleMarker obstacle = {placed->marker, type};

    if (type &&
        (type->stops || st_terrain_cost(type, FALSE) > 1 || st_terrain_cost(type, TRUE) > 1))
      g_array_append_val(obstacles, obstacle);
  }
  return obstacles;
}

static gboolean
are_the_same(const GArray *old, const GArray *new)
{
  if ((old ? old->len : 0) != new->len)
    return FALSE;
  for (guint i = 0; i < new->len; i++)
    if (g_array_index(old, StObstacleMarker, i).marker !=
        g_array_index(new, StObstacleMarker, i).marker)
      return FALSE;
  return TRUE;
}

static void
add_cover(StKnownMarkers *known, const StWaypoints *waypoints, const StBattle *battle,
          const StMarker *marker, int cover)
{
  StRect box = st_marker_bounds(marker, battle->scale);
  g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(guint));

  known->cover = known->cover ? known->cover : g_new0(guint8, waypoints->n);
  st_waypoints_find(waypoints, st_rect_centre(box),
                    st_distance(st_rect_centre(box), (StPoint){box.x0, box.y0}), near);
  for (ST_ITEMS(const guint, waypoint, near))
    if (st_marker_covers(marker, battle->scale, waypoints->items[*waypoint].at))
      known->cover[*waypoint] = (guint8)MAX(known->cover[*waypoint], MIN(cover, G_MAXUINT8));
}

static void
add_screen(StKnownMarkers *known, const StBattle *battle, const StMarker *marker, double depth)
{
  StRect box = st_marker_bounds(marker, battle->scale);
  double radius = marker->points.n > 0 ? st_distance(st_rect_centre(box), (StPoint){box.x0, box.y0})
                                       : st_marker_radius(marker, battle->scale);
  Screen screen = {marker, st_rect_centre(box), radius + ST_TOUCH, depth, battle->scale};

  known->screens = known->screens ? known->screens : g_array_new(FALSE, FALSE, sizeof screen);
  g_array_append_val(known->screens, screen);
}

gboolean
st_screens_hide(const GArray *screens, StPoint from, StPoint to)
{
  StPoint way = {to.x - from.x, to.y - from.y};
  double square = way.x * way.x + way.y * way.y;

  for (ST_ITEMS(const Screen, screen, screens)) {
    double x = screen->middle.x - from.x, y = screen->middle.y - from.y;
    double aside = x * way.y - y * way.x, along = x * way.x + y * way.y;
    double beyond = MAX(MAX(-along, along - square), 0);

    if (aside * aside + beyond * beyond <= screen->radius * screen->radius * square &&
        st_marker_crossing(screen->marker, screen->metres_per_cm, from, to).metres > screen->depth)
      return TRUE;
  }
  return FALSE;
}

StMarkersChange
st_known_markers_update(StKnownMarkers *known, const StMapAnalysis *analysis,
                        const StBattle *battle)
{
  guint64 seen = signature_of(battle->position);

  if (seen == known->seen)
    return ST_MARKERS_SAME;
  known->seen = seen;
  g_clear_pointer(&known->screens, g_array_unref);
  g_clear_pointer(&known->cover, g_free);
  ST_EACH_MARKER(placed, battle->position) {
    const StTerrain *type = st_battle_marker_type(battle, placed->marker);

    if (type && type->blocks_sight && !placed->marker->hidden)
      add_screen(known, battle, placed->marker, st_battle_screen_depth(battle, type));
    if (type && type->cover > 0)
      add_cover(known, analysis->waypoints, battle, placed->marker, type->cover);
  }

  g_autoptr(GArray) obstacles = dup_obstacles(battle);

  if (are_the_same(known->obstacles, obstacles))
    return ST_MARKERS_CHANGED;
  g_clear_pointer(&known->routes, st_routes_free);
  g_clear_pointer(&known->obstacles, g_array_unref);
  known->obstacles = g_steal_pointer(&obstacles);
  if (known->obstacles->len > 0)
    known->routes = st_routes_new_around(analysis->routes, known->obstacles, battle->scale);
  return ST_MARKERS_REROUTED;
}

void
st_known_markers_clear(StKnownMarkers *known)
{
  g_clear_pointer(&known->routes, st_routes_free);
  g_clear_pointer(&known->obstacles, g_array_unref);
  g_clear_pointer(&known->screens, g_array_unref);
  g_clear_pointer(&known->cover, g_free);
}

gboolean
st_known_markers_endanger(const StKnownMarkers *known, const StBattle *battle, StPoint from,
                          StPoint to)
{
  for (guint i = 0; known->obstacles && i < known->obstacles->len; i++) {
    const StObstacleMarker *obstacle = &g_array_index(known->obstacles, StObstacleMarker, i);

    if (obstacle->type->stops &&
        st_marker_crossing(obstacle->marker, battle->scale, from, to).entry > 0)
      return TRUE;
  }
  return FALSE;
}
