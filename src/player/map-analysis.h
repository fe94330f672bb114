/* What any player may know before a game begins, worked out once for a scenario and its rules:
 * waypoints, the routes and lines of sight between them, and the odds of fire. It holds no secret.
 * Threads may share it, and what it has been asked before never changes an answer. */
#pragma once

#include "player/arms.h"
#include "player/routes.h"

#include <stdatomic.h>

enum {
  ST_SIGHT_UNKNOWN,
  ST_SIGHT_BLOCKED,
  ST_SIGHT_CLEAR
};

typedef struct StMapAnalysis {
  const StRuleset *rules;
  StGround *ground;
  StWaypoints *waypoints;
  StRoutes *routes;
  StChart charts[ST_N_ROUTINE_ROLES]; /* of the attacks */
  const StType *usual_type;           /* what a flag is taken for, and what a fake pretends to be */
  const StTerrain *smoke;             /* that guns can fire, or NULL */
  StMemo arms, keys, rallies;         /* of troops, which come in the same states in every game */

  /*< private >*/
  atomic_uchar *sight; /* for each pair of waypoints */
  StMap *own_map;      /* these two are NULL unless it has been renewed */
  StRuleset *own_rules;
} StMapAnalysis;

/* Borrows both. They must be free of validation errors. */
StMapAnalysis *st_map_analysis_new(const StScenario *scenario, const StRuleset *rules);
/* The same, but it borrows nothing, and takes `old`, which is NULL or came from here. If the map
 * and rules are the same, it keeps what that one had found out. */
StMapAnalysis *st_map_analysis_renew(StMapAnalysis *old, const StScenario *scenario,
                                     StRuleset *rules);
void st_map_analysis_free(StMapAnalysis *analysis);

/* For st_map_analysis_sees(). */
gboolean st_map_analysis_look(const StMapAnalysis *analysis, guint from, guint to);

/* What is known so far of the sight from one waypoint to each. */
static inline const atomic_uchar *
st_map_analysis_sights(const StMapAnalysis *analysis, guint from)
{
  return analysis->sight + from * analysis->waypoints->n;
}

/* Whether one waypoint is in sight of another. It is quickest when `from` changes seldom. */
static inline gboolean
st_map_analysis_sees(const StMapAnalysis *analysis, guint from, guint to)
{
  int known =
      atomic_load_explicit(st_map_analysis_sights(analysis, from) + to, memory_order_relaxed);

  return known ? known == ST_SIGHT_CLEAR : st_map_analysis_look(analysis, from, to);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StMapAnalysis, st_map_analysis_free)
