#include "record/route.h"

#include "record/orders.h"
#include "rules/movement.h"
#include "rules/rout.h"
#include "rules/sequence.h"

enum {
  MOST_ORDERS = 100,
  HALVINGS = 20
};

#define LEAST_LEG_CM 0.1

/* A roll to go on acting is taken to succeed. */
static void
record_and_go_on(StBattle *trial, const StStep *move)
{
  st_battle_record(trial, move);

  g_autoptr(StStep) roll = st_battle_due(trial, 0).order;

  if (roll && st_step_has(roll, ST_TRAIT_HANDS_OVER) && ST_STEP_USES(roll, success)) {
    roll->success = TRUE;
    st_battle_record(trial, roll);
  }
}

StMoveBudget
st_move_budget(const StBattle *battle, const StCounter *mover)
{
  g_autoptr(StBattle) trial = st_battle_copy(battle);
  g_autoptr(StStep) halt = st_step_new(st_step_kind_with(ST_TRAIT_MOVES));
  StMoveLimits limits = st_move_limits(battle, mover);
  g_autoptr(StStep) run = st_rout_dup_run(battle, mover);
  gboolean runs = run && st_order_is_allowed(battle, run, NULL);
  guint n = 0;

  if (runs)
    record_and_go_on(trial, run);
  halt->actor = st_counter_id(mover);
  halt->path = st_path_new(&st_battle_find(trial, halt->actor)->at, 1);
  for (; n < MOST_ORDERS && st_order_is_allowed(trial, halt, NULL); n++)
    record_and_go_on(trial, halt);
  if (runs)
    return (StMoveBudget){1, 1 + limits.share * n, limits.metres};
  return (StMoveBudget){limits.share * (limits.stretches ? n : MIN(n, 1)), limits.share * n,
                        limits.metres};
}

/* Gives `head` the first `metres` of the path, and returns how many of its points that passes. */
static guint
cut(StPoint from, StPath path, double metres, StPath *head)
{
  guint passed = 0;

  while (passed + 1 < path.n && metres >= st_distance(from, path.points[passed])) {
    metres -= st_distance(from, path.points[passed]);
    from = path.points[passed++];
  }

  double last = st_distance(from, path.points[passed]);

  st_path_clear(head);
  *head = st_path_new(path.points, passed + 1);
  head->points[passed] = st_point_round(
      st_point_between(from, path.points[passed], last > 0 ? fmin(metres / last, 1) : 0));
  return passed;
}

/* Shortens `leg` to as much of `rest` as one order takes, and takes that off `rest`. The table's
 * tolerance is for tapes, so a cut that the program makes gets none. */
static gboolean
take_longest(const StBattle *trial, StStep *leg, StPath *rest)
{
  StPoint from = st_battle_find(trial, leg->actor)->at;
  double good = 0, bad = st_path_length_from(from, *rest);

  for (int i = 0; i < HALVINGS; i++) {
    double middle = (good + bad) / 2;

    cut(from, *rest, middle, &leg->path);
    *(st_order_is_legal(trial, leg, NULL) ? &good : &bad) = middle;
  }

  guint passed = cut(from, *rest, good, &leg->path);

  rest->points += passed;
  rest->n -= passed;
  return good >= LEAST_LEG_CM * trial->scale;
}

static GPtrArray *
dup_orders(const StBattle *battle, const StStep *move, gboolean whole)
{
  g_autoptr(GPtrArray) orders = g_ptr_array_new_with_free_func(st_node_free);
  g_autoptr(StBattle) trial = st_battle_copy(battle);
  StPath rest = move->path;

  if (!st_case_is_sound(&(StCase){.battle = battle, .order = move}, NULL))
    return NULL;
  while (orders->len < MOST_ORDERS) {
    g_autoptr(StStep) leg = st_node_copy_values(move);

    st_value_assign(&st_path_type, &leg->path, &rest);
    if (st_order_is_allowed(trial, leg, NULL)) {
      g_ptr_array_add(orders, g_steal_pointer(&leg));
      return g_steal_pointer(&orders);
    }
    if (!take_longest(trial, leg, &rest))
      break;
    record_and_go_on(trial, leg);
    g_ptr_array_add(orders, g_steal_pointer(&leg));
  }
  return whole || orders->len == 0 ? NULL : g_steal_pointer(&orders);
}

GPtrArray *
st_route_dup_orders(const StBattle *battle, const StStep *move)
{
  return dup_orders(battle, move, TRUE);
}

GPtrArray *
st_route_dup_first_orders(const StBattle *battle, const StStep *move)
{
  return dup_orders(battle, move, FALSE);
}

StStep *
st_route_dup_joined(const GPtrArray *orders, guint first)
{
  StStep *move = st_node_copy_values(orders->pdata[first]);
  StPath *path = &move->path;

  for (guint i = first + 1; i < orders->len; i++) {
    StPath more = ((const StStep *)orders->pdata[i])->path;

    path->points = g_renew(StPoint, path->points, path->n + more.n);
    for (guint k = 0; k < more.n; k++)
      path->points[path->n++] = more.points[k];
  }
  return move;
}
