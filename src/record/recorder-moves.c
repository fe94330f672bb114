/* What one gesture orders beyond one step: a move in several legs, and orders for a group. */
#include "record/recorder-private.h"

typedef struct {
  StStep *order;
  StPoint from; /* it lapses unless its counter is there */
} Waiting;

static void
free_waiting(gpointer data)
{
  st_node_free(((Waiting *)data)->order);
  g_free(data);
}

void
st_recorder_drop_waiting(StRecorder *recorder)
{
  g_queue_clear_full(&recorder->waiting, free_waiting);
}

static StReach *
reach_of(StRecorder *recorder, const StCounter *mover)
{
  if (recorder->reach && st_reach_mover(recorder->reach) != st_counter_id(mover))
    g_clear_pointer(&recorder->reach, st_reach_free);
  if (!recorder->reach)
    recorder->reach = st_reach_new(recorder->known, mover);
  return recorder->reach;
}

StReach *
st_recorder_get_reach(StRecorder *recorder)
{
  const StIntent *intent = &recorder->intent;
  const StCounter *counter = st_battle_find(recorder->known, intent->counter);

  if (st_ruleset_is_free(recorder->battle->rules) || recorder->hand.deed != ST_DEED_NONE ||
      !counter || !st_counter_in_play(counter) || intent->waypoints.n > 0 ||
      recorder->group.n > 0 || (intent->verb && !st_verb_has(intent->verb, ST_TRAIT_MOVES)))
    return NULL;
  return reach_of(recorder, intent->verb && intent->verb->comes_out
                                ? counter
                                : st_position_top(recorder->known->position, counter));
}

static StStep *
dup_by_way_of(StReach *reach, const StStep *move)
{
  StStep *routed = st_node_copy_values(move);

  st_path_clear(&routed->path);
  routed->path = st_reach_dup_way(reach, move->path.points[move->path.n - 1]);
  return routed;
}

GPtrArray *
st_recorder_dup_legs(StRecorder *recorder, const StStep *order)
{
  if (!st_step_has(order, ST_TRAIT_MOVES) || recorder->edit != ST_EDIT_APPEND ||
      st_ruleset_is_free(recorder->battle->rules))
    return NULL;

  g_autoptr(GPtrArray) straight = st_route_dup_orders(recorder->known, order);
  const StCounter *mover = st_battle_find(recorder->known, order->actor);

  /* A path with waypoints is the player's own. */
  if ((straight && straight->len == 1) || order->path.n != 1 || !mover ||
      !st_counter_in_play(mover))
    return g_steal_pointer(&straight);

  g_autoptr(StStep) routed = dup_by_way_of(reach_of(recorder, mover), order);
  g_autoptr(GPtrArray) legs = st_route_dup_orders(recorder->known, routed);

  return legs && (!straight || legs->len < straight->len) ? g_steal_pointer(&legs)
                                                          : g_steal_pointer(&straight);
}

static Waiting *
waiting_new(StStep *order, StPoint from)
{
  return g_memdup2(&(Waiting){order, from}, sizeof(Waiting));
}

static void
give_legs(StRecorder *recorder, GPtrArray *legs)
{
  StStep *first = st_node_copy_values(legs->pdata[0]);

  if (legs->len > 1)
    g_queue_push_head(&recorder->waiting, waiting_new(st_route_dup_joined(legs, 1),
                                                      first->path.points[first->path.n - 1]));
  st_recorder_give(recorder, first);
}

static gboolean
has_lapsed(const StRecorder *recorder, const Waiting *waiting)
{
  const StCounter *actor = st_battle_find(recorder->known, waiting->order->actor);
  const StCounter *target = st_battle_find(recorder->known, waiting->order->target);

  return !actor || !st_counter_in_play(actor) || !st_point_equal(actor->at, waiting->from) ||
         (waiting->order->target && (!target || !st_counter_in_play(target)));
}

/* Those that the rules refuse come last, so that a refusal holds up no other. */
static void
give_next(StRecorder *recorder)
{
  for (GList *link = recorder->waiting.head, *next; link; link = next) {
    Waiting *waiting = link->data;
    gboolean lapsed = has_lapsed(recorder, waiting);
    g_autoptr(GPtrArray) legs = lapsed ? NULL : st_recorder_dup_legs(recorder, waiting->order);

    next = link->next;
    if (!lapsed && !legs && !st_recorder_allows(recorder, waiting->order, NULL))
      continue;
    g_queue_delete_link(&recorder->waiting, link);
    if (legs)
      give_legs(recorder, legs);
    else if (!lapsed)
      st_recorder_give(recorder, g_steal_pointer(&waiting->order));
    free_waiting(waiting);
    if (!lapsed)
      return;
  }

  g_autofree Waiting *refused = g_queue_pop_head(&recorder->waiting);

  if (refused)
    st_recorder_give(recorder, refused->order);
}

const StSide *
st_recorder_waiting_side(const StRecorder *recorder)
{
  const GList *head = recorder->waiting.head;
  const StCounter *actor =
      head ? st_battle_find(recorder->battle, ((Waiting *)head->data)->order->actor) : NULL;

  return actor ? actor->side : NULL;
}

void
st_recorder_give_waiting(StRecorder *recorder)
{
  const StSide *side = st_recorder_waiting_side(recorder);

  if (!side || recorder->due.kind != ST_DUE_ORDERS)
    return;
  if (recorder->due.side && recorder->due.side != side)
    st_recorder_drop_waiting(recorder);
  else if (st_recorder_waits_for(recorder) == ST_WAIT_ORDERS &&
           (!recorder->viewer || recorder->viewer == side))
    give_next(recorder);
}

GPtrArray *
st_recorder_dup_group_orders(const StRecorder *recorder, const StStep *order, StPointing pointing)
{
  const StBattle *battle = recorder->known;
  const StCounter *first = st_battle_find(battle, order->actor);
  GPtrArray *orders = g_ptr_array_new_with_free_func(st_node_free);

  for (guint i = 0; i < recorder->group.n; i++) {
    const StCounter *other = st_battle_find(battle, recorder->group.items[i]);
    StIntent intent = {.counter = st_counter_id(other), .verb = recorder->intent.verb};
    StStep *own = order->target ? st_intent_dup_order(&intent, battle, pointing) : NULL;

    if (st_step_has(order, ST_TRAIT_MOVES)) {
      own = st_node_copy_values(order);
      own->actor = intent.counter;
      for (StPoint *at = own->path.points; at < own->path.points + own->path.n; at++)
        *at = st_point_round(st_point_clamp(
            (StPoint){at->x + other->at.x - first->at.x, at->y + other->at.y - first->at.y},
            st_map_bounds(st_scenario_map(battle->scenario))));
    }
    if (own)
      g_ptr_array_add(orders, own);
  }
  return orders;
}

void
st_recorder_give_pointed(StRecorder *recorder, StStep *order, StPointing pointing)
{
  const StCounter *actor = st_battle_find(recorder->battle, order->actor);
  g_autoptr(GPtrArray) orders = st_recorder_dup_group_orders(recorder, order, pointing);
  const StSide *waiting = st_recorder_waiting_side(recorder);

  /* A reaction leaves the mover's orders waiting. Any other order takes their place. */
  if (actor && actor->side == waiting)
    st_recorder_drop_waiting(recorder);
  if (!actor || !st_counter_in_play(actor) || (waiting && actor->side != waiting)) {
    st_recorder_give(recorder, order);
    return;
  }
  g_ptr_array_insert(orders, 0, order);
  while (orders->len > 0) {
    StStep *own = g_ptr_array_steal_index(orders, 0);

    g_queue_push_tail(&recorder->waiting,
                      waiting_new(own, st_battle_find(recorder->known, own->actor)->at));
  }
  give_next(recorder);
}

gboolean
st_recorder_can_go_part_way(const StRecorder *recorder)
{
  const StStep *order = recorder->refused;
  const StCounter *mover = order ? st_battle_find(recorder->known, order->actor) : NULL;

  return mover && st_counter_in_play(mover) && st_step_has(order, ST_TRAIT_MOVES) &&
         recorder->edit == ST_EDIT_APPEND && st_move_budget(recorder->known, mover).all > 0;
}

void
st_recorder_go_part_way(StRecorder *recorder)
{
  const StStep *order = recorder->refused;
  g_autoptr(StReach) reach =
      st_reach_new_unlimited(recorder->known, st_battle_find(recorder->known, order->actor));
  g_autoptr(StStep) routed = dup_by_way_of(reach, order);
  g_autoptr(GPtrArray) legs = st_route_dup_first_orders(
      recorder->known, order->path.n == 1 && routed->path.n > 0 ? routed : order);

  if (legs)
    give_legs(recorder, legs);
}

void
st_recorder_toggle_in_group(StRecorder *recorder, StId id)
{
  const StCounter *first = st_battle_find(recorder->known, recorder->intent.counter);
  const StCounter *counter = st_battle_find(recorder->known, id);
  StIds group = {0};

  if (!st_recorder_may_select(recorder, id))
    return;
  if (!first || first->side != counter->side || !st_counter_shows(first)) {
    st_recorder_select(recorder, id);
    return;
  }
  if (first != counter)
    st_ids_append(&group, recorder->intent.counter);
  for (guint i = 0; i < recorder->group.n; i++)
    if (recorder->group.items[i] != id)
      st_ids_append(&group, recorder->group.items[i]);
  if (first != counter && !st_ids_contain(recorder->group, id))
    st_ids_append(&group, id);
  st_recorder_select(recorder, group.n > 0 ? group.items[0] : NULL);
  for (guint i = 1; i < group.n; i++)
    st_ids_append(&recorder->group, group.items[i]);
  g_free(group.items);
}

void
st_recorder_select_within(StRecorder *recorder, StRect band)
{
  const StSide *acting = recorder->due.kind == ST_DUE_ORDERS && recorder->due.side
                             ? recorder->due.side
                             : recorder->battle->acting;
  const StCounter *first = NULL;

  ST_EACH_COUNTER(counter, recorder->known->position)
    if (st_counter_shows(counter) && st_rect_contains(band, counter->at) &&
        st_recorder_may_select(recorder, st_counter_id(counter)) &&
        (!first || (acting && first->side->id != acting->id && counter->side->id == acting->id)))
      first = counter;
  st_recorder_select(recorder, first ? st_counter_id(first) : NULL);
  ST_EACH_COUNTER(counter, recorder->known->position)
    if (first && counter != first && counter->side == first->side && st_counter_shows(counter) &&
        st_rect_contains(band, counter->at))
      st_ids_append(&recorder->group, st_counter_id(counter));
}
