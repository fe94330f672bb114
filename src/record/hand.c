#include "record/hand.h"

#include "checks/check-effects.h"
#include "record/free-orders.h"
#include "record/recorder-private.h"
#include "record/result.h"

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

  ST_EACH_MARKER(placed, recorder->battle->position)
  {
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

/* Each side counts its own, or a number would tell how much the other has hidden. */
static StId
new_id(const StRecorder *recorder, const StSide *side, const char *what)
{
  g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);

  ST_EACH_BELOW(node, recorder->document->game)
    if (ST_IS(node->parent, st_place_element) || ST_IS(node, st_marker_element) ||
        ST_IS(node, st_side_element) || st_node_is_piece(node))
      g_hash_table_add(taken, (gpointer)st_node_id(node));
  for (guint n = 1;; n++) {
    g_autofree char *id = g_strdup_printf("%.24s-%.24s-%u", side ? side->id : "table", what, n);

    if (!g_hash_table_contains(taken, g_intern_string(id)))
      return g_intern_string(id);
  }
}

/* Whose a new step is. What the umpire does to a counter or to the table is nobody's. */
static const StSide *
side_for(const StRecorder *recorder, const StDoing *doing)
{
  const StCounter *selected = true_counter(recorder, recorder->intent.counter);
  const StSide *acting = recorder->due.side ? recorder->due.side : recorder->battle->acting;

  if (recorder->viewer)
    return recorder->viewer;
  if (doing->deed == ST_DEED_ACTION)
    return doing->counter ? NULL : acting;
  if (doing->deed != ST_DEED_PLACE_MARKER && doing->deed != ST_DEED_ADD_UNIT)
    return NULL;
  if (selected || acting || doing->deed == ST_DEED_PLACE_MARKER)
    return selected ? selected->side : acting;
  return st_node_child(recorder->battle->scenario, &st_side_element);
}

/* Under a ruleset a step that the rules made stays theirs, except that a shot with no dice may be
 * given its result. */
static const StStep *
find_step_to_amend(const StRecorder *recorder, const StDoing *doing)
{
  const StStep *open = st_hand_open_step(recorder);
  gboolean harms = doing->deed == ST_DEED_ELIMINATE || doing->deed == ST_DEED_LOSE_FIGURE;

  if (!open || doing->deed == ST_DEED_AIM || doing->deed == ST_DEED_FALL)
    return open;
  if (!st_ruleset_is_free(recorder->battle->rules) && !st_step_has(open, ST_TRAIT_BY_HAND) &&
      !(open->dice.n == 0 &&
        ((harms && st_step_has(open, ST_TRAIT_DIRECT_FIRE)) ||
         (doing->deed == ST_DEED_REVEAL && st_step_has(open, ST_TRAIT_LOOKS)))))
    return NULL;
  return st_doing_follows_from(doing, recorder->battle, open) ? open : NULL;
}

static StStep *
step_new(const StRecorder *recorder, const StDoing *doing, const char *name)
{
  gboolean ends = doing->deed == ST_DEED_END;
  StStep *step = st_step_new(st_step_kind_with(ends ? ST_TRAIT_ENDS_GAME : ST_TRAIT_BY_HAND));
  const StSide *side = side_for(recorder, doing);

  if (ends)
    return step;
  step->name = name ? g_strdup(name) : st_doing_dup_name(doing);
  step->side = side ? side->id : NULL;
  return step;
}

static void
refuse(StRecorder *recorder, const char *why)
{
  st_recorder_forget_refusal(recorder);
  recorder->refusal = g_strdup(why);
}

/* A step that is appended is not checked again, so one that would spoil the file stops here. What
 * an open step has placed is on the table already. The reason names true ids. */
static gboolean
is_within_limits(StRecorder *recorder, const StStep *step, gboolean open)
{
  g_autoptr(StPosition) after = st_position_copy(recorder->battle->position);
  g_autoptr(StProblems) problems = st_problems_new();

  if (!open)
    st_check_placings(recorder->document, after, step, problems);
  st_position_apply(after, step);
  st_check_effect_limits(after, step, problems);
  if (problems->len > 0)
    refuse(recorder, recorder->viewer ? _("That would pass the limit of tracks or markers.")
                                      : ((const StProblem *)problems->pdata[0])->message);
  return problems->len == 0;
}

/* Under the curtain a player can turn an enemy flag over, for all to see, but not work under it. */
static gboolean
may_touch(StRecorder *recorder, const StDoing *doing)
{
  const StCounter *counter = doing->friend ? doing->friend : doing->counter;

  if (!recorder->viewer || !counter || counter->side == recorder->viewer ||
      !st_counter_is_concealed(counter) || doing->deed == ST_DEED_REVEAL ||
      doing->deed == ST_DEED_AIM)
    return TRUE;
  refuse(recorder, _("That flag has to be revealed first."));
  return FALSE;
}

static void
give_exit(StRecorder *recorder, const StCounter *counter)
{
  StStep *order = st_step_new(st_step_kind_with(ST_TRAIT_LEAVES));

  order->actor = st_counter_id(st_position_top(recorder->battle->position, counter));
  if (recorder->viewer && counter->side != recorder->viewer)
    st_node_free(order);
  else
    st_recorder_give(recorder, order);
}

static void
carry_out(StRecorder *recorder, StDoing doing, const char *name)
{
  const StStep *open = find_step_to_amend(recorder, &doing);
  g_autoptr(GError) error = NULL;

  st_hand_drop_deed(recorder);
  if (doing.deed == ST_DEED_EXIT) {
    give_exit(recorder, doing.counter);
    return;
  }
  if (!may_touch(recorder, &doing))
    return;
  doing.name = doing.counter ? st_recorder_name(recorder, st_counter_id(doing.counter)) : NULL;
  doing.track = recorder->hand.track;
  doing.model = recorder->hand.marker;

  g_autoptr(StStep) step = open ? st_node_copy(open) : step_new(recorder, &doing, name);
  const StSide *owner = doing.deed == ST_DEED_SPLIT
                            ? doing.counter->side
                            : st_position_side_of(recorder->battle->position, step);

  if (st_deed_kind(doing.deed)->needs & ST_NEEDS_PLACE)
    doing.new_id =
        new_id(recorder, owner, doing.deed == ST_DEED_PLACE_MARKER ? doing.model->type : "unit");
  if (!st_doing_apply(&doing, recorder->battle, step, &error)) {
    refuse(recorder, error->message);
    return;
  }
  if (!is_within_limits(recorder, step, open != NULL))
    return;
  if (doing.deed == ST_DEED_END && !st_ruleset_is_free(recorder->battle->rules))
    st_step_set_ruling(step, _("The result is set by hand."));
  recorder->hand.after = doing.deed == ST_DEED_ACTION                  ? ST_DEED_AIM
                         : doing.deed == ST_DEED_AIM && !doing.counter ? ST_DEED_FALL
                                                                       : ST_DEED_NONE;
  st_recorder_finish_with(recorder, g_steal_pointer(&step));
  recorder->amends = open != NULL;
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
    carry_out(recorder, doing, NULL);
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
  carry_out(recorder, doing, NULL);
  return TRUE;
}

static void
begin_action(StRecorder *recorder, StId pointed, const char *name)
{
  StDoing doing = doing_at(recorder, ST_DEED_ACTION, ST_NOWHERE);

  doing.counter = true_counter(recorder, recorder->intent.counter ? recorder->intent.counter
                                         : st_recorder_may_select(recorder, pointed) ? pointed
                                                                                     : NULL);
  carry_out(recorder, doing, name);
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
    carry_out(recorder, doing_at(recorder, deed, ST_NOWHERE), NULL);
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
