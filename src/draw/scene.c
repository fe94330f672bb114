#include "draw/scene.h"

#include "draw/furniture.h"
#include "draw/map-marks.h"
#include "draw/overlay.h"
#include "draw/terrain.h"

void
st_paint_scene(const StPen *pen, const StScene *scene)
{
  const StScenario *scenario = scene->counters->position->scenario;
  const StMap *map = st_scenario_map(scenario);
  StRect visible = st_pen_visible(pen);
  g_auto(StLabelSpace) space = st_label_space_new(visible);

  if (scene->zones)
    st_paint_zones(pen, scenario);
  if (scene->traces)
    st_paint_traces(pen, scene->traces);
  st_paint_objectives(pen, scenario);
  st_paint_place_names(pen, map, &space);
  st_paint_furniture(pen, map, st_rect_intersection(visible, st_map_bounds(map)));
  st_counter_layout_reserve(scene->counters, &space);
  if (scene->replay)
    st_paint_overlay_ground(pen, scene->replay, scene->counters, &space);
  st_paint_counters(pen, scene->counters, scene->rules, scene->sprites);
  if (scene->replay)
    st_paint_overlay_cards(pen, scene->replay, scene->counters, &space);
  st_paint_counter_names(pen, scene->counters, &space);
  st_paint_mark_names(pen, scenario, scene->zones, &space);
}

void
st_paint_map(cairo_t *cr, StRect box, double point, const StReplay *replay)
{
  g_autoptr(StTerrainPlan) plan = st_terrain_plan_new_whole(
      st_scenario_map(replay->document->scenario), replay->document->rules);

  st_paint_planned_map(cr, box, point, replay, plan);
}

void
st_paint_planned_map(cairo_t *cr, StRect box, double point, const StReplay *replay,
                     const StTerrainPlan *plan)
{
  st_paint_traced_map(cr, box, point, replay, plan, NULL);
}

void
st_paint_traced_map(cairo_t *cr, StRect box, double point, const StReplay *replay,
                    const StTerrainPlan *plan, const StTraces *traces)
{
  const StRuleset *rules = replay->document->rules;
  const StMap *map = st_scenario_map(replay->document->scenario);
  double scale = (box.x1 - box.x0) / map->width;
  StPen pen = {cr, point / scale};
  g_auto(StCounterLayout) counters = st_counter_layout_new(replay->after, pen.point, ST_NOWHERE);

  cairo_save(cr);
  cairo_translate(cr, box.x0, box.y0);
  cairo_scale(cr, scale, scale);
  cairo_rectangle(cr, 0, 0, map->width, map->height);
  cairo_clip(cr);
  st_paint_terrain(&pen, plan);
  st_paint_scene(
      &pen, &(StScene){rules, &counters, traces ? NULL : replay, NULL, replay->step == 0, traces});
  cairo_restore(cr);
}
