#include "player/waypoints.h"

#include "model/position.h"

enum {
  GRID_POINTS = 1000, /* at most, about */
  MOST_SPECIAL = 2500,
  MOST_STARTS = 500,
  MOST_ALONG_SEGMENT = 200,
  FINEST_GRID_CM = 5,
  BAND_ROWS = 6,
  RING_STEP_DEGREES = 60
};

/* The higher has the first claim to its piece of ground. Cover adds its columns to its rank. */
enum {
  RANK_ROAD,
  RANK_SHORE,
  RANK_BEND,
  RANK_IN_OBJECTIVE,
  RANK_COVER,
  RANK_BRIDGE = 2000,
  RANK_OBJECTIVE,
  RANK_START
};

typedef struct {
  StPoint at;
  int rank;
  double room; /* to the nearest waypoint, in grid spacings */
} Site;

typedef struct {
  StWaypoints *waypoints;
  const StGround *ground;
  StRect table;
  double scale;
  GArray *sites, *found;
} Survey;

static int
square_along(double metres, double spacing, int n)
{
  return (int)CLAMP(metres / spacing, 0, n - 1);
}

void
st_waypoints_find(const StWaypoints *waypoints, StPoint at, double radius, GArray *found)
{
  double spacing = waypoints->spacing;
  int last_row = square_along(at.y + radius, spacing, waypoints->rows);
  int last_column = square_along(at.x + radius, spacing, waypoints->columns);

  g_array_set_size(found, 0);
  for (int row = square_along(at.y - radius, spacing, waypoints->rows); row <= last_row; row++)
    for (int column = square_along(at.x - radius, spacing, waypoints->columns);
         column <= last_column; column++)
      for (int i = waypoints->heads[row * waypoints->columns + column]; i >= 0;
           i = waypoints->next[i])
        if (st_distance(waypoints->items[i].at, at) <= radius)
          g_array_append_val(found, i);
}

/* Among the squares within `rings` of the point's own. Sets the square of its distance. */
static guint
nearest_within(const StWaypoints *waypoints, StPoint at, int rings, double *least)
{
  int row = square_along(at.y, waypoints->spacing, waypoints->rows);
  int column = square_along(at.x, waypoints->spacing, waypoints->columns);
  int last_row = MIN(row + rings, waypoints->rows - 1);
  int last_column = MIN(column + rings, waypoints->columns - 1);
  int nearest = 0;

  *least = INFINITY;
  for (int y = MAX(row - rings, 0); y <= last_row; y++) {
    for (int x = MAX(column - rings, 0); x <= last_column; x++) {
      for (int i = waypoints->heads[y * waypoints->columns + x]; i >= 0; i = waypoints->next[i]) {
        double dx = waypoints->items[i].at.x - at.x, dy = waypoints->items[i].at.y - at.y;

        if (dx * dx + dy * dy < *least) {
          *least = dx * dx + dy * dy;
          nearest = i;
        }
      }
    }
  }
  return (guint)nearest;
}

guint
st_waypoints_nearest(const StWaypoints *waypoints, StPoint at)
{
  double spacing = waypoints->spacing;
  double x = at.x - spacing * square_along(at.x, spacing, waypoints->columns);
  double y = at.y - spacing * square_along(at.y, spacing, waypoints->rows);
  double margin = MAX(MIN(MIN(x, spacing - x), MIN(y, spacing - y)), 0); /* within its square */

  /* The grid leaves no gap so wide that the nearest could lie more than two squares out. */
  for (int rings = 0;; rings++) {
    double least, sure = rings * spacing + margin;
    guint nearest = nearest_within(waypoints, at, rings, &least);

    if (least <= sure * sure || rings == 2)
      return nearest;
  }
}

StWaypoint
st_waypoint_at(const StGround *ground, StPoint at, int storey)
{
  return (StWaypoint){at, st_ground_vantage(ground, at, storey), st_ground_cover(ground, at), FALSE,
                      st_heights_at(st_ground_heights(ground), at)};
}

static void
settle(Survey *survey, StPoint at, double room, gboolean on_grid)
{
  StWaypoints *waypoints = survey->waypoints;
  int *head =
      &waypoints
           ->heads[square_along(at.y, waypoints->spacing, waypoints->rows) * waypoints->columns +
                   square_along(at.x, waypoints->spacing, waypoints->columns)];

  st_waypoints_find(waypoints, at, room * waypoints->spacing, survey->found);
  if (survey->found->len > 0)
    return;
  waypoints->items[waypoints->n] = st_waypoint_at(survey->ground, at, 1);
  waypoints->items[waypoints->n].on_grid = on_grid;
  waypoints->next[waypoints->n] = *head;
  *head = (int)waypoints->n++;
}

static void
propose(Survey *survey, StPoint at, int rank, double room)
{
  Site site = {st_point_round(at), rank, room};

  if (st_rect_contains(survey->table, site.at))
    g_array_append_val(survey->sites, site);
}

static int
parts_of(const Survey *survey, StPoint a, StPoint b)
{
  return (int)CLAMP(ceil(st_distance(a, b) / survey->waypoints->spacing), 1, MOST_ALONG_SEGMENT);
}

static void
propose_line(Survey *survey, const StShape *line, const StTerrain *terrain)
{
  gboolean bridge = terrain->road && terrain->look == ST_LOOK_BRIDGE;
  int rank = bridge ? RANK_BRIDGE : terrain->road ? RANK_ROAD : RANK_COVER + terrain->cover;

  for (guint i = 0; i + 1 < line->points.n; i++) {
    StPoint a = line->points.points[i], b = line->points.points[i + 1];

    for (int part = 0, n = parts_of(survey, a, b); part <= n; part++) {
      gboolean bend = terrain->road && (part == 0 || part == n);

      propose(survey, st_point_between(a, b, (double)part / n), bend ? MAX(rank, RANK_BEND) : rank,
              bridge ? 0.05
              : bend ? 0.25
                     : 0.45);
    }
  }
}

/* A centimetre inside the outline, from where one can see out, or else as far outside it. */
static void
propose_outline(Survey *survey, const StShape *area, gboolean inside, int rank)
{
  /* Each side that is tried costs a walk round them all, so of thousands only some are. */
  guint stride = 1 + (guint)((guint64)area->points.n * area->points.n / 4000000);

  for (guint i = 0; i < area->points.n; i += stride) {
    StPoint a = area->points.points[i], b = area->points.points[(i + 1) % area->points.n];
    double share = survey->scale / fmax(st_distance(a, b), 0.01);

    for (int part = 0, n = parts_of(survey, a, b); part < n; part++) {
      StPoint on = st_point_between(a, b, (part + 0.5) / n);

      for (int hand = -1; hand <= 1; hand += 2) {
        StPoint at = {on.x + (a.y - b.y) * share * hand, on.y + (b.x - a.x) * share * hand};

        if (st_area_contains(area, at) == inside)
          propose(survey, at, rank, 0.5);
      }
    }
  }
}

static void
propose_terrain(Survey *survey, const StShape *shape, const StTerrain *terrain)
{
  StRect box = st_path_bounds(shape->points);
  gboolean small = MAX(box.x1 - box.x0, box.y1 - box.y0) < survey->waypoints->spacing;

  if (ST_IS(shape, st_line_element)) {
    if (terrain->road || terrain->cover > 0)
      propose_line(survey, shape, terrain);
  } else if (terrain->cost == ST_IMPASSABLE) {
    propose_outline(survey, shape, FALSE, RANK_SHORE);
  } else if (terrain->cover > 0 || terrain->road) {
    int rank = terrain->road ? RANK_BRIDGE : RANK_COVER + terrain->cover;

    if (small && st_area_contains(shape, st_rect_centre(box)))
      propose(survey, st_rect_centre(box), rank, 0.4);
    else
      propose_outline(survey, shape, TRUE, rank);
  }
}

static void
propose_scenario(Survey *survey, const StScenario *scenario, const StRuleset *rules)
{
  g_autoptr(StPosition) setup = st_position_new(scenario);
  guint n_starts = 0;

  ST_EACH_COUNTER(counter, setup)
    n_starts += (guint)st_counter_shows(counter);
  ST_EACH_COUNTER(counter, setup)
    if (st_counter_shows(counter) && n_starts <= MOST_STARTS)
      propose(survey, counter->at, RANK_START, 0);
  /* Every side has these waypoints, so a hidden marker gets none. */
  ST_EACH_MARKER(placed, setup) {
    const StTerrain *type = st_ruleset_marker_type(rules, placed->marker->type);

    if (type && type->cover > 0 && !placed->marker->hidden)
      propose(survey, st_marker_centre(placed->marker), RANK_COVER + type->cover, 0.1);
  }
  ST_EACH(const StObjective, objective, scenario, st_objective_element) {
    propose(survey, objective->at, RANK_OBJECTIVE, 0);
    for (int degrees = 0; degrees < 360; degrees += RING_STEP_DEGREES)
      propose(survey, st_point_at_bearing(objective->at, degrees, objective->radius * 0.75),
              RANK_IN_OBJECTIVE, 0.4);
  }
  ST_EACH_CHILD(child, st_scenario_map(scenario)) {
    const StShape *shape = (const StShape *)child;
    const StTerrain *terrain =
        st_node_is_terrain(child) ? st_ruleset_terrain(rules, shape->terrain) : NULL;

    if (terrain)
      propose_terrain(survey, shape, terrain);
  }
}

/* The place settles a tie, because the order of a side's counters is its secret. */
static int
compare_sites(gconstpointer first, gconstpointer second)
{
  const Site *a = first, *b = second;

  return a->rank != b->rank ? b->rank - a->rank : st_value_compare(&st_point_type, &a->at, &b->at);
}

static StWaypoints *
new_empty(const StMap *map)
{
  StWaypoints *waypoints = g_new0(StWaypoints, 1);

  waypoints->spacing =
      fmax(fmax(FINEST_GRID_CM * map->metres_per_cm, sqrt(map->width * map->height / GRID_POINTS)),
           MAX(map->width, map->height) / GRID_POINTS);
  waypoints->columns = (int)fmax(ceil(map->width / waypoints->spacing), 1);
  waypoints->rows = (int)fmax(ceil(map->height / waypoints->spacing), 1);

  int n_squares = waypoints->columns * waypoints->rows;

  waypoints->items = g_new0(StWaypoint, n_squares + MOST_SPECIAL);
  waypoints->next = g_new(int, n_squares + MOST_SPECIAL);
  waypoints->heads = g_new(int, n_squares);
  for (int i = 0; i < n_squares; i++)
    waypoints->heads[i] = -1;
  return waypoints;
}

/* Neighbours get numbers close together, so that what a search reads of them shares its memory. */
static void
renumber(StWaypoints *waypoints)
{
  StWaypoint *items = g_new(StWaypoint, waypoints->n);
  int *next = g_new(int, waypoints->n), n = 0;

  for (int top = 0; top < waypoints->rows; top += BAND_ROWS) {
    for (int column = 0; column < waypoints->columns; column++) {
      for (int row = top; row < MIN(top + BAND_ROWS, waypoints->rows); row++) {
        int *head = &waypoints->heads[row * waypoints->columns + column], was = *head;

        for (*head = was < 0 ? -1 : n; was >= 0; was = waypoints->next[was], n++) {
          items[n] = waypoints->items[was];
          next[n] = waypoints->next[was] < 0 ? -1 : n + 1;
        }
      }
    }
  }
  g_free(waypoints->items);
  g_free(waypoints->next);
  waypoints->items = items;
  waypoints->next = next;
}

StWaypoints *
st_waypoints_new(const StScenario *scenario, const StRuleset *rules, const StGround *ground)
{
  const StMap *map = st_scenario_map(scenario);
  StWaypoints *waypoints = new_empty(map);
  g_autoptr(GArray) sites = g_array_new(FALSE, FALSE, sizeof(Site));
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(guint));
  Survey survey = {waypoints, ground, st_map_bounds(map), map->metres_per_cm, sites, found};

  propose_scenario(&survey, scenario, rules);
  g_array_sort(sites, compare_sites);
  for (guint i = 0; i < sites->len && waypoints->n < MOST_SPECIAL; i++)
    settle(&survey, g_array_index(sites, Site, i).at, g_array_index(sites, Site, i).room, FALSE);
  for (int row = 0; row < waypoints->rows; row++)
    for (int column = 0; column < waypoints->columns; column++)
      settle(&survey,
             st_point_round((StPoint){map->width * (column + 0.5) / waypoints->columns,
                                      map->height * (row + 0.5) / waypoints->rows}),
             0.45, TRUE);
  renumber(waypoints);
  return waypoints;
}

void
st_waypoints_free(StWaypoints *waypoints)
{
  g_free(waypoints->items);
  g_free(waypoints->heads);
  g_free(waypoints->next);
  g_free(waypoints);
}
