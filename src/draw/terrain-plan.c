#include "draw/terrain-plan.h"

#include "base/limits.h"
#include "base/scribbles.h"
#include "base/sorting.h"
#include "base/spatial-index.h"
#include "draw/underlay.h"

#include <stdlib.h>

enum {
  BLOCK_SIZE = 64 * 1024
};

static int
compare_features(const void *first, const void *second)
{
  return st_stacking_compare(&((const StFeature *)first)->stacking,
                             &((const StFeature *)second)->stacking);
}

/* Streams run into lakes, and tracks into roads. */
static gboolean
is_painted_with(const StFeature *feature, const StFeature *below)
{
  StTerrainLayer layer = feature->stacking.layer, lower = below->stacking.layer;

  if (layer == ST_LAYER_GROUND_COVER)
    return feature->look == below->look;
  return layer == lower || (layer == ST_LAYER_WATER && lower == ST_LAYER_STREAMS) ||
         (layer == ST_LAYER_ROADS && lower == ST_LAYER_TRACKS);
}

/* An edit waits for the copy. So it takes one walk through the map, where each step misses the
 * processor's cache, and it allocates in blocks. */
struct StFeatures {
  StFeature *all;
  guint n, n_allocated;
  GPtrArray *blocks; /* which hold the rings and their points */
  char *room;        /* what is left of the last one */
  gsize room_size;
  StSpatialIndex *index; /* made by the first painter to need it, which also sorts `all` */
};

static gboolean
is_shown(const StNode *node, GHashTable *hidden)
{
  const StShape *shape = (const StShape *)node;

  return st_node_is_terrain(node) && shape->points.n >= 2 &&
         !(hidden && g_hash_table_contains(hidden, shape->terrain));
}

static gpointer
allocate(StFeatures *features, gsize size)
{
  if (size >= features->room_size) {
    features->room_size = MAX(size, BLOCK_SIZE);
    features->room = g_malloc(features->room_size);
    g_ptr_array_add(features->blocks, features->room);
  }
  features->room += size;
  features->room_size -= size;
  return features->room - size;
}

static StPath
copy_ring(StFeatures *features, StPath ring)
{
  StPoint *copy = allocate(features, ring.n * sizeof *copy);

  for (guint i = 0; i < ring.n; i++)
    copy[i] = ring.points[i];
  return (StPath){copy, ring.n};
}

static void
add_feature(StFeatures *features, const StShape *shape, const StRuleset *rules, const StMap *map)
{
  double scale = map->metres_per_cm;
  const StTerrain *terrain = st_ruleset_terrain(rules, shape->terrain);
  StFeature feature = {
      .look = terrain ? terrain->look : ST_LOOK_ROUGH,
      .style = st_terrain_style(terrain, map),
      .map = map,
      .is_area = ST_IS(shape, st_area_element),
      .rings = allocate(features, (1 + st_node_count(shape, &st_hole_element)) * sizeof(StPath)),
      .stacking = st_shape_stacking(shape, terrain, scale, features->n),
      .rise = st_shape_rise(shape),
      .storeys = st_shape_storeys(shape, terrain),
      .surveyed = !isnan(map->latitude)};

  if (!feature.is_area)
    feature.width = st_shape_width(shape, terrain, scale);
  feature.rings[feature.n_rings++] = copy_ring(features, shape->points);
  ST_EACH(const StShape, hole, shape, st_hole_element)
    feature.rings[feature.n_rings++] = copy_ring(features, hole->points);
  if (features->n == features->n_allocated)
    features->all = g_renew(StFeature, features->all, features->n_allocated *= 2);
  features->all[features->n++] = feature;
}

static void
thin_scribbles(const StFeature *feature)
{
  for (StPath *ring = feature->rings; ring < feature->rings + feature->n_rings; ring++) {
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

    qsort(features->all, features->n, sizeof *features->all, compare_features);
    for (guint i = 0; i < features->n; i++) {
      StFeature *feature = &features->all[i];

      thin_scribbles(feature);
      feature->batch = i > 0 && is_painted_with(feature, feature - 1) ? feature[-1].batch : i;
      feature->n_below = i;
      feature->n_above = features->n - 1 - i;
      feature->bounds = st_rect_grow(st_path_bounds(feature->rings[0]), feature->width);
      for (guint hole = 1; hole < feature->n_rings; hole++)
        feature->bounds = st_rect_union(feature->bounds, st_path_bounds(feature->rings[hole]));
      boxes[i] = feature->bounds;
    }
    ration_patterns(features, map);
    g_once_init_leave(&features->index, st_spatial_index_new(boxes, features->n));
  }
  return features->index;
}

static StFeatures *
features_new(void)
{
  enum {
    FIRST_ROOM = 256
  };
  StFeatures features = {.all = g_new(StFeature, FIRST_ROOM),
                         .n_allocated = FIRST_ROOM,
                         .blocks = g_ptr_array_new_with_free_func(g_free)};

  return g_memdup2(&features, sizeof features);
}

StTerrainPlan *
st_terrain_plan_new(const StMap *map, const StRuleset *rules, GHashTable *hidden,
                    const StUnderlay **underlay)
{
  StTerrainPlan *plan = g_atomic_rc_box_new0(StTerrainPlan);

  plan->map = st_node_copy_values(map);
  plan->features = features_new();
  ST_EACH_CHILD(child, map) {
    if (is_shown(child, hidden))
      add_feature(plan->features, (const StShape *)child, rules, plan->map);
    else if (ST_IS(child, st_label_element))
      st_node_append(plan->map, st_node_copy_values(child));
    else if (ST_IS(child, st_underlay_element) && underlay)
      *underlay = (const StUnderlay *)child;
    else if (ST_IS(child, st_relief_element) && !plan->relief &&
             !(hidden && g_hash_table_contains(hidden, ST_RELIEF_LAYER)))
      plan->relief = st_relief_plan_new((const StRelief *)child, map);
  }
  return plan;
}

void
st_terrain_plan_keep_relief(StTerrainPlan *plan, const StTerrainPlan *earlier)
{
  if (plan->relief && earlier && earlier->relief &&
      st_relief_plan_equal(plan->relief, earlier->relief)) {
    st_relief_plan_unref(plan->relief);
    plan->relief = st_relief_plan_ref(earlier->relief);
  }
}

void
st_terrain_plan_set_underlay(StTerrainPlan *plan, const StUnderlay *underlay,
                             const StRaster *picture)
{
  if (!picture->pixels)
    return;
  plan->underlay = st_raster_copy(picture);
  plan->underlay_matrix = st_underlay_get_matrix(underlay);
  plan->underlay_opacity = underlay->opacity;
}

StTerrainPlan *
st_terrain_plan_new_whole(const StMap *map, const StRuleset *rules)
{
  return st_terrain_plan_new_without(map, rules, NULL);
}

StTerrainPlan *
st_terrain_plan_new_without(const StMap *map, const StRuleset *rules, GHashTable *hidden)
{
  const StUnderlay *underlay = NULL;
  StTerrainPlan *plan = st_terrain_plan_new(map, rules, hidden, &underlay);

  if (underlay && underlay->opacity > 0) {
    g_auto(StRaster) picture = st_picture_data_decode(underlay->data, ST_RASTER_TRACING);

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
  g_ptr_array_unref(plan->features->blocks);
  g_clear_pointer(&plan->features->index, st_spatial_index_free);
  g_free(plan->features);
  g_clear_pointer(&plan->relief, st_relief_plan_unref);
  st_node_free(plan->map);
  st_raster_clear(&plan->underlay);
}

void
st_terrain_plan_unref(StTerrainPlan *plan)
{
  g_atomic_rc_box_release_full(plan, plan_clear);
}

guint
st_terrain_plan_count(const StTerrainPlan *plan)
{
  return plan->features->n;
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
