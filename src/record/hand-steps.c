/* Turns a deed that has all it needs into a step, or into more of the open one. */
#include "checks/check-effects.h"
#include "record/hand.h"
#include "record/recorder-private.h"
#include "record/result.h"

#include <glib/gi18n.h>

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
  const StCounter *selected = st_battle_find(recorder->battle, recorder->intent.counter);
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

void
st_hand_carry_out(StRecorder *recorder, StDoing doing, const char *name)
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
  const StSide *owner = doing.deed == ST_DEED_SPLIT && doing.counter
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
