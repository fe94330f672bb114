/* A map's features, ready to paint: in painting order, with their looks, and indexed by place.
 * It copies what it needs and never changes, so threads may share it while the map is edited. */
#pragma once

#include "draw/relief-plan.h"
#include "draw/terrain-style.h"
#include "model/layers.h"
#include "model/ruleset.h"
#include "model/scenario.h"

typedef struct {
  StLook look;
  StTerrainStyle style;
  const StMap *map; /* the plan's; NULL for a sample */
  gboolean is_area;
  gboolean surveyed; /* from a real map */
  gboolean plain;    /* it is under so many others that it goes without its pattern */
  double width;      /* of a line */
  double rise;       /* of a line */
  int storeys;
  StRect bounds;
  StPath *rings; /* a line, or an outline and its holes */
  guint n_rings;
  StStacking stacking;
  guint batch;            /* the same for neighbours in the order that are painted together */
  guint n_below, n_above; /* how many lie before and after it in the plan's array */
} StFeature;

typedef struct StFeatures StFeatures;

typedef struct {
  StRaster underlay;
  cairo_matrix_t underlay_matrix;
  double underlay_opacity;
  StMap *map; /* with no children but its labels, which a frame then need not search for */
  StFeatures *features;
  StReliefPlan *relief;  /* or NULL */
  gboolean without_grid; /* set it only before the plan is shared */
} StTerrainPlan;

/* Stands for the relief among the ids of terrains. */
#define ST_RELIEF_LAYER g_intern_static_string(":relief")

/* `hidden` is a set of terrain ids to leave out, or NULL. The map's underlay is left out too; if
 * there is one, it is lent through `underlay`, which may be NULL. */
StTerrainPlan *st_terrain_plan_new(const StMap *map, const StRuleset *rules, GHashTable *hidden,
                                   const StUnderlay **underlay);
/* Of the whole map, with its underlay, which takes a while to decode. */
StTerrainPlan *st_terrain_plan_new_whole(const StMap *map, const StRuleset *rules);
StTerrainPlan *st_terrain_plan_new_without(const StMap *map, const StRuleset *rules,
                                           GHashTable *hidden);
/* Lays `picture`, decoded from `underlay`, under the terrain. Only before the plan is shared. */
void st_terrain_plan_set_underlay(StTerrainPlan *plan, const StUnderlay *underlay,
                                  const StRaster *picture);
/* Shares the relief of an `earlier` plan if it is the same. Only before the plan is shared. */
void st_terrain_plan_keep_relief(StTerrainPlan *plan, const StTerrainPlan *earlier);
StTerrainPlan *st_terrain_plan_ref(StTerrainPlan *plan);
void st_terrain_plan_unref(StTerrainPlan *plan);

guint st_terrain_plan_count(const StTerrainPlan *plan);
/* The features that touch `rect`, in painting order. The caller frees the array, and
 * the plan keeps the features. */
GPtrArray *st_terrain_plan_dup_in(const StTerrainPlan *plan, StRect rect);

/* Sets `crossings` to the distances, rising, at which the endless line through `start` along the
 * unit vector `way` enters and leaves an area. */
void st_feature_cross(const StFeature *area, StPoint start, StPoint way, GArray *crossings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StTerrainPlan, st_terrain_plan_unref)
