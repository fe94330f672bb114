#include "draw/terrain-edges.h"

#include "base/sorting.h"

enum {
  FARTHEST_IN_ORDER = 32,
  MOST_PAIRS_OF_SIDES = 100000
};

/* In metres: how far beyond a side another piece is looked for, and the least edge that counts. */
#define BEYOND 0.05
#define SHORTEST 0.3

static gboolean
joins_its_like(StLook look)
{
  return look == ST_LOOK_HILL || (look >= ST_LOOK_ROUGH && look <= ST_LOOK_STREAM);
}

static guint64
count_sides(const StFeature *area)
{
  guint64 n = 0;

  for (guint i = 0; i < area->n_rings && n <= MOST_PAIRS_OF_SIDES; i++)
    n += area->rings[i].n + 1;
  return n;
}

StPieces
st_area_pieces(const StFeature *area)
{
  StPieces pieces = {{area}, 1};
  StRect near = st_rect_grow(area->bounds, BEYOND);
  guint64 work = 0;

  if (!joins_its_like(area->look) || area->plain)
    return pieces;
  for (const StFeature *other = area - MIN(area->n_below, FARTHEST_IN_ORDER);
       other <= area + MIN(area->n_above, FARTHEST_IN_ORDER) && pieces.n < ST_MOST_PIECES;
       other++) {
    if (other == area || other->look != area->look || other->style.fill != area->style.fill ||
        !other->is_area || !st_rect_overlaps(other->bounds, near) ||
        other->stacking.height != area->stacking.height)
      continue;
    work += count_sides(area) * count_sides(other);
    if (work > MOST_PAIRS_OF_SIDES)
      break;
    pieces.areas[pieces.n++] = other;
  }
  return pieces;
}

/* Distances along a side. */
typedef struct {
  double from, to;
} Seam;

typedef struct {
  const StPieces *pieces;
  GArray *edges, *seams, *crossings;
} Walk;

static void
find_seams(Walk *walk, StAreaEdge side, StPoint way)
{
  StRect box = st_rect_grow(st_rect_spanning(side.from, side.to), BEYOND);
  StPoint start = {side.from.x + side.outwards.x * BEYOND, side.from.y + side.outwards.y * BEYOND};

  g_array_set_size(walk->seams, 0);
  for (guint i = 1; i < walk->pieces->n; i++) {
    if (!st_rect_overlaps(walk->pieces->areas[i]->bounds, box))
      continue;
    st_feature_cross(walk->pieces->areas[i], start, way, walk->crossings);
    g_array_append_vals(walk->seams, walk->crossings->data, walk->crossings->len / 2);
  }
  g_array_sort(walk->seams, st_compare_doubles);
}

static void
add_edge(Walk *walk, StAreaEdge side, double from, double to, gboolean is_seam)
{
  StAreaEdge edge = {from > 0 ? st_point_between(side.from, side.to, from) : side.from,
                     to < 1 ? st_point_between(side.from, side.to, to) : side.to, side.outwards,
                     is_seam};

  if (from < to)
    g_array_append_val(walk->edges, edge);
}

/* A hill that reaches the table's edge goes on beyond it. */
static gboolean
runs_off_the_table(const StFeature *area, StPoint from, StPoint to)
{
  if (area->look != ST_LOOK_HILL || !area->map)
    return FALSE;

  StRect inside = st_rect_grow(st_map_bounds(area->map), -0.2 * area->map->metres_per_cm);

  return !st_rect_overlaps(st_rect_spanning(from, to), inside);
}

/* `hand` is 1 if the area is to the right of the side, and -1 if to the left. */
static void
add_side(Walk *walk, StPoint from, StPoint to, double hand)
{
  double length = st_distance(from, to), done = 0;

  if (length == 0)
    return;

  StPoint way = {(to.x - from.x) / length, (to.y - from.y) / length};
  StAreaEdge side = {from, to, {way.y * hand, -way.x * hand}, FALSE};

  if (runs_off_the_table(walk->pieces->areas[0], from, to)) {
    add_edge(walk, side, 0, 1, TRUE);
    return;
  }
  if (walk->pieces->n > 1)
    find_seams(walk, side, way);
  for (guint i = 0; i < walk->seams->len; i++) {
    Seam seam = g_array_index(walk->seams, Seam, i);

    if (seam.to <= done || seam.from >= length || done == length)
      continue;
    seam.from = seam.from < done + SHORTEST ? done : seam.from;
    seam.to = seam.to > length - SHORTEST ? length : seam.to;
    add_edge(walk, side, done / length, seam.from / length, FALSE);
    add_edge(walk, side, seam.from / length, seam.to / length, TRUE);
    done = seam.to;
  }
  add_edge(walk, side, done / length, 1, FALSE);
}

GArray *
st_pieces_dup_edges(const StPieces *pieces)
{
  const StFeature *area = pieces->areas[0];
  g_autoptr(GArray) seams = g_array_new(FALSE, FALSE, sizeof(Seam));
  g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(double));
  Walk walk = {pieces, g_array_new(FALSE, FALSE, sizeof(StAreaEdge)), seams, crossings};

  for (guint r = 0; r < area->n_rings; r++) {
    StPath ring = area->rings[r];
    double hand = (st_ring_area(ring) > 0) == (r == 0) ? 1 : -1;

    for (guint i = 0; i < ring.n; i++)
      add_side(&walk, ring.points[i], ring.points[(i + 1) % ring.n], hand);
  }
  return walk.edges;
}
