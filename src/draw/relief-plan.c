#include "draw/relief-plan.h"

#include "base/arrays.h"
#include "base/isolines.h"
#include "base/smoothing.h"
#include "draw/hill-shading.h"

enum {
  PIECE_POINTS = 24
};

struct StReliefPlan {
  StRelief *relief;
  StMap *map;
  gsize is_made;
  StReliefParts parts;
};

StReliefPlan *
st_relief_plan_new(const StRelief *relief, const StMap *map)
{
  StReliefPlan *plan = g_atomic_rc_box_new0(StReliefPlan);

  plan->relief = st_node_copy_values(relief);
  plan->map = st_node_copy_values(map);
  return plan;
}

StReliefPlan *
st_relief_plan_ref(StReliefPlan *plan)
{
  return g_atomic_rc_box_acquire(plan);
}

static void
clear_plan(gpointer data)
{
  StReliefPlan *plan = data;

  st_node_free(plan->relief);
  st_node_free(plan->map);
  st_raster_clear(&plan->parts.shading);
  g_clear_pointer(&plan->parts.pieces, g_array_unref);
  g_clear_pointer(&plan->parts.lines, g_array_unref);
  g_clear_pointer(&plan->parts.index, st_spatial_index_free);
}

void
st_relief_plan_unref(StReliefPlan *plan)
{
  g_atomic_rc_box_release_full(plan, clear_plan);
}

gboolean
st_relief_plan_equal(const StReliefPlan *a, const StReliefPlan *b)
{
  return st_node_compare_values(a->relief, b->relief) == 0 &&
         st_node_compare_values(a->map, b->map) == 0;
}

static gboolean
is_ring(StPath path)
{
  return path.n > 3 && st_point_equal(path.points[0], path.points[path.n - 1]);
}

static void
round_off(StPath *path, double spacing)
{
  gboolean closed = is_ring(*path);
  StPath round = st_path_dup_rounded((StPath){path->points, path->n - (closed ? 1 : 0)}, closed,
                                     spacing / 2, st_rect_grow((StRect){0}, INFINITY));

  if (closed) {
    round.points = g_renew(StPoint, round.points, round.n + 1);
    round.points[round.n] = round.points[0];
    round.n++;
  }
  st_path_clear(path);
  *path = round;
}

static void
make_contours(StReliefParts *parts, const StHeights *heights, StRect table)
{
  g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(StRect));
  double length = 0;

  parts->lines = st_isolines_new(heights, parts->interval);
  parts->pieces = g_array_new(FALSE, FALSE, sizeof(StContourPiece));
  for (ST_ITEMS(StIsoline, line, parts->lines)) {
    double own_length = st_path_length_from(line->path.points[0], line->path);

    /* It goes round one point that is a hair higher than the rest. */
    if (own_length < 2 * heights->spacing && is_ring(line->path))
      continue;
    length += own_length;
    round_off(&line->path, heights->spacing);
    for (guint first = 0; first + 1 < line->path.n; first += PIECE_POINTS - 1) {
      StContourPiece piece = {line->number,
                              {line->path.points + first, MIN(PIECE_POINTS, line->path.n - first)}};
      StRect box = st_path_bounds(piece.path);

      g_array_append_val(parts->pieces, piece);
      g_array_append_val(boxes, box);
    }
  }
  parts->gap = length > 0 ? table.x1 * table.y1 / length : INFINITY;
  parts->index = st_spatial_index_new((const StRect *)(gconstpointer)boxes->data, boxes->len);
}

const StReliefParts *
st_relief_plan_get_parts(StReliefPlan *plan)
{
  if (g_once_init_enter(&plan->is_made)) {
    g_autoptr(StHeights) heights = st_relief_dup_heights(plan->relief, plan->map);

    if (heights) {
      plan->parts.interval = st_relief_interval(plan->relief, heights);
      plan->parts.shading = st_hill_shading_new(heights, &plan->parts.shading_box);
      make_contours(&plan->parts, heights, st_map_bounds(plan->map));
    }
    g_once_init_leave(&plan->is_made, 1);
  }
  return plan->parts.pieces ? &plan->parts : NULL;
}
