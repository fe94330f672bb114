#include "draw/terrain-plan.h"

#include <stdlib.h>

static int
layer_of(StLook look)
{
  return st_look_is_ground_cover(look)    ? ST_LOOK_OPEN
         : look == ST_LOOK_STONE_BUILDING ? ST_LOOK_BUILDING
                                          : (int)look;
}

int
st_feature_compare(const void *first, const void *second)
{
  const StFeature *a = first, *b = second;

  if (layer_of(a->look) != layer_of(b->look))
    return layer_of(a->look) - layer_of(b->look);
  if (a->look == ST_LOOK_HILL && a->height != b->height)
    return a->height < b->height ? -1 : 1;
  return a->order < b->order ? -1 : 1;
}

static StFeature
plan_feature(const StShape *shape, const StRuleset *rules, double scale, guint order)
{
  const StTerrain *terrain = st_ruleset_terrain(rules, shape->terrain);
  StFeature feature = {.look = terrain ? terrain->look : ST_LOOK_ROUGH,
                       .is_area = ST_IS(shape, st_area_element),
                       .order = order};

  if (feature.is_area)
    feature.height = st_shape_height(shape, terrain, scale);
  else
    feature.width = st_shape_width(shape, terrain, scale);
  feature.bounds = st_rect_grow(st_path_bounds(shape->points), feature.width);
  feature.rings = g_new(StPath, 1 + st_node_count(shape, &st_hole_element));
  feature.rings[feature.n_rings++] = st_path_new(shape->points.points, shape->points.n);
  ST_EACH(const StShape, hole, shape, st_hole_element)
    feature.rings[feature.n_rings++] = st_path_new(hole->points.points, hole->points.n);
  return feature;
}

StTerrainPlan *
st_terrain_plan_new(const StMap *map, const StRuleset *rules, GHashTable *hidden)
{
  StTerrainPlan *plan = g_atomic_rc_box_new0(StTerrainPlan);
  GArray *features = g_array_new(FALSE, FALSE, sizeof(StFeature));

  ST_EACH_CHILD(child, map) {
    const StShape *shape = (const StShape *)child;

    if (!st_node_is_terrain(child) || shape->points.n < 2 ||
        (hidden && g_hash_table_contains(hidden, shape->terrain)))
      continue;

    StFeature feature = plan_feature(shape, rules, map->metres_per_cm, features->len);

    feature.surveyed = !isnan(map->latitude);
    g_array_append_val(features, feature);
  }
  g_array_sort(features, st_feature_compare);
  plan->map = st_node_copy_values(map);
  plan->n_features = features->len;
  plan->features = (gpointer)g_array_free(features, FALSE);

  g_autofree StRect *boxes = g_new(StRect, plan->n_features);

  for (guint i = 0; i < plan->n_features; i++)
    boxes[i] = plan->features[i].bounds;
  plan->index = st_spatial_index_new(boxes, plan->n_features);
  return plan;
}

void
st_terrain_plan_set_underlay(StTerrainPlan *plan, const StUnderlay *underlay,
                             const StRaster *picture)
{
  if (!picture->pixels)
    return;
  plan->underlay = st_raster_copy(picture);
  plan->underlay_box =
      (StRect){underlay->at.x, underlay->at.y, underlay->at.x + underlay->width,
               underlay->at.y + underlay->width * picture->height / picture->width};
  plan->underlay_opacity = underlay->opacity;
}

StTerrainPlan *
st_terrain_plan_new_whole(const StMap *map, const StRuleset *rules)
{
  StTerrainPlan *plan = st_terrain_plan_new(map, rules, NULL);
  const StUnderlay *underlay = st_node_child(map, &st_underlay_element);

  if (underlay && underlay->opacity > 0) {
    g_auto(StRaster) picture = st_picture_data_decode(underlay->data);

    st_terrain_plan_set_underlay(plan, underlay, &picture);
  }
  return plan;
}

StTerrainPlan *
st_terrain_plan_ref(StTerrainPlan *plan)
{
  return g_atomic_rc_box_acquire(plan);
}

static void
plan_clear(gpointer data)
{
  StTerrainPlan *plan = data;

  for (guint i = 0; i < plan->n_features; i++) {
    for (guint ring = 0; ring < plan->features[i].n_rings; ring++)
      st_path_clear(&plan->features[i].rings[ring]);
    g_free(plan->features[i].rings);
  }
  g_free(plan->features);
  st_spatial_index_free(plan->index);
  st_node_free(plan->map);
  st_raster_clear(&plan->underlay);
}

void
st_terrain_plan_unref(StTerrainPlan *plan)
{
  g_atomic_rc_box_release_full(plan, plan_clear);
}

GPtrArray *
st_terrain_plan_dup_in(const StTerrainPlan *plan, StRect rect)
{
  g_autoptr(GArray) items = st_spatial_index_dup_in_rect(plan->index, rect);
  GPtrArray *found = g_ptr_array_sized_new(items->len);

  for (guint i = 0; i < items->len; i++)
    g_ptr_array_add(found, &plan->features[g_array_index(items, guint, i)]);
  return found;
}

gboolean
st_feature_contains(const StFeature *feature, StPoint p)
{
  gboolean inside = FALSE;

  for (guint i = 0; i < feature->n_rings; i++)
    inside ^= st_ring_contains(feature->rings[i], p);
  return inside;
}

void
st_feature_cross(const StFeature *area, StPoint start, StPoint way, GArray *crossings)
{
  g_array_set_size(crossings, 0);
  for (const StPath *ring = area->rings; ring < area->rings + area->n_rings; ring++) {
    StPoint before = {0};

    for (guint i = 0; i <= ring->n && ring->n > 0; i++) {
      StPoint p = ring->points[i < ring->n ? i : 0];
      StPoint turned = {(p.x - start.x) * way.x + (p.y - start.y) * way.y,
                        (p.y - start.y) * way.x - (p.x - start.x) * way.y};

      if (i > 0 && (before.y > 0) != (turned.y > 0)) {
        double along = st_point_between(before, turned, before.y / (before.y - turned.y)).x;

        g_array_append_val(crossings, along);
      }
      before = turned;
    }
  }
  g_array_sort(crossings, st_compare_doubles);
}
