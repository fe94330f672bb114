#include "record/free-orders.h"
#include "record/order-titles.h"
#include "record/recorder-private.h"
#include "record/result.h"
#include "rules/calls.h"

#include <glib/gi18n.h>

static gboolean
takes_orders(const StRecorder *recorder)
{
  StWait wait = st_recorder_waits_for(recorder);

  return wait == ST_WAIT_ORDERS || wait == ST_WAIT_GO_AHEAD;
}

gboolean
st_recorder_may_select(const StRecorder *recorder, StId id)
{
  const StCounter *counter = st_battle_find(recorder->known, id);

  return counter && !counter->gone && counter->status < ST_ELIMINATED &&
         (!recorder->viewer || counter->side->id == recorder->viewer->id);
}

static void
set_intent(StRecorder *recorder, StIntent intent)
{
  st_recorder_forget_refusal(recorder);
  st_hand_drop_deed(recorder);
  st_path_clear(&recorder->intent.waypoints);
  if (!intent.verb)
    st_value_clear(&st_ids_type, &recorder->group);
  recorder->intent = intent;
}

void
st_recorder_select(StRecorder *recorder, StId counter)
{
  set_intent(recorder,
             (StIntent){.counter = st_recorder_may_select(recorder, counter) ? counter : NULL});
}

void
st_recorder_choose_verb(StRecorder *recorder, const StVerb *verb, StId weapon)
{
  StIntent intent = {.counter = recorder->intent.counter, .verb = verb, .weapon = weapon};
  StIds partners = st_intent_dup_partners(&intent, recorder->known);

  if (st_ids_contain(partners, recorder->intent.partner))
    intent.partner = recorder->intent.partner;
  intent.alone = recorder->intent.alone && !st_verb_has(verb, ST_TRAIT_SCATTERS);
  g_free(partners.items);
  set_intent(recorder, intent);
  if (st_verb_needs_pointing(verb))
    return;

  StStep *order = st_intent_dup_order(&intent, recorder->known, (StPointing){0});

  recorder->intent.verb = NULL;
  if (order)
    st_recorder_give(recorder, order);
}

void
st_recorder_choose_partner(StRecorder *recorder, StId partner, gboolean alone)
{
  recorder->intent.partner = partner;
  recorder->intent.alone = alone;
}

void
st_recorder_choose_die(StRecorder *recorder, int face)
{
  set_intent(recorder, (StIntent){.die = face});
}

void
st_recorder_choose_sniper(StRecorder *recorder, StId side)
{
  set_intent(recorder, (StIntent){.sniper = side});
}

void
st_recorder_call(StRecorder *recorder, StId squad, int phase)
{
  const StBattle *battle = recorder->battle;
  const StCounter *called = st_recorder_may_select(recorder, squad)
                                ? st_sequence_bearer(battle, st_battle_find(battle, squad))
                                : NULL;

  if (st_recorder_waits_for(recorder) != ST_WAIT_CALL || !called ||
      called->side != recorder->due.side || st_calls_first_phase(battle, called, phase) == 0)
    return;
  st_calls_answer(recorder->battle, called->side, st_counter_id(called),
                  st_calls_first_phase(battle, called, phase));
  st_recorder_go_ahead(recorder);
}

void
st_recorder_add_waypoint(StRecorder *recorder, StPoint at)
{
  g_autoptr(StStep) order =
      takes_orders(recorder)
          ? st_intent_dup_order(&recorder->intent, recorder->known, (StPointing){.at = at})
          : NULL;

  if (order && st_step_has(order, ST_TRAIT_MOVES))
    st_value_assign(&st_path_type, &recorder->intent.waypoints, &order->path);
}

static StStep *
dup_true_order(const StRecorder *recorder, const StStep *order)
{
  StStep *copy = st_node_copy(order);

  if (recorder->as_known)
    copy->target = st_viewer_resolve(recorder->as_known->viewer, order->target);
  return copy;
}

gboolean
st_recorder_allows(const StRecorder *recorder, const StStep *order, GError **error)
{
  g_autoptr(StStep) true_order = dup_true_order(recorder, order);

  if (recorder->due.kind == ST_DUE_ORDERS && st_calls_forbid(recorder->battle, true_order)) {
    g_set_error_literal(error, ST_RULE_ERROR, ST_RULE_SEQUENCE,
                        _("Another squad is active. Press Next Squad, and then call this one."));
    return FALSE;
  }
  if (st_order_is_allowed(recorder->battle, true_order, recorder->as_known ? NULL : error))
    return TRUE;
  /* The true battle's reasons would name what is hidden. */
  if (recorder->as_known && st_order_is_allowed(recorder->known, order, error))
    g_set_error_literal(error, ST_RULE_ERROR, ST_RULE_SEQUENCE,
                        _("The sequence of play does not allow this now."));
  return FALSE;
}

void
st_recorder_give(StRecorder *recorder, StStep *order)
{
  g_autoptr(GError) error = NULL;
  StStep *true_order = dup_true_order(recorder, order);

  st_recorder_forget_refusal(recorder);
  g_clear_pointer(&recorder->prompt, st_dice_prompt_free);
  g_free(recorder->title);
  recorder->title = st_order_dup_title(recorder->known, order);
  if (st_ruleset_is_free(recorder->battle->rules)) {
    st_recorder_finish_with(recorder, true_order);
  } else if (st_recorder_allows(recorder, order, &error)) {
    st_recorder_ask_for_dice(recorder, true_order);
  } else {
    recorder->refused = true_order;
    recorder->refusal = g_strdup(error->message);
  }
  st_node_free(order);
}

static void
point_at_impact(StRecorder *recorder, StPoint at)
{
  st_recorder_forget_refusal(recorder);
  if (st_point_is_set(st_dice_prompt_snap_impact(recorder->prompt, at))) {
    st_dice_prompt_place_impact(recorder->prompt, at);
    return;
  }
  recorder->refused_impact = at;
  recorder->refusal = g_strdup_printf(
      _("That is %s from the aim point, and the shell cannot stray so far."),
      ST_DISTANCE(st_distance(at, recorder->prompt->order->at), recorder->battle->scenario));
}

/* A hip stands for the active squad while that is under it. */
static StId
resolve_selection(const StRecorder *recorder, StId id)
{
  const StCounter *active = st_battle_find(recorder->known, recorder->due.active);

  return active && st_counter_id(st_position_top(recorder->known->position, active)) == id
             ? recorder->due.active
             : id;
}

void
st_recorder_point(StRecorder *recorder, StPointing pointing)
{
  if (st_hand_point(recorder, pointing))
    return;
  if (st_recorder_waits_for(recorder) == ST_WAIT_DICE &&
      st_dice_prompt_awaits_impact(recorder->prompt)) {
    point_at_impact(recorder, pointing.at);
    return;
  }
  if (st_recorder_waits_for(recorder) == ST_WAIT_CALL) {
    st_recorder_call(recorder, pointing.counter, 0);
    return;
  }
  if (!takes_orders(recorder) ||
      (recorder->intent.die > 0 && !st_recorder_may_select(recorder, pointing.counter)))
    return;

  StStep *order = st_intent_dup_order(&recorder->intent, recorder->known, pointing);

  if (order)
    st_recorder_give_pointed(recorder, order, pointing);
  else if (st_recorder_may_select(recorder, pointing.counter))
    st_recorder_select(recorder, resolve_selection(recorder, pointing.counter));
}

void
st_recorder_grab(StRecorder *recorder, StPointing pointing)
{
  const StCounter *selected = st_battle_find(recorder->known, recorder->intent.counter);

  if (st_hand_grab(recorder, pointing) || !takes_orders(recorder) ||
      !st_recorder_may_select(recorder, pointing.counter))
    return;
  if (st_ids_contain(recorder->group, pointing.counter)) {
    for (guint i = 0; i < recorder->group.n; i++)
      if (recorder->group.items[i] == pointing.counter)
        recorder->group.items[i] = recorder->intent.counter;
    recorder->intent.counter = pointing.counter;
  } else if (!selected || st_counter_id(st_position_top(recorder->known->position, selected)) !=
                              pointing.counter) {
    st_recorder_select(recorder, resolve_selection(recorder, pointing.counter));
  }
  recorder->intent.dragged = TRUE;
}

void
st_recorder_let_go(StRecorder *recorder, StPointing pointing)
{
  if (st_point_is_set(recorder->hand.from) && st_hand_point(recorder, pointing))
    return;

  StStep *order = recorder->intent.dragged && takes_orders(recorder)
                      ? st_intent_dup_order(&recorder->intent, recorder->known, pointing)
                      : NULL;

  recorder->intent.dragged = FALSE;
  if (order)
    st_recorder_give_pointed(recorder, order, pointing);
}

gboolean
st_recorder_can_overrule(const StRecorder *recorder)
{
  const StStep *order = recorder->refused;
  const StCounter *actor = order ? st_battle_find(recorder->battle, order->actor) : NULL;

  if (!order)
    return st_point_is_set(recorder->refused_impact) && recorder->prompt &&
           st_dice_prompt_awaits_impact(recorder->prompt);
  return st_case_is_sound(&(StCase){.battle = recorder->battle, .order = order}, NULL) &&
         (!ST_STEP_USES(order, die) || (actor && actor->kind != ST_COUNTER_HIP));
}

void
st_recorder_overrule(StRecorder *recorder, const char *reason)
{
  g_return_if_fail(st_recorder_can_overrule(recorder));
  if (reason)
    st_step_set_ruling(recorder->refused ? recorder->refused : recorder->prompt->order, reason);
  if (recorder->refused)
    st_recorder_ask_for_dice(recorder, g_steal_pointer(&recorder->refused));
  else
    st_dice_prompt_place_impact(recorder->prompt, recorder->refused_impact);
  st_recorder_forget_refusal(recorder);
}

gboolean
st_recorder_can_decline(const StRecorder *recorder)
{
  const StStep *order = recorder->due.order;
  StWait wait = st_recorder_waits_for(recorder);

  if (order)
    return st_step_has(order, ST_TRAIT_HANDS_OVER) && ST_STEP_USES(order, success) &&
           wait != ST_WAIT_OTHER_SIDE;
  return wait == ST_WAIT_ORDERS || wait == ST_WAIT_CALL;
}

void
st_recorder_decline(StRecorder *recorder)
{
  if (st_ruleset_is_free(recorder->battle->rules)) {
    st_recorder_give(recorder, st_free_dup_next_turn(recorder->battle, recorder->steps));
    return;
  }
  if (recorder->due.kind == ST_DUE_CALL)
    st_calls_answer(recorder->battle, recorder->due.side, NULL, 0);
  else
    st_agenda_decline(&recorder->agenda, &recorder->due);
  st_recorder_go_ahead(recorder);
}

void
st_recorder_go_ahead(StRecorder *recorder)
{
  g_autoptr(GPtrArray) outcomes = st_recorder_dup_outcomes(recorder);

  recorder->held = FALSE;
  if (outcomes)
    st_recorder_ask_for_dice(recorder, st_node_copy(recorder->due.order));
  else
    st_recorder_find_due(recorder);
}

gboolean
st_recorder_cancel(StRecorder *recorder)
{
  StIntent *intent = &recorder->intent;

  if (!recorder->viewer || st_recorder_waiting_side(recorder) == recorder->viewer)
    st_recorder_drop_waiting(recorder);
  if (recorder->refusal) {
    st_recorder_forget_refusal(recorder);
  } else if (recorder->hand.deed != ST_DEED_NONE) {
    st_hand_drop_deed(recorder);
  } else if (st_recorder_waits_for(recorder) == ST_WAIT_DICE) {
    g_clear_pointer(&recorder->prompt, st_dice_prompt_free);
    recorder->held = TRUE;
  } else if (intent->waypoints.n > 0) {
    intent->waypoints.n--;
  } else if (intent->verb || intent->die > 0 || intent->sniper) {
    st_recorder_select(recorder, intent->counter);
  } else if (intent->counter) {
    st_recorder_select(recorder, NULL);
  } else {
    recorder->hand.closed = recorder->steps->len;
    return FALSE;
  }
  return TRUE;
}

gboolean
st_recorder_can_skip_dice(const StRecorder *recorder)
{
  return st_recorder_waits_for(recorder) == ST_WAIT_DICE && !recorder->viewer &&
         !st_dice_prompt_awaits_impact(recorder->prompt) &&
         !ST_STEP_USES(recorder->prompt->order, tied);
}

gboolean
st_recorder_can_leave_dice_out(const StRecorder *recorder)
{
  return st_recorder_can_skip_dice(recorder) && recorder->edit == ST_EDIT_APPEND &&
         recorder->prompt->answers->len == 0 &&
         st_step_has(recorder->prompt->order, ST_TRAIT_DIRECT_FIRE | ST_TRAIT_LOOKS);
}

gboolean
st_recorder_leave_dice_out(StRecorder *recorder)
{
  if (!st_recorder_can_leave_dice_out(recorder))
    return FALSE;

  g_autoptr(StResult) result = st_result_new_unrolled(recorder->battle, recorder->prompt->step);

  st_recorder_finish_with(recorder, st_result_dup_step(result, st_step_ruling(result->step)));
  return TRUE;
}

void
st_recorder_finish_with(StRecorder *recorder, StStep *step)
{
  st_node_free(recorder->ready);
  recorder->ready = step;
  recorder->amends = FALSE;
}
