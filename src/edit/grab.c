#include "edit/grab.h"

#include "edit/changes.h"
#include "model/scenario.h"

typedef struct {
  StNode *node, *original;
} Held;

struct StGrab {
  GArray *held;
  StRect bounds;
  gboolean has_building; /* with an upper storey */
};

static void
clear_held(gpointer held)
{
  st_node_free(((Held *)held)->original);
}

/* A shape's points, or the one place of anything else. They are the node's own. */
static StPath
points_of(StNode *node)
{
  const StField *at = st_element_field(node->element, "at");

  if (st_edit_points(node))
    return *st_edit_points(node);
  return at && st_node_states(node, at) ? (StPath){st_node_slot(node, at), 1} : (StPath){0};
}

static void
hold(StGrab *grab, StNode *node, GHashTable *seen)
{
  if (points_of(node).n == 0 || !g_hash_table_add(seen, node))
    return;
  g_array_append_vals(grab->held, &(Held){node, st_node_copy_values(node)}, 1);
  grab->bounds = st_rect_union(grab->bounds, ST_IS(node, st_underlay_element)
                                                 ? st_edit_bounds(node)
                                                 : st_path_bounds(points_of(node)));
  grab->has_building |= ST_IS(node, st_area_element) && ((const StShape *)node)->storeys > 1;
  ST_EACH(StNode, hole, node, st_hole_element)
    hold(grab, hole, seen);
}

StGrab *
st_grab_new(gpointer *nodes, guint n)
{
  StGrab *grab = g_memdup2(&(StGrab){g_array_new(FALSE, FALSE, sizeof(Held)), ST_EMPTY_RECT, FALSE},
                           sizeof *grab);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

  g_array_set_clear_func(grab->held, clear_held);
  for (guint i = 0; i < n; i++) {
    StNode *node = nodes[i];

    hold(grab, ST_IS(node->parent, st_hip_element) ? node->parent : node, seen);
  }
  return grab;
}

void
st_grab_free(StGrab *grab)
{
  g_array_unref(grab->held);
  g_free(grab);
}

StRect
st_grab_bounds(const StGrab *grab)
{
  return grab->bounds;
}

StPoint
st_transform_apply(StTransform transform, StPoint p)
{
  double along = transform.scale * cos(transform.degrees * G_PI / 180),
         across = transform.scale * sin(transform.degrees * G_PI / 180);
  double x = p.x - transform.pivot.x, y = p.y - transform.pivot.y;

  return (StPoint){transform.pivot.x + transform.shift.x + x * along - y * across,
                   transform.pivot.y + transform.shift.y + x * across + y * along};
}

/* A counter that leaves its building comes down, and a vehicle turns with what it stands in. There
 * is no `map` to ask while a building moves too. */
static void
adjust_stance(StPiece *piece, const StMap *map, double degrees)
{
  StUnit *unit = ST_IS(piece, st_unit_element) ? (StUnit *)piece : NULL;
  int storeys = 1;

  if (unit && unit->facing != ST_UNSET)
    unit->facing = (unit->facing + 360 + (int)fmod(round(degrees), 360)) % 360;
  if (piece->storey <= 1 || !map)
    return;
  ST_EACH(const StShape, area, map, st_area_element)
    if (area->storeys > storeys && st_area_contains(area, piece->at))
      storeys = area->storeys;
  piece->storey = MIN(piece->storey, storeys);
}

void
st_grab_transform(const StGrab *grab, StHistory *history, StTransform transform)
{
  for (guint i = 0; i < grab->held->len; i++) {
    const Held *held = &g_array_index(grab->held, Held, i);
    const StScenario *scenario = st_node_enclosing(held->node, &st_scenario_element);

    if (!scenario)
      continue;

    StNode *values = st_node_copy_values(held->original);
    gboolean may_overhang = st_edit_points(values) || ST_IS(values, st_underlay_element);
    StRect room = may_overhang ? st_rect_grow((StRect){0}, st_metres_type.max)
                               : st_map_bounds(st_scenario_map(scenario));
    StPath path = points_of(values);

    for (guint k = 0; k < path.n; k++)
      path.points[k] =
          st_point_round(st_point_clamp(st_transform_apply(transform, path.points[k]), room));
    if (ST_IS(values, st_underlay_element)) {
      const StValueType *limits = st_element_field(&st_underlay_element, "width")->type;
      double width = round(((StUnderlay *)values)->width * transform.scale * 100) / 100;

      ((StUnderlay *)values)->width = CLAMP(width, limits->min, limits->max);
    }
    if (st_element_field(values->element, "angle")) {
      double *angle = st_node_slot(values, st_element_field(values->element, "angle"));

      *angle = round(remainder(*angle + transform.degrees, 360) * 100) / 100 + 0.0;
    }
    if (st_node_is_piece(values))
      adjust_stance((StPiece *)values, grab->has_building ? NULL : st_scenario_map(scenario),
                    transform.degrees);
    st_history_change(history, held->node, values);
  }
}
