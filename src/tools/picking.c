#include "tools/picking.h"

#include "base/arrays.h"
#include "base/spatial-index.h"

#include "draw/annotation-marks.h"
#include "draw/map-marks.h"
#include "draw/marker-marks.h"
#include "model/layers.h"
#include "tools/tool.h"

StPicker *
st_picker_new(const StDocument *document)
{
  return g_memdup2(&(StPicker){document, g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL),
                               g_ptr_array_new(), NULL, 0},
                   sizeof(StPicker));
}

void
st_picker_invalidate(StPicker *picker)
{
  g_clear_pointer(&picker->index, st_spatial_index_free);
  g_ptr_array_set_size(picker->shapes, 0);
  picker->searches = 0;
}

void
st_picker_free(StPicker *picker)
{
  st_picker_invalidate(picker);
  g_ptr_array_unref(picker->shapes);
  g_hash_table_unref(picker->hidden);
  g_hash_table_unref(picker->locked);
  g_free(picker);
}

gboolean
st_picker_allows(const StPicker *picker, gconstpointer node)
{
  const StShape *shape =
      ST_IS(node, st_hole_element) ? (gconstpointer)((const StNode *)node)->parent : node;
  gboolean is_plan = ST_IS(node, st_arrow_element) ||
                     (node && st_node_is_annotation(node) && st_annotation_is_secret(node));
  StId layer = st_node_is_piece(node) || is_plan || ST_IS(node, st_zone_element) ? ST_COUNTERS_LAYER
               : st_node_is_terrain(shape)                                       ? shape->terrain
                                                                                 : NULL;

  return !g_hash_table_contains(picker->hidden, layer) &&
         !g_hash_table_contains(picker->locked, layer);
}

static const StTerrain *
terrain_of(const StPicker *picker, const StShape *shape)
{
  return st_ruleset_terrain(picker->document->rules, shape->terrain);
}

static double
scale_of(const StPicker *picker)
{
  return st_scenario_map(picker->document->scenario)->metres_per_cm;
}

static double
half_width(const StPicker *picker, const StShape *shape)
{
  return ST_IS(shape, st_line_element)
             ? st_shape_width(shape, terrain_of(picker, shape), scale_of(picker)) / 2
             : 0;
}

static StRect
box_of(const StPicker *picker, const StShape *shape)
{
  return st_rect_grow(st_path_bounds(shape->points), half_width(picker, shape));
}

static void
build_index(StPicker *picker)
{
  g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(StRect));

  ST_EACH_CHILD(child, st_scenario_map(picker->document->scenario)) {
    if (st_node_is_terrain(child)) {
      StRect box = box_of(picker, (StShape *)child);

      g_array_append_val(boxes, box);
      g_ptr_array_add(picker->shapes, child);
    }
  }
  picker->index = st_spatial_index_new((const StRect *)(gconstpointer)boxes->data, boxes->len);
}

/* The visible terrain that comes within `reach`, in the file's order. */
static GPtrArray *
dup_near(StPicker *picker, StPoint at, double reach)
{
  enum {
    SEARCHES_WORTH_AN_INDEX = 4
  };
  StRect range = st_rect_around(at, reach);
  GPtrArray *near = g_ptr_array_new();

  /* In a drag the map changes after each search, and one pass is quicker than a new index. */
  if (++picker->searches < SEARCHES_WORTH_AN_INDEX) {
    ST_EACH_CHILD(child, st_scenario_map(picker->document->scenario))
      if (st_node_is_terrain(child) && st_rect_overlaps(box_of(picker, (StShape *)child), range))
        g_ptr_array_add(near, child);
  } else {
    if (!picker->index)
      build_index(picker);

    g_autoptr(GArray) items = st_spatial_index_dup_in_rect(picker->index, range);

    for (guint i = 0; i < items->len; i++)
      g_ptr_array_add(near, picker->shapes->pdata[g_array_index(items, guint, i)]);
  }
  for (guint i = near->len; i-- > 0;)
    if (g_hash_table_contains(picker->hidden, ((const StShape *)near->pdata[i])->terrain))
      g_ptr_array_remove_index(near, i);
  return near;
}

/* The shape, one of its holes, or NULL. With no reach, only the inside of an area counts. */
static StNode *
part_hit(const StPicker *picker, StShape *shape, StPoint at, double reach)
{
  if (ST_IS(shape, st_line_element))
    return reach > 0 && st_path_distance(shape->points, FALSE, at) <=
                            fmax(reach, half_width(picker, shape))
               ? &shape->node
               : NULL;
  ST_EACH(StShape, hole, shape, st_hole_element)
    if (st_path_distance(hole->points, TRUE, at) < reach)
      return &hole->node;
  return st_area_contains(shape, at) || st_path_distance(shape->points, TRUE, at) < reach / 2
             ? &shape->node
             : NULL;
}

static StNode *
pick_terrain(StPicker *picker, StPoint at, double reach)
{
  g_autoptr(GPtrArray) near = dup_near(picker, at, reach);
  StStacking top = {0};
  StNode *found = NULL;

  for (guint i = 0; i < near->len; i++) {
    StShape *shape = near->pdata[i];
    StStacking stacking = st_shape_stacking(shape, terrain_of(picker, shape), scale_of(picker), i);
    StNode *part = st_picker_allows(picker, shape) ? part_hit(picker, shape, at, reach) : NULL;

    if (part && (!found || st_stacking_compare(&stacking, &top) > 0)) {
      top = stacking;
      found = part;
    }
  }
  return found;
}

StShape *
st_pick_area(StPicker *picker, StPoint at)
{
  return (StShape *)pick_terrain(picker, at, 0);
}

/* The last to be laid lies on top. A round one may be drawn larger than it is. */
static StNode *
pick_marker(const StPicker *picker, const StPosition *position, StPoint at, double pixel)
{
  StNode *found = NULL;

  ST_EACH_MARKER(placed, position) {
    const StMarker *marker = placed->marker;
    StRect box = st_marker_box(marker, scale_of(picker), pixel);

    if (st_picker_allows(picker, marker) &&
        (st_marker_covers(marker, scale_of(picker), at) ||
         (marker->points.n > 0 ? st_path_distance(marker->points, st_edit_is_ring(marker), at) <=
                                     ST_PICK_PIXELS * pixel
                               : st_distance(marker->piece.at, at) <= (box.x1 - box.x0) / 2)))
      found = (StNode *)marker;
  }
  return found;
}

static StNode *
pick_annotation(const StPicker *picker, StPoint at, double pixel)
{
  g_autoptr(GPtrArray) annotations = st_scenario_dup_annotations(picker->document->scenario);
  StNode *found = NULL;

  for (ST_POINTERS(StAnnotation, annotation, annotations))
    if (st_picker_allows(picker, annotation) &&
        st_annotation_distance(annotation, at, pixel) <= ST_PICK_PIXELS * pixel)
      found = &annotation->shape.node;
  return found;
}

StNode *
st_pick_at(StPicker *picker, StPoint at, double pixel, const StCounterLayout *counters)
{
  const StScenario *scenario = picker->document->scenario;
  double reach = ST_PICK_PIXELS * pixel;
  g_autoptr(GArray) names = st_place_names_new(&(StPen){NULL, pixel}, st_scenario_map(scenario),
                                               counters, st_rect_around(at, 100 * pixel));
  StNode *marker = counters ? pick_marker(picker, counters->position, at, pixel) : NULL;

  ST_EACH(StLabel, label, st_scenario_map(scenario), st_label_element)
    if (fabs(label->at.y - at.y) < 100 * pixel &&
        st_rect_contains(st_label_box(label, pixel, names), at))
      return &label->node;
  if (marker)
    return marker;

  StNode *annotation = pick_annotation(picker, at, pixel);

  if (annotation)
    return annotation;
  ST_EACH(StObjective, objective, scenario, st_objective_element)
    if (fabs(st_distance(objective->at, at) - objective->radius) <= reach)
      return &objective->node;
  ST_EACH(const StSide, side, scenario, st_side_element)
    ST_EACH(StShape, zone, side, st_zone_element)
      if (st_picker_allows(picker, zone) && st_path_distance(zone->points, TRUE, at) <= reach)
        return &zone->node;

  StNode *terrain = pick_terrain(picker, at, reach);

  ST_EACH(StObjective, objective, terrain ? NULL : scenario, st_objective_element)
    if (st_distance(objective->at, at) <= objective->radius)
      return &objective->node;
  return terrain;
}

GPtrArray *
st_pick_dup_inside(const StPicker *picker, StRect box)
{
  GPtrArray *inside = g_ptr_array_new();

  ST_EACH_BELOW(node, picker->document->scenario) {
    if (ST_IS(node->parent, st_hip_element) || ST_IS(node, st_hole_element) ||
        ST_IS(node, st_underlay_element) || !st_picker_allows(picker, node))
      continue;

    StRect bounds = st_edit_bounds(node);

    if (bounds.x0 <= bounds.x1 && st_rect_contains(box, (StPoint){bounds.x0, bounds.y0}) &&
        st_rect_contains(box, (StPoint){bounds.x1, bounds.y1}))
      g_ptr_array_add(inside, node);
  }
  return inside;
}

StPoint
st_pick_corner(StPicker *picker, StPoint at, double reach, const GPtrArray *except)
{
  g_autoptr(GPtrArray) near = dup_near(picker, at, reach);
  StPoint nearest = ST_NOWHERE;

  for (ST_POINTERS(const StShape, shape, near)) {
    if (except && g_ptr_array_find((GPtrArray *)except, shape, NULL))
      continue;
    for (guint k = 0; k < shape->points.n; k++) {
      if (st_distance(shape->points.points[k], at) < reach) {
        nearest = shape->points.points[k];
        reach = st_distance(nearest, at);
      }
    }
  }
  return nearest;
}

double
st_pick_road_bearing(StPicker *picker, StPoint at, double reach)
{
  g_autoptr(GPtrArray) near = dup_near(picker, at, reach);
  double bearing = NAN;

  for (ST_POINTERS(const StShape, shape, near)) {
    const StTerrain *terrain = terrain_of(picker, shape);
    const StPoint *points = shape->points.points;

    for (guint k = 1;
         k < shape->points.n && ST_IS(shape, st_line_element) && terrain && terrain->road; k++) {
      double distance = st_distance(at, st_segment_nearest(points[k - 1], points[k], at));

      if (distance < reach) {
        reach = distance;
        bearing = st_bearing(points[k - 1], points[k]);
      }
    }
  }
  return bearing;
}
