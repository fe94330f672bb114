#include "session/enclosure.h"

#include "base/arrays.h"
#include "rules/profile.h"

#include <glib/gi18n.h>

/* Between a building and the line round its yard, in centimetres of table. */
#define YARD_CM 1.5

typedef struct {
  const StGround *ground;
  StId terrain;
  double gatepost; /* how far short of a gap a line stops, so that its round end leaves it free */
  GPtrArray *lines;
} Enclosure;

gboolean
st_terrain_encloses(const StTerrain *terrain)
{
  return terrain->look == ST_LOOK_HEDGE || terrain->look == ST_LOOK_WALL ||
         terrain->look == ST_LOOK_FENCE;
}

static gboolean
needs_gap(const StProfileSpan *span)
{
  const StTerrain *terrain = span->footing.top ? span->footing.top->terrain : NULL;

  return terrain &&
         (terrain->road || terrain->look == ST_LOOK_WATER || terrain->look == ST_LOOK_STREAM ||
          terrain->look == ST_LOOK_RAILWAY || st_look_is_building(terrain->look));
}

static void
add_point(GArray *run, StPoint at)
{
  at = st_point_round(at);
  if (run->len == 0 || !st_point_equal(at, g_array_index(run, StPoint, run->len - 1)))
    g_array_append_val(run, at);
}

static void
end_run(Enclosure *enclosure, GArray *run)
{
  StPath path = {(StPoint *)(gpointer)run->data, run->len};

  if (path.n >= 2 && st_path_length_from(path.points[0], path) > enclosure->gatepost) {
    StShape *line = st_node_new(&st_line_element);

    line->terrain = enclosure->terrain;
    line->points = st_path_new(path.points, path.n);
    g_ptr_array_add(enclosure->lines, line);
  }
  g_array_set_size(run, 0);
}

static void
follow_side(Enclosure *enclosure, GArray *run, StPoint from, StPoint to)
{
  double length = st_distance(from, to), free_from = 0;
  g_auto(StProfile) profile;

  st_profile_init(&profile, enclosure->ground, from, to);
  for (const StProfileSpan *span = profile.spans; span < profile.spans + profile.n; span++) {
    if (!needs_gap(span))
      continue;
    if (span->from - enclosure->gatepost > free_from) {
      add_point(run, st_point_between(from, to, free_from / length));
      add_point(run, st_point_between(from, to, (span->from - enclosure->gatepost) / length));
    }
    end_run(enclosure, run);
    free_from = span->to + enclosure->gatepost;
  }
  if (free_from < length) {
    add_point(run, st_point_between(from, to, free_from / length));
    add_point(run, to);
  }
}

static void
follow_ring(Enclosure *enclosure, StPath ring)
{
  g_autoptr(GArray) run = g_array_new(FALSE, FALSE, sizeof(StPoint));
  guint first = enclosure->lines->len;

  for (guint i = 0; i < ring.n; i++)
    follow_side(enclosure, run, ring.points[i], ring.points[(i + 1) % ring.n]);

  StShape *start = first < enclosure->lines->len ? enclosure->lines->pdata[first] : NULL;

  /* The last run goes on into the first. */
  if (start && run->len > 0 &&
      st_point_equal(start->points.points[0], st_point_round(ring.points[0]))) {
    for (guint i = 0; i < start->points.n; i++)
      add_point(run, start->points.points[i]);
    st_node_free(g_ptr_array_steal_index(enclosure->lines, first));
  }
  end_run(enclosure, run);
}

static int
compare_points(gconstpointer a, gconstpointer b)
{
  return st_value_compare(&st_point_type, a, b);
}

/* Above 0 if the way from `a` through `b` to `c` turns clockwise on the map. */
static double
turn_of(StPoint a, StPoint b, StPoint c)
{
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

/* The convex hull, clockwise, by Andrew's method. It sorts `points`. */
static StPath
dup_hull(GArray *points)
{
  StPath hull = {g_new0(StPoint, 2 * (gsize)points->len), 0};

  g_array_sort(points, compare_points);
  for (int back = 0; back < 2; back++) {
    guint start = hull.n;

    for (guint i = 0; i < points->len; i++) {
      StPoint next = g_array_index(points, StPoint, back ? points->len - 1 - i : i);

      while (hull.n >= start + 2 &&
             turn_of(hull.points[hull.n - 2], hull.points[hull.n - 1], next) <= 0)
        hull.n--;
      hull.points[hull.n++] = next;
    }
    hull.n--;
  }
  return hull;
}

static StPoint
outwards(StPoint from, StPoint to)
{
  double length = st_distance(from, to);

  return (StPoint){(to.y - from.y) / length, (from.x - to.x) / length};
}

static void
enclose_yard(Enclosure *enclosure, GArray *corners, double room)
{
  StPath hull = dup_hull(corners);
  g_autofree StPoint *yard = g_new(StPoint, hull.n);

  for (guint i = 0; i < hull.n && hull.n >= 3; i++) {
    StPoint at = hull.points[i], a = outwards(hull.points[(i + hull.n - 1) % hull.n], at),
            b = outwards(at, hull.points[(i + 1) % hull.n]);
    /* A mitre, which at a sharp corner is cut short. */
    double reach = room / fmax(1 + a.x * b.x + a.y * b.y, 0.3);

    yard[i] = (StPoint){at.x + (a.x + b.x) * reach, at.y + (a.y + b.y) * reach};
  }
  if (hull.n >= 3)
    follow_ring(enclosure, (StPath){yard, hull.n});
  st_path_clear(&hull);
}

void
st_enclose_selection(StSession *session, StId terrain)
{
  const StDocument *document = st_session_get_document(session);
  const StTerrain *kind = st_ruleset_terrain(document->rules, terrain);
  StMap *map = st_scenario_map(document->scenario);

  if (!kind)
    return;

  g_autoptr(StGround) ground = st_ground_new(map, document->rules);
  g_autoptr(GPtrArray) lines = g_ptr_array_new();
  g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(StPoint));
  Enclosure enclosure = {ground, terrain, 1 + st_length_metres(kind->width, map->metres_per_cm),
                         lines};
  const GPtrArray *selection = st_session_get_selection(session);

  for (ST_POINTERS(const StShape, area, selection)) {
    if (!ST_IS(area, st_area_element) || area->points.n < 3)
      continue;

    const StTerrain *inside = st_ruleset_terrain(document->rules, area->terrain);

    if (inside && st_look_is_building(inside->look))
      g_array_append_vals(corners, area->points.points, area->points.n);
    else
      follow_ring(&enclosure, area->points);
  }
  if (corners->len > 0)
    enclose_yard(&enclosure, corners, YARD_CM * map->metres_per_cm);
  if (lines->len == 0) {
    st_session_notify(session, _("Its edge is all road, water or building, so nothing was added"));
    return;
  }

  StHistory *history = st_session_begin(session, _("Enclose"), NULL);

  for (ST_POINTERS(StShape, line, lines))
    st_edit_add(history, map, line);
  st_session_end(session);
  st_session_select_all(session, lines->pdata, lines->len);
}
