#include "record/reach.h"

#include "base/contours.h"
#include "rules/movement.h"

enum {
  CELLS_IN_REACH = 28, /* from the counter to the end of its reach over open ground */
  LEAST_CELLS = 72,    /* across the table */
  MOST_CELLS = 224,
  MOST_ROAD_PLACES = 20000,
  ROAD_GAIN = 4 /* no road is searched for more than so many times that reach */
};

/* Places are rounded, and so are the cuts between orders. */
#define MARGIN 0.999

typedef struct {
  StPoint at;
  double share, metres; /* of the cheapest way to it that is known */
  int previous;
  int next_in_cell; /* a lattice point heads a list of the road's places that are nearest to it */
  gboolean settled;
  GSequenceIter *queued;
} Place;

struct StReach {
  StBattle *trial; /* in which the mover is put wherever a stretch starts */
  StCounter *mover;
  StPoint start;
  StMoveBudget budget;
  StPointGrid grid;
  GArray *places;
  GArray *outlines[2];
};

static Place *
place_at(const StReach *reach, int index)
{
  return &g_array_index(reach->places, Place, index);
}

static void
put_mover(StReach *reach, StPoint at)
{
  reach->mover->at = at;
  for (StCounter *unit = NULL;
       (unit = st_position_next_in_hip(reach->trial->position, reach->mover, unit));)
    unit->at = at;
}

/* Makes `from` the place before `to`, if that is no dearer. */
static gboolean
try_way(StReach *reach, int from, Place *to)
{
  const Place *before = place_at(reach, from);
  double metres = before->metres + st_distance(before->at, to->at);

  if (before->share >= to->share || metres > reach->budget.metres)
    return FALSE;
  put_mover(reach, before->at);

  double share = before->share + st_move_share(reach->trial, reach->mover, (StPath){&to->at, 1}, 0);

  /* The rules let a hair off each stretch, which must not make two seem cheaper than one. */
  share += 0.005 / st_move_allowance(reach->trial, reach->mover);
  if (share > to->share + 1e-6 || share > reach->budget.all)
    return FALSE;
  to->share = share;
  to->metres = metres;
  to->previous = from;
  return TRUE;
}

/* Fills `found` with the places in the nine cells round the point. */
static void
find_near(const StReach *reach, StPoint at, GArray *found)
{
  const StPointGrid *grid = &reach->grid;
  int middle = st_point_grid_nearest(grid, at);
  int column = middle % grid->columns, row = middle / grid->columns;

  g_array_set_size(found, 0);
  for (int y = MAX(row - 1, 0); y <= MIN(row + 1, grid->rows - 1); y++)
    for (int x = MAX(column - 1, 0); x <= MIN(column + 1, grid->columns - 1); x++)
      for (int i = y * grid->columns + x; i >= 0; i = place_at(reach, i)->next_in_cell)
        g_array_append_val(found, i);
}

static Place
unreached(StPoint at)
{
  return (Place){.at = st_point_round(at), .share = INFINITY, .previous = -1, .next_in_cell = -1};
}

static int
add_place(StReach *reach, StPoint at)
{
  Place place = unreached(at), *head = place_at(reach, st_point_grid_nearest(&reach->grid, at));

  place.next_in_cell = head->next_in_cell;
  head->next_in_cell = (int)reach->places->len;
  g_array_append_val(reach->places, place);
  return (int)reach->places->len - 1;
}

/* A lattice would miss a road or a bridge, which is narrower than its cells. */
static void
add_roads(StReach *reach, double spacing)
{
  guint most = reach->places->len + MOST_ROAD_PLACES;

  ST_EACH(const StShape, line, st_scenario_map(reach->trial->scenario), st_line_element) {
    const StTerrain *terrain = st_ruleset_terrain(reach->trial->rules, line->terrain);
    StPoint last = ST_NOWHERE;

    for (guint i = 1; terrain && terrain->road && i < line->points.n; i++) {
      StPoint from = line->points.points[i - 1], to = line->points.points[i];
      int n = (int)fmin(ceil(st_distance(from, to) / spacing), MOST_ROAD_PLACES);

      for (int k = 0; k <= n && st_rect_overlaps(st_rect_spanning(from, to), reach->grid.bounds) &&
                      reach->places->len < most;
           k++) {
        StPoint at = st_point_between(from, to, (double)k / MAX(n, 1));

        if (st_rect_contains(reach->grid.bounds, at) && !(st_distance(at, last) < spacing / 8)) {
          add_place(reach, at);
          last = at;
        }
      }
    }
  }
}

static int
compare_shares(gconstpointer a, gconstpointer b, gpointer data)
{
  double first = ((const Place *)a)->share, second = ((const Place *)b)->share;

  return first != second ? (first > second) - (first < second) : (a > b) - (a < b);
}

/* Dijkstra's search, in which each place may cut the corner before it (lazy Theta*). */
static void
search(StReach *reach, Place *start)
{
  g_autoptr(GSequence) queue = g_sequence_new(NULL);
  g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(int));

  start->share = 0;
  g_sequence_append(queue, start);
  while (!g_sequence_is_empty(queue)) {
    Place *place = g_sequence_get(g_sequence_get_begin_iter(queue));

    g_sequence_remove(g_sequence_get_begin_iter(queue));
    place->settled = TRUE;
    if (place->previous >= 0 && place_at(reach, place->previous)->previous >= 0)
      try_way(reach, place_at(reach, place->previous)->previous, place);
    find_near(reach, place->at, near);
    for (guint i = 0; i < near->len; i++) {
      Place *next = place_at(reach, g_array_index(near, int, i));

      if (next->settled || !try_way(reach, (int)(place - place_at(reach, 0)), next))
        continue;
      if (next->queued)
        g_sequence_remove(next->queued);
      next->queued = g_sequence_insert_sorted(queue, next, compare_shares, NULL);
    }
  }
}

static StReach *
reach_new(const StBattle *battle, const StCounter *mover, StMoveBudget budget)
{
  StReach *reach = g_new0(StReach, 1);
  StRect table = st_map_bounds(st_scenario_map(battle->scenario));
  double open = fmax(fmin(budget.all * st_move_allowance(battle, mover), budget.metres), 1);
  StRect bounds = st_rect_intersection(
      table, st_rect_around(st_point_clamp(mover->at, table), ROAD_GAIN * open));
  double spacing = fmax(fmin(open / CELLS_IN_REACH, fmax(table.x1, table.y1) / LEAST_CELLS),
                        fmax(bounds.x1 - bounds.x0, bounds.y1 - bounds.y0) / MOST_CELLS);

  reach->trial = st_battle_copy(battle);
  reach->mover = st_battle_find(reach->trial, st_counter_id(mover));
  reach->start = mover->at;
  reach->budget =
      (StMoveBudget){budget.first * MARGIN, budget.all * MARGIN, budget.metres * MARGIN};
  reach->grid = st_point_grid(bounds, spacing);
  reach->places = g_array_new(FALSE, FALSE, sizeof(Place));
  for (int i = 0; i < reach->grid.columns * reach->grid.rows; i++) {
    Place place = unreached(st_point_grid_at(&reach->grid, i));

    g_array_append_val(reach->places, place);
  }
  if (budget.all > 0 && st_move_allowance(battle, mover) > 0) {
    add_roads(reach, 0.9 * spacing);
    search(reach, place_at(reach, add_place(reach, mover->at)));
  }
  return reach;
}

StReach *
st_reach_new(const StBattle *battle, const StCounter *mover)
{
  return reach_new(battle, mover, st_move_budget(battle, mover));
}

StReach *
st_reach_new_unlimited(const StBattle *battle, const StCounter *mover)
{
  return reach_new(battle, mover, (StMoveBudget){G_MAXINT, G_MAXINT, INFINITY});
}

void
st_reach_free(StReach *reach)
{
  g_clear_pointer(&reach->outlines[0], g_array_unref);
  g_clear_pointer(&reach->outlines[1], g_array_unref);
  g_array_unref(reach->places);
  st_battle_free(reach->trial);
  g_free(reach);
}

StId
st_reach_mover(const StReach *reach)
{
  return st_counter_id(reach->mover);
}

static gboolean
may_end_at(StReach *reach, StPoint at)
{
  put_mover(reach, reach->start);
  return st_move_may_end_at(reach->trial, reach->mover, at);
}

/* The cheapest way to any point, or the first that costs no more than `enough`. */
static Place
find_way(StReach *reach, StPoint to, double enough)
{
  g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(int));
  Place end = unreached(to);

  find_near(reach, to, near);
  for (guint i = 0; i < near->len && end.share > enough; i++)
    if (try_way(reach, g_array_index(near, int, i), &end) &&
        place_at(reach, end.previous)->previous >= 0)
      try_way(reach, place_at(reach, end.previous)->previous, &end);
  return end;
}

StPath
st_reach_dup_way(StReach *reach, StPoint to)
{
  Place end = find_way(reach, to, 0);
  StPath way = {0};

  for (const Place *place = &end; place->previous >= 0; place = place_at(reach, place->previous))
    way.n++;
  way.points = g_new(StPoint, way.n);

  guint slot = way.n;

  for (const Place *place = &end; slot > 0; place = place_at(reach, place->previous))
    way.points[--slot] = place->at;
  return way;
}

typedef struct {
  StReach *reach;
  double share;
} Level;

static gboolean
is_within(gpointer data, StPoint at, int index)
{
  const Level *level = data;
  double share = index >= 0 ? place_at(level->reach, index)->share
                            : find_way(level->reach, at, level->share).share;

  return share <= level->share && may_end_at(level->reach, at);
}

const GArray *
st_reach_outline(StReach *reach, gboolean one_order)
{
  gboolean inner = one_order && reach->budget.first < reach->budget.all;
  Level level = {reach, inner ? reach->budget.first : reach->budget.all};

  if (!reach->outlines[inner])
    reach->outlines[inner] = st_contours_new(&reach->grid, is_within, &level);
  return reach->outlines[inner];
}
