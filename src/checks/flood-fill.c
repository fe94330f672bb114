#include "checks/flood-fill.h"

#include "rules/movement.h"

enum {
  SIDE = 256, /* cells along each edge of the table */
  N_CELLS = SIDE * SIDE
};

/* Of a cell. */
enum {
  DOUBTFUL = 1, /* something impassable may touch it */
  REACHED = 2,
  WANTED = 4
};

typedef struct {
  int from, to;
} Step;

typedef struct {
  int x0, y0, x1, y1;
} Cells;

struct StFlood {
  const StMap *map;
  const StRuleset *rules;
  gboolean vehicle;
  StGround *ground; /* slow to build, so it waits for the first doubtful step */
  GArray *open;     /* cells whose neighbours are still to try */
  GArray *doubts;   /* steps that wait until no free one is left */
  GArray *starts;   /* of StPoint, in doubtful cells */
  gboolean unbounded;
  guint8 cells[N_CELLS];
};

static int
place_of(double metres, double whole)
{
  return (int)fmin(fmax(metres / whole * SIDE, 0), SIDE - 1);
}

static Cells
cells_of(const StFlood *flood, StRect box)
{
  return (Cells){place_of(box.x0, flood->map->width), place_of(box.y0, flood->map->height),
                 place_of(box.x1, flood->map->width), place_of(box.y1, flood->map->height)};
}

static StRect
box_of(const StFlood *flood, int cell)
{
  double width = flood->map->width / SIDE, height = flood->map->height / SIDE;
  int x = cell % SIDE, y = cell / SIDE;

  return (StRect){x * width, y * height, (x + 1) * width, (y + 1) * height};
}

static void
doubt_box(StFlood *flood, StRect box)
{
  Cells cells = cells_of(flood, box);

  for (int y = cells.y0; y <= cells.y1; y++)
    for (int x = cells.x0; x <= cells.x1; x++)
      flood->cells[y * SIDE + x] |= DOUBTFUL;
}

static void
doubt_shape(StFlood *flood, const StShape *shape)
{
  const StTerrain *terrain = st_ruleset_terrain(flood->rules, shape->terrain);
  const StPoint *points = shape->points.points;

  if (!terrain || (terrain->cost != ST_IMPASSABLE &&
                   !(flood->vehicle && terrain->vehicle_cost == ST_IMPASSABLE)))
    return;
  if (ST_IS(shape, st_area_element)) {
    doubt_box(flood, st_path_bounds(shape->points));
    return;
  }
  for (guint i = 1; i < shape->points.n; i++)
    doubt_box(flood, st_rect_grow(st_rect_spanning(points[i - 1], points[i]),
                                  st_shape_width(shape, terrain, flood->map->metres_per_cm) / 2));
}

StFlood *
st_flood_new(const StMap *map, const StRuleset *rules, gboolean vehicle)
{
  StFlood *flood = g_new0(StFlood, 1);

  flood->map = map;
  flood->rules = rules;
  flood->vehicle = vehicle;
  flood->open = g_array_new(FALSE, FALSE, sizeof(int));
  flood->doubts = g_array_new(FALSE, FALSE, sizeof(Step));
  flood->starts = g_array_new(FALSE, FALSE, sizeof(StPoint));
  ST_EACH_CHILD(child, map)
    if (st_node_is_terrain(child))
      doubt_shape(flood, (const StShape *)child);
  return flood;
}

void
st_flood_free(StFlood *flood)
{
  g_clear_pointer(&flood->ground, st_ground_free);
  g_array_unref(flood->open);
  g_array_unref(flood->doubts);
  g_array_unref(flood->starts);
  g_free(flood);
}

/* Whether it is a wanted cell. */
static gboolean
enter(StFlood *flood, int cell)
{
  if (!(flood->cells[cell] & REACHED))
    g_array_append_val(flood->open, cell);
  flood->cells[cell] |= REACHED;
  return (flood->cells[cell] & WANTED) != 0;
}

void
st_flood_add_start(StFlood *flood, StRect start)
{
  Cells cells = cells_of(flood, start);

  for (int y = cells.y0; y <= cells.y1; y++)
    for (int x = cells.x0; x <= cells.x1; x++)
      enter(flood, y * SIDE + x);
  if (start.x0 == start.x1 && flood->cells[cells.y0 * SIDE + cells.x0] & DOUBTFUL)
    g_array_append_vals(flood->starts, &(StPoint){start.x0, start.y0}, 1);
}

static gboolean
is_wholly_impassable(StFlood *flood, StPoint a, StPoint b)
{
  /* An empty first leg, because a first leg may leave impassable terrain. */
  StPoint legs[] = {st_point_round(a), st_point_round(b)};

  if (!flood->ground)
    flood->ground = st_ground_new(flood->map, flood->rules);
  return st_going(flood->ground, legs[0], (StPath){legs, 2}, flood->vehicle).impassable >
         st_distance(legs[0], legs[1]) * (1 - 1e-6);
}

static gboolean
is_barred(StFlood *flood, Step step)
{
  StRect box = box_of(flood, MAX(step.from, step.to));
  StPoint end =
      ABS(step.from - step.to) == 1 ? (StPoint){box.x0, box.y1} : (StPoint){box.x1, box.y0};

  return is_wholly_impassable(flood, (StPoint){box.x0, box.y0}, end);
}

static gboolean
spread_from(StFlood *flood, int cell)
{
  const int neighbours[] = {cell % SIDE > 0 ? cell - 1 : -1, cell % SIDE < SIDE - 1 ? cell + 1 : -1,
                            cell - SIDE, cell + SIDE};
  gboolean found = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS(neighbours); i++) {
    Step step = {cell, neighbours[i]};

    if (step.to < 0 || step.to >= N_CELLS || flood->cells[step.to] & REACHED)
      continue;
    if (flood->cells[cell] & flood->cells[step.to] & DOUBTFUL)
      g_array_append_val(flood->doubts, step);
    else
      found |= enter(flood, step.to);
  }
  return found;
}

static gboolean
spread_until_wanted(StFlood *flood)
{
  gboolean found = FALSE;

  while (!found && flood->open->len + flood->doubts->len > 0) {
    if (flood->open->len > 0) {
      int cell = g_array_index(flood->open, int, flood->open->len - 1);

      g_array_set_size(flood->open, flood->open->len - 1);
      found = spread_from(flood, cell);
    } else {
      Step step = g_array_index(flood->doubts, Step, flood->doubts->len - 1);

      g_array_set_size(flood->doubts, flood->doubts->len - 1);
      found =
          !(flood->cells[step.to] & REACHED) && !is_barred(flood, step) && enter(flood, step.to);
    }
  }
  return found;
}

/* A unit that is set up in impassable terrain may leave it on any side, so nothing is certain. */
static gboolean
is_unbounded(StFlood *flood)
{
  for (guint i = 0; i < flood->starts->len && !flood->unbounded; i++) {
    StPoint at = g_array_index(flood->starts, StPoint, i);

    flood->unbounded = is_wholly_impassable(flood, at, (StPoint){at.x + 0.02, at.y});
  }
  g_array_set_size(flood->starts, 0);
  return flood->unbounded;
}

gboolean
st_flood_reaches(StFlood *flood, StPoint centre, double radius)
{
  Cells cells = cells_of(flood, st_rect_around(centre, radius));
  gboolean found = FALSE;

  for (int y = cells.y0; y <= cells.y1; y++) {
    for (int cell = y * SIDE + cells.x0; cell <= y * SIDE + cells.x1; cell++) {
      if (st_distance(centre, st_point_clamp(centre, box_of(flood, cell))) <= radius + 0.01) {
        flood->cells[cell] |= WANTED;
        found |= (flood->cells[cell] & REACHED) != 0;
      }
    }
  }
  found = found || spread_until_wanted(flood) || is_unbounded(flood);
  for (int y = cells.y0; y <= cells.y1; y++)
    for (int x = cells.x0; x <= cells.x1; x++)
      flood->cells[y * SIDE + x] &= DOUBTFUL | REACHED;
  return found;
}
