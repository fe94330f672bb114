#include "rules/rout.h"

#include "rules/action.h"
#include "rules/markers.h"
#include "rules/morale.h"
#include "rules/movement.h"
#include "rules/stance.h"
#include "rules/statuses.h"

enum {
  DEGREES_APART = 30,
  N_LENGTHS = 3,
  BEST_REFUGE = 3
};

/* Within a centimetre of it. */
static gboolean
is_at_edge(const StBattle *battle, StPoint at)
{
  return !st_rect_contains(
      st_rect_grow(st_map_bounds(st_scenario_map(battle->scenario)), -battle->scale), at);
}

typedef struct {
  const StCounter *counter;
  double distance;
} Watcher;

/* The place settles a tie, because the order of the enemy's counters is his secret. */
static gboolean
is_nearer(const Watcher *a, const Watcher *b)
{
  return a->distance < b->distance ||
         (a->distance == b->distance &&
          st_value_compare(&st_point_type, &a->counter->at, &b->counter->at) < 0);
}

static gboolean
sees(const StBattle *battle, const StCounter *enemy, StPoint at)
{
  return st_eyes_meet(battle->ground, st_counter_eye(battle, enemy), (StEye){at, 0}, 0) &&
         !st_battle_screen(battle, enemy->at, at, 0);
}

/* The nearest are asked first, since a line of sight costs more than the search. */
static const StCounter *
nearest_watcher(const StBattle *battle, const StSide *side, StPoint at)
{
  Watcher *enemies = g_newa(Watcher, battle->position->n_counters);
  guint n = 0;

  ST_EACH_COUNTER(enemy, battle->position)
    if (enemy->side != side && st_counter_shows(enemy))
      enemies[n++] = (Watcher){enemy, st_distance(enemy->at, at)};
  while (n > 0) {
    Watcher *nearest = enemies;

    for (guint i = 1; i < n; i++)
      nearest = is_nearer(&enemies[i], nearest) ? &enemies[i] : nearest;
    if (sees(battle, nearest->counter, at))
      return nearest->counter;
    *nearest = enemies[--n];
  }
  return NULL;
}

const StCounter *
st_rout_pursuer(const StBattle *battle, const StCounter *unit)
{
  if (!battle->rules->rout->runs || unit->status != ST_ROUTED || !st_counter_shows(unit) ||
      st_battle_counter_record(battle, unit)->turn.ran || is_at_edge(battle, unit->at))
    return NULL;
  return nearest_watcher(battle, unit->side, unit->at);
}

gboolean
st_is_run(const StBattle *battle, const StStep *step)
{
  const StCounter *unit =
      st_step_has(step, ST_TRAIT_MOVES) ? st_battle_find(battle, step->actor) : NULL;

  return unit && st_rout_pursuer(battle, unit);
}

static gboolean
is_beside_leader(const StBattle *battle, const StCounter *unit, StPoint at)
{
  StCounter there = *unit;

  there.at = at;
  return st_best_leader(&(StCase){.battle = battle}, &there) != NULL;
}

/* How much a place has to offer; 0 if it is in the open and under the enemy's eyes. */
static int
refuge_at(const StBattle *battle, const StCounter *unit, const StCounter *pursuer, StPoint at)
{
  int shelter = st_battle_known_cover(battle, unit->side, at);

  shelter = MIN(shelter, 2) + 2 * is_beside_leader(battle, unit, at);
  return shelter >= BEST_REFUGE || !sees(battle, pursuer, at) ? BEST_REFUGE : shelter;
}

static gboolean
allows_run(const StCase *c, const StCounter *unit, const StCounter *pursuer, GError **error)
{
  StPath path = c->order->path;
  StPoint end = st_point_round(path.points[path.n - 1]);
  gboolean cut_short = st_case_move_is_cut_short(c);

  if (!cut_short && st_distance(end, pursuer->at) + c->slack <= st_distance(unit->at, pursuer->at))
    return ST_REFUSE(error, ST_RULE_MORALE, _("%s is routed and must run away from %s."),
                     st_case_name(c, unit), st_case_name(c, pursuer));
  if (st_move_share(c->battle, unit, path, c->slack) > 1)
    return ST_REFUSE(error, ST_RULE_MORALE, _("%s may run no farther than one move."),
                     st_case_name(c, unit));
  if (!cut_short && st_move_share(c->battle, unit, path, -c->slack - 0.01) < ST_LEAST_RUN &&
      !is_at_edge(c->battle, end) && refuge_at(c->battle, unit, pursuer, end) == 0)
    return ST_REFUSE(error, ST_RULE_MORALE,
                     _("%s must run at least half a move, unless it reaches cover, a leader or "
                       "the table’s edge, or gets out of sight."),
                     st_case_name(c, unit));
  return TRUE;
}

static gboolean
is_open_to(const StBattle *battle, const StStep *order, const StCounter *unit,
           const StCounter *pursuer)
{
  StCase c = {.battle = battle, .order = order};

  return st_statuses_allow(&c, NULL) && st_step_action(order)->is_possible(&c, NULL) &&
         allows_run(&c, unit, pursuer, NULL);
}

typedef struct {
  StPoint end;
  double gain; /* without its refuge */
} Way;

/* Straight lines all round that lead away from the pursuer, the best first. */
static guint
find_ways(const StBattle *battle, const StCounter *unit, const StCounter *pursuer, Way *ways)
{
  static const double shares[N_LENGTHS] = {0.3, 0.6, 0.95};
  StRect table = st_map_bounds(st_scenario_map(battle->scenario));
  double move = st_move_allowance(battle, unit), gap = st_distance(unit->at, pursuer->at);
  guint n = 0;

  for (int degrees = 0; degrees < 360 && move > 0; degrees += DEGREES_APART) {
    StPoint out = st_point_at_bearing((StPoint){0, 0}, degrees, 1);

    for (guint i = 0; i < N_LENGTHS; i++) {
      double metres = move * shares[i];
      StPoint end = st_point_round(st_point_clamp(
          (StPoint){unit->at.x + metres * out.x, unit->at.y + metres * out.y}, table));
      double lead = (st_distance(end, pursuer->at) - gap) / move;
      /* It would rather stay near the fight than run for nothing. */
      Way way = {end, 2 + lead / 2 - shares[i]};
      guint place = n;

      if (!(lead > 0))
        continue;
      for (n++; place > 0 && ways[place - 1].gain < way.gain; place--)
        ways[place] = ways[place - 1];
      ways[place] = way;
    }
  }
  return n;
}

/* With `any` it takes the first that will do. */
static StStep *
dup_run(const StBattle *battle, const StCounter *unit, gboolean any)
{
  const StCounter *pursuer = st_rout_pursuer(battle, unit);

  if (!pursuer)
    return NULL;

  Way ways[360 / DEGREES_APART * N_LENGTHS];
  guint n = find_ways(battle, unit, pursuer, ways);
  g_autoptr(StStep) order = st_step_new(st_step_kind_with(ST_TRAIT_MOVES));
  StPoint best = ST_NOWHERE;
  double most = 0;

  order->actor = st_counter_id(unit);
  order->path = st_path_new(&unit->at, 1);
  for (guint i = 0; i < n && ways[i].gain + (any ? 0 : BEST_REFUGE) > most; i++) {
    double gain = ways[i].gain + (any ? 0 : refuge_at(battle, unit, pursuer, ways[i].end));

    order->path.points[0] = ways[i].end;
    if (gain > most && is_open_to(battle, order, unit, pursuer)) {
      most = gain;
      best = ways[i].end;
    }
  }
  order->path.points[0] = best;
  return most > 0 ? g_steal_pointer(&order) : NULL;
}

StStep *
st_rout_dup_run(const StBattle *battle, const StCounter *unit)
{
  return dup_run(battle, unit, FALSE);
}

gboolean
st_must_run(const StBattle *battle, const StCounter *unit)
{
  g_autoptr(StStep) run = dup_run(battle, unit, TRUE);

  return run != NULL;
}

gboolean
st_rout_allows(const StCase *c, GError **error)
{
  const StCounter *unit =
      st_step_has(c->order, ST_TRAIT_MOVES | ST_TRAIT_RECOVERS) ? st_case_actor(c) : NULL;
  const StCounter *pursuer = unit ? st_rout_pursuer(c->battle, unit) : NULL;

  if (!pursuer)
    return TRUE;
  if (st_step_has(c->order, ST_TRAIT_MOVES))
    return allows_run(c, unit, pursuer, error);
  return !st_must_run(c->battle, unit) ||
         ST_REFUSE(error, ST_RULE_MORALE,
                   _("%s is routed and in sight of %s, so it must run before it may rally."),
                   st_case_name(c, unit), st_case_name(c, pursuer));
}

void
st_rout_record_run(StBattle *battle, const StStep *move)
{
  StTurnRecord *done = &st_battle_counter_record(battle, st_battle_find(battle, move->actor))->turn;

  done->ran = TRUE;
  done->moves--;
}
