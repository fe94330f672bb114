#include "player/atlas.h"

#include "rules/sight.h"

static const StType *
usual_type(const StRuleset *rules)
{
  const StType *rifle = st_ruleset_unit_type(rules, g_intern_static_string("rifle"));

  return rifle ? rifle : st_node_child(rules->tree, &st_unit_type_element);
}

StAtlas *
st_atlas_new(const StScenario *scenario, const StRuleset *rules)
{
  StAtlas *atlas = g_new0(StAtlas, 1);

  atlas->rules = rules;
  atlas->ground = st_ground_new(st_scenario_map(scenario), rules);
  atlas->waypoints = st_waypoints_new(scenario, rules, atlas->ground);
  atlas->routes = st_routes_new(scenario, atlas->ground, atlas->waypoints);
  atlas->usual_type = usual_type(rules);
  atlas->sight = g_new0(atomic_uchar, (gsize)atlas->waypoints->n * atlas->waypoints->n);
  st_fire_chart_init(&atlas->fire, rules, rules->mechanisms->fire == ST_FIRE_TO_HIT);
  if (rules->barrage)
    st_fire_chart_init(&atlas->barrage, rules, FALSE);
  return atlas;
}

void
st_atlas_free(StAtlas *atlas)
{
  st_fire_chart_clear(&atlas->fire);
  st_fire_chart_clear(&atlas->barrage);
  g_free(atlas->sight);
  st_routes_free(atlas->routes);
  st_waypoints_free(atlas->waypoints);
  st_ground_free(atlas->ground);
  g_free(atlas);
}

gboolean
st_atlas_look(const StAtlas *atlas, guint from, guint to)
{
  const StWaypoints *waypoints = atlas->waypoints;
  /* Always from the same end, so that rounding cannot make the answer depend on who asked first. */
  gboolean clear = st_sight_is_clear(atlas->ground, waypoints->items[MIN(from, to)].at,
                                     waypoints->items[MAX(from, to)].at, 0);

  atomic_store_explicit(&atlas->sight[from * waypoints->n + to], 1 + clear, memory_order_relaxed);
  atomic_store_explicit(&atlas->sight[to * waypoints->n + from], 1 + clear, memory_order_relaxed);
  return clear;
}
