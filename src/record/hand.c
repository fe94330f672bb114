#include "record/hand.h"

#include "record/free-orders.h"
#include "record/recorder-private.h"

#include <glib/gi18n.h>

gboolean
st_hand_is_free(const StRecorder *recorder)
{
  StWait wait = st_recorder_waits_for(recorder);

  if (st_ruleset_is_free(recorder->battle->rules))
    return wait == ST_WAIT_ORDERS;
  /* A roll that is due is asked for again, but an order that waits for dice would be lost. */
  return !recorder->viewer && (wait == ST_WAIT_ORDERS || wait == ST_WAIT_GO_AHEAD ||
                               (wait == ST_WAIT_DICE && recorder->due.order));
}

gboolean
st_hand_may_do(const StRecorder *recorder, StDeed deed)
{
  if (deed == ST_DEED_AIM || deed == ST_DEED_FALL) {
    const StStep *open = st_hand_open_step(recorder);

    return open && st_step_has(open, ST_TRAIT_BY_HAND) &&
           (deed == ST_DEED_AIM || st_point_is_set(open->at));
  }
  return st_hand_is_free(recorder) || ((deed == ST_DEED_EXIT || deed == ST_DEED_NOTE) &&
                                       st_recorder_waits_for(recorder) == ST_WAIT_ORDERS);
}

const StStep *
st_hand_open_step(const StRecorder *recorder)
{
  guint n = recorder->steps->len;
  const StStep *last = n > recorder->hand.closed ? recorder->steps->pdata[n - 1] : NULL;

  if (!last || recorder->edit != ST_EDIT_APPEND)
    return NULL;
  if (!recorder->viewer)
    return last;
  return st_ruleset_is_free(recorder->battle->rules) &&
                 (st_position_side_of(recorder->battle->position, last) == recorder->viewer ||
                  st_step_has(last,
                              ST_TRAIT_BEGINS_TURN | ST_TRAIT_BEGINS_PHASE | ST_TRAIT_ENDS_GAME))
             ? last
             : NULL;
}

gboolean
st_hand_may_edit(const StRecorder *recorder, guint number)
{
  if (recorder->edit != ST_EDIT_APPEND || number == 0 || number > recorder->steps->len)
    return FALSE;
  if (recorder->viewer)
    return number == recorder->steps->len && st_hand_open_step(recorder);
  return st_ruleset_is_free(recorder->battle->rules) ||
         st_step_has(recorder->steps->pdata[number - 1], ST_TRAIT_BY_HAND | ST_TRAIT_ENDS_GAME);
}

void
st_hand_drop_deed(StRecorder *recorder)
{
  recorder->hand.deed = ST_DEED_NONE;
  recorder->hand.held_marker = NULL;
  recorder->hand.from = ST_NOWHERE;
}

static const StCounter *
true_counter(const StRecorder *recorder, StId id)
{
  return st_battle_find(recorder->battle, id && recorder->as_known
                                              ? st_viewer_resolve(recorder->as_known->viewer, id)
                                              : id);
}

/* Of those there that the viewer sees, the one whose middle is nearest. */
static const StPlacedMarker *
find_marker(const StRecorder *recorder, StPointing pointing)
{
  const StPlacedMarker *found = NULL;
  double least = INFINITY;

  ST_EACH_MARKER(placed, recorder->battle->position) {
    double distance = st_distance(st_marker_centre(placed->marker), pointing.at);

    if ((!placed->marker->hidden || !recorder->viewer || placed->side == recorder->viewer) &&
        distance <= least &&
        (distance <= pointing.reach ||
         st_marker_covers(placed->marker, recorder->battle->scale, pointing.at))) {
      found = placed;
      least = distance;
    }
  }
  return found;
}

/* The selected unit stands for the hip that it is under. */
static const StCounter *
find_counter(const StRecorder *recorder, StId pointed)
{
  const StCounter *selected = true_counter(recorder, recorder->intent.counter);
  const StCounter *there = true_counter(recorder, pointed);

  return !there || (selected && st_position_top(recorder->battle->position, selected) == there)
             ? selected
             : there;
}

static StDoing
doing_at(const StRecorder *recorder, StDeed deed, StPoint at)
{
  StRect table = st_map_bounds(st_scenario_map(recorder->battle->scenario));
  StPoint from = recorder->hand.from;

  return (StDoing){.deed = deed,
                   .at = st_point_is_set(at) ? st_point_round(st_point_clamp(at, table)) : at,
                   .from =
                       st_point_is_set(from) ? st_point_round(st_point_clamp(from, table)) : from};
}

/* Finds the counter or marker that the deed is done to. Whatever else it needs takes a further
 * pointing. */
static void
point_at_subject(StRecorder *recorder, StPointing pointing)
{
  StHand *hand = &recorder->hand;
  guint needs = st_deed_kind(hand->deed)->needs;
  StDoing doing = doing_at(recorder, hand->deed, pointing.at);

  if (needs & ST_NEEDS_MARKER && st_point_is_set(pointing.at))
    doing.marker = find_marker(recorder, pointing);
  if (needs & ST_NEEDS_COUNTER && (pointing.counter || !doing.marker))
    doing.counter = find_counter(recorder, pointing.counter);
  if (!doing.counter && !doing.marker)
    return;
  if (!(needs & (ST_NEEDS_FRIEND | ST_NEEDS_PLACE)))
    st_hand_carry_out(recorder, doing, NULL);
  else if (doing.marker)
    hand->held_marker = doing.marker->id;
  else if (!recorder->viewer || doing.counter->side == recorder->viewer)
    recorder->intent.counter = st_counter_id(doing.counter);
}

static gboolean
lacks_subject(const StRecorder *recorder)
{
  guint needs = st_deed_kind(recorder->hand.deed)->needs;

  if (!(needs & (ST_NEEDS_FRIEND | ST_NEEDS_PLACE)))
    return needs != 0;
  return (needs & ST_NEEDS_COUNTER && !recorder->intent.counter) ||
         (needs & ST_NEEDS_MARKER && !recorder->hand.held_marker);
}

/* An action may have no aim, so a click on one of its own side selects, as ever. */
static gboolean
turns_to_a_friend(const StRecorder *recorder, const StCounter *there)
{
  return (recorder->hand.deed == ST_DEED_AIM || recorder->hand.deed == ST_DEED_FALL) && there &&
         there->side ==
             st_position_side_of(recorder->battle->position, st_hand_open_step(recorder));
}

gboolean
st_hand_point(StRecorder *recorder, StPointing pointing)
{
  StHand *hand = &recorder->hand;
  const StCounter *there = true_counter(recorder, pointing.counter);
  StDoing doing = doing_at(recorder, hand->deed, pointing.at);
  guint needs = st_deed_kind(hand->deed)->needs;

  if (hand->deed == ST_DEED_NONE || hand->deed == ST_DEED_NOTE ||
      !st_hand_may_do(recorder, hand->deed) || turns_to_a_friend(recorder, there)) {
    st_hand_drop_deed(recorder);
    return FALSE;
  }
  if (lacks_subject(recorder)) {
    point_at_subject(recorder, pointing);
    return TRUE;
  }
  if (needs & ST_NEEDS_FRIEND && !there)
    return TRUE;
  if (hand->deed == ST_DEED_AIM)
    doing.counter = there;
  else if (needs & ST_NEEDS_COUNTER)
    doing.counter = true_counter(recorder, recorder->intent.counter);
  doing.friend = needs & ST_NEEDS_FRIEND ? there : NULL;
  doing.marker = st_position_marker(recorder->battle->position, hand->held_marker);
  st_hand_carry_out(recorder, doing, NULL);
  return TRUE;
}

static void
begin_action(StRecorder *recorder, StId pointed, const char *name)
{
  StDoing doing = doing_at(recorder, ST_DEED_ACTION, ST_NOWHERE);

  doing.counter = true_counter(recorder, recorder->intent.counter ? recorder->intent.counter
                                         : st_recorder_may_select(recorder, pointed) ? pointed
                                                                                     : NULL);
  st_hand_carry_out(recorder, doing, name);
}

void
st_hand_begin(StRecorder *recorder, StDeed deed, StPointing pointing)
{
  guint needs = st_deed_kind(deed)->needs;

  if (deed == ST_DEED_NONE || !st_hand_may_do(recorder, deed))
    return;
  st_recorder_forget_refusal(recorder);
  st_hand_drop_deed(recorder);
  recorder->hand.deed = deed;
  if (deed == ST_DEED_ACTION)
    begin_action(recorder, pointing.counter, NULL);
  else if (needs == 0)
    st_hand_carry_out(recorder, doing_at(recorder, deed, ST_NOWHERE), NULL);
  else if (needs != ST_NEEDS_PLACE)
    point_at_subject(recorder, pointing);
  else if (deed != ST_DEED_NOTE && st_point_is_set(pointing.at))
    st_hand_point(recorder, pointing);
}

void
st_hand_repeat_action(StRecorder *recorder, const char *name)
{
  if (st_hand_is_free(recorder))
    begin_action(recorder, NULL, name);
}

void
st_hand_open_roll(StRecorder *recorder)
{
  const StStep *open = st_hand_open_step(recorder);

  if (recorder->edit != ST_EDIT_APPEND ||
      (open && ST_STEP_USES(open, faces) && !recorder->intent.counter &&
       st_hand_may_edit(recorder, recorder->steps->len)))
    return;
  st_hand_repeat_action(recorder, C_("step", "Dice roll"));
  recorder->hand.after = ST_DEED_NONE;
}

void
st_hand_next_phase(StRecorder *recorder)
{
  st_recorder_give(recorder, st_free_dup_next_phase(recorder->battle, recorder->steps));
}

gboolean
st_hand_grab(StRecorder *recorder, StPointing pointing)
{
  StHand *hand = &recorder->hand;
  const StPlacedMarker *marker =
      hand->deed == ST_DEED_MOVE_MARKER ||
              (st_ruleset_is_free(recorder->battle->rules) && !pointing.counter)
          ? find_marker(recorder, pointing)
          : NULL;

  if (hand->deed != ST_DEED_PLACE_MARKER) {
    st_hand_drop_deed(recorder);
    if (!marker || !st_hand_is_free(recorder))
      return FALSE;
    hand->deed = ST_DEED_MOVE_MARKER;
    hand->held_marker = marker->id;
  }
  hand->from = pointing.at;
  return TRUE;
}

gboolean
st_hand_can_grab(const StRecorder *recorder, StPointing pointing)
{
  return recorder->hand.deed != ST_DEED_NONE ||
         (st_ruleset_is_free(recorder->battle->rules) && find_marker(recorder, pointing));
}

const char *
st_hand_request(const StRecorder *recorder)
{
  const StDeedKind *kind = st_deed_kind(recorder->hand.deed);

  if (!st_hand_may_do(recorder, recorder->hand.deed))
    return NULL;
  if (!lacks_subject(recorder))
    return kind->request ? _(kind->request) : NULL;
  return kind->needs & ST_NEEDS_COUNTER ? _("Click the counter.") : _("Click the marker.");
}
