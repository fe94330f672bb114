#include "player/map-analysis.h"

#include "rules/sight.h"

static const StType *
usual_type(const StRuleset *rules)
{
  const StType *rifle = st_ruleset_unit_type(rules, g_intern_static_string("rifle"));

  return rifle ? rifle : st_node_child(rules->tree, &st_unit_type_element);
}

StMapAnalysis *
st_map_analysis_new(const StScenario *scenario, const StRuleset *rules)
{
  StMapAnalysis *analysis = g_new0(StMapAnalysis, 1);

  analysis->rules = rules;
  analysis->ground = st_ground_new(st_scenario_map(scenario), rules);
  st_ground_remember(analysis->ground);
  analysis->waypoints = st_waypoints_new(scenario, rules, analysis->ground);
  analysis->routes = st_routes_new(scenario, analysis->ground, analysis->waypoints);
  analysis->usual_type = usual_type(rules);
  analysis->arms = st_memo_new(10, sizeof(StArms));
  analysis->keys = st_memo_new(12, sizeof(StChartKeys));
  analysis->sight = g_new0(atomic_uchar, (gsize)analysis->waypoints->n * analysis->waypoints->n);
  for (StRoutineRole role = 0; role < ST_N_ROUTINE_ROLES; role++)
    if (role != ST_ROUTINE_RALLY && role != ST_ROUTINE_THRESHOLDS)
      st_chart_init(&analysis->charts[role], rules, role);
  return analysis;
}

void
st_map_analysis_free(StMapAnalysis *analysis)
{
  for (StRoutineRole role = 0; role < ST_N_ROUTINE_ROLES; role++)
    st_chart_clear(&analysis->charts[role]);
  st_memo_clear(&analysis->arms);
  st_memo_clear(&analysis->keys);
  g_free(analysis->sight);
  st_routes_free(analysis->routes);
  st_waypoints_free(analysis->waypoints);
  st_ground_free(analysis->ground);
  g_free(analysis);
}

gboolean
st_map_analysis_look(const StMapAnalysis *analysis, guint from, guint to)
{
  const StWaypoints *waypoints = analysis->waypoints;
  /* Always from the same end, so that rounding cannot make the answer depend on who asked first. */
  gboolean clear = st_sight_is_clear(analysis->ground, waypoints->items[MIN(from, to)].at,
                                     waypoints->items[MAX(from, to)].at, 0);

  atomic_store_explicit(&analysis->sight[from * waypoints->n + to], ST_SIGHT_BLOCKED + clear,
                        memory_order_relaxed);
  atomic_store_explicit(&analysis->sight[to * waypoints->n + from], ST_SIGHT_BLOCKED + clear,
                        memory_order_relaxed);
  return clear;
}
