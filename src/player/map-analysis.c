#include "player/map-analysis.h"

#include "rules/markers.h"
#include "rules/sight.h"

static const StType *
usual_type(const StRuleset *rules)
{
  const StType *rifle = st_ruleset_unit_type(rules, g_intern_static_string("rifle"));

  return rifle ? rifle : st_node_child(rules->tree, &st_unit_type_element);
}

/* All that does not depend on where counters and objectives are. */
static StMapAnalysis *
new_of_map(const StMap *map, const StRuleset *rules)
{
  StMapAnalysis *analysis = g_new0(StMapAnalysis, 1);

  analysis->rules = rules;
  analysis->ground = st_ground_new(map, rules);
  st_ground_remember(analysis->ground);
  analysis->usual_type = usual_type(rules);
  analysis->smoke = st_ruleset_smoke(rules);
  analysis->arms = st_memo_new(10, sizeof(StArms));
  analysis->rallies = st_memo_new(12, sizeof(StRallyOdds));
  analysis->keys = st_memo_new(12, sizeof(StTroopKeys));
  for (StRoutineRole role = 0; role < ST_N_ROUTINE_ROLES; role++)
    if (role != ST_ROUTINE_RALLY && role != ST_ROUTINE_THRESHOLDS)
      st_chart_init(&analysis->charts[role], rules, role);
  return analysis;
}

static void
add_waypoints(StMapAnalysis *analysis, const StScenario *scenario)
{
  analysis->waypoints = st_waypoints_new(scenario, analysis->rules, analysis->ground);
  analysis->routes = st_routes_new(scenario, analysis->ground, analysis->waypoints);
  analysis->sight = st_table_new((gsize)analysis->waypoints->n * analysis->waypoints->n);
}

static void
free_waypoints(const StMapAnalysis *analysis)
{
  st_table_free(analysis->sight, (gsize)analysis->waypoints->n * analysis->waypoints->n);
  st_routes_free(analysis->routes);
  st_waypoints_free(analysis->waypoints);
}

StMapAnalysis *
st_map_analysis_new(const StScenario *scenario, const StRuleset *rules)
{
  StMapAnalysis *analysis = new_of_map(st_scenario_map(scenario), rules);

  add_waypoints(analysis, scenario);
  return analysis;
}

/* Between the waypoints that both have, where the line would be drawn from the same end. */
static void
inherit_sight(const StMapAnalysis *analysis, const StMapAnalysis *old)
{
  guint n = analysis->waypoints->n;
  g_autofree int *was = g_new(int, n);

  for (guint i = 0; i < n; i++) {
    StPoint at = analysis->waypoints->items[i].at;
    guint nearest = st_waypoints_nearest(old->waypoints, at);

    was[i] = st_point_equal(old->waypoints->items[nearest].at, at) ? (int)nearest : -1;
  }
  for (guint i = 0; i < n; i++) {
    const atomic_uchar *known = was[i] >= 0 ? st_map_analysis_sights(old, (guint)was[i]) : NULL;
    atomic_uchar *row = analysis->sight + i * n;

    for (guint j = 0; known && j < n; j++)
      if (was[j] >= 0 && (i < j) == (was[i] < was[j]))
        atomic_init(row + j, atomic_load_explicit(known + was[j], memory_order_relaxed));
  }
}

StMapAnalysis *
st_map_analysis_renew(StMapAnalysis *old, const StScenario *scenario, StRuleset *rules)
{
  const StMap *map = st_scenario_map(scenario);

  if (old && old->rules == rules && st_node_compare(old->own_map, map) == 0) {
    StMapAnalysis before = *old;

    add_waypoints(old, scenario);
    inherit_sight(old, &before);
    free_waypoints(&before);
    return old;
  }
  g_clear_pointer(&old, st_map_analysis_free);

  StMap *copy = st_node_copy(map);
  StMapAnalysis *analysis = new_of_map(copy, rules);

  analysis->own_map = copy;
  analysis->own_rules = st_ruleset_ref(rules);
  add_waypoints(analysis, scenario);
  return analysis;
}

void
st_map_analysis_free(StMapAnalysis *analysis)
{
  for (StRoutineRole role = 0; role < ST_N_ROUTINE_ROLES; role++)
    st_chart_clear(&analysis->charts[role]);
  st_memo_clear(&analysis->arms);
  st_memo_clear(&analysis->keys);
  st_memo_clear(&analysis->rallies);
  free_waypoints(analysis);
  st_ground_free(analysis->ground);
  st_node_free(analysis->own_map);
  g_clear_pointer(&analysis->own_rules, st_ruleset_unref);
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
