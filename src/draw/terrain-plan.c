#include "draw/terrain-plan.h"

#include "base/limits.h"
#include "base/scribbles.h"
#include "base/sorting.h"
#include "base/spatial-index.h"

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

/* Three large blocks, since an edit waits for the copy and allocating is most of its cost. */
struct StFeatures {
  StFeature *all;
  guint n;
  StPath *rings;
  guint n_rings;
  StPoint *points;
  gsize n_points;
  StSpatialIndex *index; /* made by the first painter to need it, which also sorts `all` */
};

static gboolean
is_shown(const StNode *node, GHashTable *hidden)
{
  const StShape *shape = (const StShape *)node;

  return st_node_is_terrain(node) && shape->points.n >= 2 &&
         !(hidden && g_hash_table_contains(hidden, shape->terrain));
}

static StFeatures *
features_new_with_room(const StMap *map)
{
  StFeatures *features = g_new0(StFeatures, 1);
  gsize n_rings = 0, n_points = 0;

  ST_EACH_BELOW(node, map) {
    if (st_node_is_terrain(node) || ST_IS(node, st_hole_element)) {
      n_rings++;
      n_points += ((const StShape *)node)->points.n;
    }
  }
  features->all = g_new(StFeature, n_rings + 1);
  features->rings = g_new(StPath, n_rings + 1);
  features->points = g_new(StPoint, n_points + 1);
  return features;
}

static void
add_ring(StFeatures *features, StPath ring)
{
  StPoint *copy = features->points + features->n_points;

  for (guint i = 0; i < ring.n; i++)
    copy[i] = ring.points[i];
  features->n_points += ring.n;
  features->rings[features->n_rings++] = (StPath){copy, ring.n};
  features->all[features->n - 1].n_rings++;
}

static void
add_feature(StFeatures *features, const StShape *shape, const StRuleset *rules, const StMap *map)
{
  double scale = map->metres_per_cm;
  const StTerrain *terrain = st_ruleset_terrain(rules, shape->terrain);
  StFeature feature = {.look = terrain ? terrain->look : ST_LOOK_ROUGH,
                       .is_area = ST_IS(shape, st_area_element),
                       .rings = features->rings + features->n_rings,
                       .order = features->n,
                       .surveyed = !isnan(map->latitude)};

  if (feature.is_area)
    feature.height = st_shape_height(shape, terrain, scale);
  else
    feature.width = st_shape_width(shape, terrain, scale);
  features->all[features->n++] = feature;
  add_ring(features, shape->points);
  ST_EACH(const StShape, hole, shape, st_hole_element)
    add_ring(features, hole->points);
}

static void
thin_scribbles(StFeatures *features)
{
  for (StPath *ring = features->rings; ring < features->rings + features->n_rings; ring++) {
    if (st_path_is_scribble(*ring)) {
      StPath thin = st_path_dup_thinned(*ring);

      for (ring->n = 0; ring->n < thin.n; ring->n++)
        ring->points[ring->n] = thin.points[ring->n];
      st_path_clear(&thin);
    }
  }
}

/* From the top down, until the patterns have covered the table many times over. */
static void
ration_patterns(StFeatures *features, const StMap *map)
{
  double left = ST_MAX_OVERDRAW * map->width * map->height;

  for (guint i = features->n; i-- > 0;) {
    StFeature *feature = &features->all[i];
    StRect seen = st_rect_intersection(feature->bounds, st_map_bounds(map));

    feature->plain = left < 0;
    if (feature->is_area)
      left -= fmax(seen.x1 - seen.x0, 0) * fmax(seen.y1 - seen.y0, 0);
  }
}

static const StSpatialIndex *
index_of(StFeatures *features, const StMap *map)
{
  if (g_once_init_enter(&features->index)) {
    g_autofree StRect *boxes = g_new(StRect, features->n);

    thin_scribbles(features);
    qsort(features->all, features->n, sizeof *features->all, st_feature_compare);
    for (guint i = 0; i < features->n; i++) {
      StFeature *feature = &features->all[i];

      boxes[i] = feature->bounds = st_rect_grow(st_path_bounds(feature->rings[0]), feature->width);
    }
    ration_patterns(features, map);
    g_once_init_leave(&features->index, st_spatial_index_new(boxes, features->n));
  }
  return features->index;
}

StTerrainPlan *
st_terrain_plan_new(const StMap *map, const StRuleset *rules, GHashTable *hidden)
{
  StTerrainPlan *plan = g_atomic_rc_box_new0(StTerrainPlan);

  plan->map = st_node_copy_values(map);
  plan->features = features_new_with_room(map);
  ST_EACH_CHILD(child, map) {
    if (is_shown(child, hidden))
      add_feature(plan->features, (const StShape *)child, rules, map);
    else if (ST_IS(child, st_label_element))
      st_node_append(plan->map, st_node_copy_values(child));
  }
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

  g_free(plan->features->all);
  g_free(plan->features->rings);
  g_free(plan->features->points);
  g_clear_pointer(&plan->features->index, st_spatial_index_free);
  g_free(plan->features);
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
  g_autoptr(GArray) items = st_spatial_index_dup_in_rect(index_of(plan->features, plan->map), rect);
  GPtrArray *found = g_ptr_array_sized_new(items->len);

  for (guint i = 0; i < items->len; i++)
    g_ptr_array_add(found, &plan->features->all[g_array_index(items, guint, i)]);
  return found;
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
