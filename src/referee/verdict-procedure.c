/* What the referee compares only where a procedure is at work. */
#include "referee/verdict.h"

#include "base/arrays.h"
#include "rules/action.h"
#include "rules/checks.h"
#include "rules/procedure-case.h"
#include "rules/selection.h"

static gboolean
sizes_fit(StVerdict *verdict, StRule rule, const StStep *played, const StStep *right)
{
  for (guint i = 0; played && i < MIN(played->dice.n, right->dice.n); i++) {
    if (st_step_die_faces(played, i) == st_step_die_faces(right, i))
      continue;
    st_verdict_add(verdict, rule, _("Die %u should be a D%d, not a D%d."), i + 1,
                   st_step_die_faces(right, i), st_step_die_faces(played, i));
    verdict->lacks_dice = TRUE;
    return FALSE;
  }
  return TRUE;
}

gboolean
st_verdict_compare_die_sizes(StVerdict *verdict, const StCase *c, const StStep *right)
{
  StRule rule = st_step_action(right)->rule;

  ST_EACH(const StStep, attack, right, st_attack_element)
    if (!sizes_fit(verdict, rule, st_step_attack(c->order, attack->target), attack))
      return FALSE;
  return sizes_fit(verdict, rule, c->order, right);
}

/* The first roll that differs is named, since the later ones follow from it. */
gboolean
st_verdict_compare_named_rolls(StVerdict *verdict, const StCase *c, const StStep *right)
{
  const StRollRecord *played = st_node_child(c->order, &st_roll_element);
  guint left = c->order->dice.n;

  if (left == 0)
    return TRUE;
  ST_EACH(const StRollRecord, roll, right, st_roll_element) {
    gboolean same = played && g_str_equal(played->name, roll->name);
    guint had = MIN(same                       ? (guint)played->count
                    : st_node_next_alike(roll) ? (guint)roll->count
                                               : left,
                    left);

    if (had != (guint)roll->count) {
      st_verdict_add(verdict, st_step_action(right)->rule,
                     ngettext("“%s” takes %d die, not %u.", "“%s” takes %d dice, not %u.",
                              (gulong)roll->count),
                     _(roll->name), roll->count, had);
      verdict->lacks_dice = TRUE;
      return FALSE;
    }
    left -= had;
    played = same ? st_node_next_alike(played) : NULL;
  }
  return TRUE;
}

static int
track_after(const StCase *c, const StStep *step, const StTrack *about, const StDeclaration *track)
{
  int value =
      st_position_track(c->battle->position, st_battle_find(c->battle, about->unit), about->name);

  ST_EACH(const StTrack, effect, step, st_track_element)
    if (effect->unit == about->unit && g_str_equal(effect->name, about->name))
      value = effect->value;
  return value != ST_UNSET ? value : track->start;
}

/* A track that the rules do not know is the players' own business. */
static void
compare_track(StVerdict *verdict, const StCase *c, const StStep *right, const StTrack *about)
{
  const StRules *tree = c->battle->rules->tree;
  const StDeclaration *track =
      st_node_find(tree, &st_track_rule_element, g_intern_string(about->name));
  const StDeclaration *status =
      st_node_find(tree, &st_status_rule_element, g_intern_string(about->name));
  const StCounter *unit = st_battle_find(c->battle, about->unit);

  if (!unit || (!track && !status))
    return;

  int due = track_after(c, right, about, track ? track : status);
  int played = track_after(c, c->order, about, track ? track : status);

  if (due != played && track)
    st_verdict_add(verdict, st_step_action(right)->rule, _("%s should have %s at %d, not %d."),
                   st_case_name(c, unit), st_rule_part_name(track), due, played);
  else if (due != played)
    st_verdict_add(verdict, st_step_action(right)->rule,
                   due ? _("%s should have the status “%s”.")
                       : _("%s should not have the status “%s”."),
                   st_case_name(c, unit), st_rule_part_name(status));
}

static gboolean
sets_track(const StStep *step, const StTrack *like)
{
  ST_EACH(const StTrack, effect, step, st_track_element)
    if (effect->unit == like->unit && g_str_equal(effect->name, like->name))
      return TRUE;
  return FALSE;
}

void
st_verdict_compare_tracks(StVerdict *verdict, const StCase *c, const StStep *right)
{
  ST_EACH(const StTrack, due, right, st_track_element)
    compare_track(verdict, c, right, due);
  ST_EACH(const StTrack, played, c->order, st_track_element)
    if (!sets_track(right, played))
      compare_track(verdict, c, right, played);
}

/* With a place, only those that lie there count. */
static int
count_markers(const StCase *c, const StStep *step, const StEffect *effect, StPoint at)
{
  StId type = effect->statement->subject;
  int n = 0;

  ST_EACH_BELOW(node, step) {
    const StMarker *marker = (const StMarker *)node;
    const StPlacedMarker *removed =
        ST_IS(node, st_remove_element)
            ? st_position_marker(c->battle->position, ((const StRemove *)node)->marker)
            : NULL;

    if (effect->kind == ST_EFFECT_REMOVE)
      n += removed && removed->marker->type == type;
    else
      n += ST_IS(node, st_marker_element) && marker->type == type &&
           !(st_distance(marker->piece.at, at) > c->battle->tolerance + 0.1);
  }
  return n;
}

void
st_verdict_compare_marker_effects(StVerdict *verdict, const StCase *c, const StStep *right)
{
  const StRoutine *routine = st_step_routine(c->battle->rules, right);

  if (!routine)
    return;
  for (ST_ITEMS(const StEffect, effect, routine->effects)) {
    if (!effect->statement)
      continue;

    StPoint at = effect->who == ST_WHO_AIM && ST_STEP_USES(right, at) ? right->at : ST_NOWHERE;
    int more = count_markers(c, right, effect, at) - count_markers(c, c->order, effect, at);
    const char *sentences[][2] = {
        {_("No marker should be placed here: %s."), _("A marker should be placed: %s.")},
        {_("No marker should be removed here: %s."), _("A marker should be removed: %s.")}};

    if (more == 0)
      continue;
    st_verdict_add(verdict, st_step_action(right)->rule,
                   sentences[effect->kind == ST_EFFECT_REMOVE][more > 0],
                   st_marker_type_name(effect->statement->subject));
    return;
  }
}

static gboolean
leaves_as_played(const StSetting *setting, const StRoutine *routine, const double *values,
                 StWho who)
{
  const StCounter *unit = setting->parties[who].state;
  StCounter due = st_setting_state_after(setting, routine, values, who),
            played = st_setting_state(setting, who);

  ST_EACH(const StCondition, condition, unit ? setting->c->order : NULL, st_condition_element)
    if (condition->unit == st_counter_id(unit))
      st_counter_apply_condition(&played, condition);
  return due.status == played.status &&
         (due.status == ST_ELIMINATED ||
          (due.suppression == played.suppression && due.figures == played.figures));
}

gboolean
st_verdict_check_outcomes(StVerdict *verdict, const StCase *c)
{
  const StRoutine *routine = st_step_routine(c->battle->rules, c->order);
  const StCounter *target =
      c->order->target ? st_case_target(c) : st_check_cause(c->battle, c->order);

  if (!routine || st_routine_is_standard(routine))
    return FALSE;

  g_autoptr(GPtrArray) stack = c->order->target ? st_stack_dup(c, target) : g_ptr_array_new();

  /* Whom it fell on is not known. */
  if (stack->len > 1 || (target && target->kind != ST_COUNTER_UNIT) ||
      !st_step_has_effect(c->order))
    return TRUE;

  StSetting setting = st_case_setting(c, st_case_actor(c), target);
  g_autoptr(StOutcomes) outcomes = st_setting_outcomes(&setting, routine);

  for (guint i = 0; i < outcomes->n; i++)
    if (outcomes->trials > 0 ||
        (leaves_as_played(&setting, routine, st_outcome_values(outcomes, i), ST_WHO_UNIT) &&
         leaves_as_played(&setting, routine, st_outcome_values(outcomes, i), ST_WHO_TARGET)))
      return TRUE;
  st_verdict_add(verdict, st_step_action(c->order)->rule, "%s",
                 _("No roll of the dice gives this result."));
  return TRUE;
}
