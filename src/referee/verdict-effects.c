#include "referee/logged-dice.h"
#include "referee/verdict.h"
#include "rules/action.h"
#include "words/counter-words.h"

/* Effects are compared by the state that they leave, not by how they are spelt. */
static StCounter
state_after(const StCase *c, const StStep *step, const StCounter *unit)
{
  StCounter state = *unit;

  if (unit->figures == ST_UNSET && st_battle_type(c->battle, unit))
    state.figures = st_battle_type(c->battle, unit)->figures;
  ST_EACH(const StCondition, condition, step, st_condition_element)
    if (condition->unit == st_counter_id(unit))
      st_counter_apply_condition(&state, condition);
  return state;
}

/* Its attack was not rolled, was rolled wrongly or was not due. That is judged elsewhere. */
static gboolean
is_unjudged(const StCase *c, const StStep *right, const StCounter *counter)
{
  const StStep *played = st_logged_attack(c->order, c->battle->position, st_counter_id(counter)),
               *due = st_step_attack(right, st_counter_id(counter));

  for (const StCounter *unit = NULL;
       (unit = st_position_next_under(c->battle->position, counter, unit));)
    if (is_unjudged(c, right, unit))
      return TRUE;
  if (counter->kind == ST_COUNTER_HIP)
    return FALSE;
  return played && due ? played->dice.n != due->dice.n : played || due;
}

static void
compare_unit(StVerdict *verdict, const StCase *c, const StStep *right, StId id)
{
  const StCounter *unit = st_battle_find(c->battle, id);
  StCounter due = state_after(c, right, unit), played = state_after(c, c->order, unit);
  StRule rule = st_step_action(right)->rule;
  gboolean same_status = due.status == played.status;

  if ((same_status && (due.status == ST_ELIMINATED ||
                       (due.suppression == played.suppression && due.figures == played.figures))) ||
      is_unjudged(c, right, unit))
    return;

  const char *name = st_case_name(c, unit);

  if (due.status == ST_ELIMINATED)
    st_verdict_add(verdict, rule, _("%s should be eliminated."), name);
  else if (!st_step_condition(right, id) && !st_step_has(right, ST_TRAIT_RECOVERS))
    st_verdict_add(verdict, rule,
                   played.status == ST_ELIMINATED ? _("%s should not be eliminated.")
                                                  : _("This should have no effect on %s."),
                   name);
  else if (!st_step_condition(c->order, id) && !st_step_has(right, ST_TRAIT_RECOVERS))
    /* Translators: the first %s is a unit, and any other is a status, such as "pinned". */
    st_verdict_add(verdict, rule, _("An effect is missing: %s should be %s, with %d suppression."),
                   name, st_status_name(due.status), due.suppression);
  else if (!same_status &&
           (due.suppression == played.suppression || played.status == ST_ELIMINATED))
    st_verdict_add(
        verdict, due.suppression == played.suppression ? ST_RULE_MORALE : rule,
        /* Translators: the first %s is a unit, and any other is a status, such as "pinned". */
        _("With %d suppression, %s should be %s, not %s."), due.suppression, name,
        st_status_name(due.status), st_status_name(played.status));
  else if (!same_status)
    /* Translators: the first %s is a unit, and any other is a status, such as "pinned". */
    st_verdict_add(verdict, rule, _("%s should be %s with %d suppression, not %s with %d."), name,
                   st_status_name(due.status), due.suppression, st_status_name(played.status),
                   played.suppression);
  else if (due.suppression != played.suppression)
    st_verdict_add(verdict, rule,
                   st_step_has(right, ST_TRAIT_RECOVERS) && id == right->actor
                       ? _("%s’s rally should leave %d suppression, not %d.")
                       : _("%s should have %d suppression, not %d."),
                   name, due.suppression, played.suppression);
  else
    st_verdict_add(verdict, rule,
                   ngettext("%s should have %d figure left, not %d.",
                            "%s should have %d figures left, not %d.", (gulong)MAX(due.figures, 0)),
                   name, MAX(due.figures, 0), played.figures);
}

static void
compare_place(StVerdict *verdict, const StCase *c, const StStep *right, StId id)
{
  const StCounter *unit = st_battle_find(c->battle, id);
  const StCondition *due = st_step_condition(right, id), *played = st_step_condition(c->order, id);
  StPoint should = due && st_point_is_set(due->at) ? due->at : unit->at;

  if (verdict->text || !played ||
      (played->status == ST_ELIMINATED && !st_point_is_set(played->at)) ||
      !(st_distance(should, st_point_is_set(played->at) ? played->at : unit->at) >
        c->battle->tolerance + 0.1))
    return;
  st_verdict_add(verdict, ST_RULE_MOVEMENT,
                 due && st_point_is_set(due->at) ? _("%s should stop where the reaction met it.")
                                                 : _("%s should stay where its move ended."),
                 st_case_name(c, unit));
}

static gboolean
eliminates(const StStep *step, StId id)
{
  const StCondition *condition = st_step_condition(step, id);

  return condition && condition->status == ST_ELIMINATED;
}

static gboolean
compare_melee_reading(StVerdict *verdict, const StCase *c, const StStep *right)
{
  const StCondition *due = st_node_child(right, &st_condition_element),
                    *played = st_node_child(c->order, &st_condition_element);

  if (!st_step_has(right, ST_TRAIT_MUTUAL) || !due || !played || st_node_next_alike(due) ||
      st_node_next_alike(played) || !eliminates(c->order, played->unit) ||
      (due->unit == right->actor) == (played->unit == right->actor))
    return FALSE;
  st_verdict_add(verdict, ST_RULE_MELEE,
                 _("The melee is read backwards: a successful roll destroys the other unit. %s "
                   "should be eliminated, not %s."),
                 st_case_name(c, st_battle_find(c->battle, due->unit)),
                 st_case_name(c, st_battle_find(c->battle, played->unit)));
  return TRUE;
}

static gboolean
shows_whole(const StCase *c, const StStep *step, const StCounter *counter)
{
  const StCounter *unit = st_position_next_under(c->battle->position, counter, NULL);

  if (!unit)
    return st_step_reveals(step, st_counter_id(counter), NULL);
  while (unit && st_step_reveals(step, st_counter_id(counter), st_counter_id(unit)))
    unit = st_position_next_under(c->battle->position, counter, unit);
  return unit == NULL;
}

static void
compare_reveal_due(StVerdict *verdict, const StCase *c, const StStep *right, const StReveal *due)
{
  const StCounter *counter = st_battle_find(c->battle, due->counter);
  double limit = st_battle_metres(c->battle, c->battle->rules->hidden->move_limit);

  if (is_unjudged(c, right, counter))
    return;
  if (due->extent == ST_EXTENT_TYPE) {
    if (!st_node_find(c->order, &st_reveal_element, due->counter))
      st_verdict_add(verdict, ST_RULE_HIDDEN,
                     _("%s covers %s in this turn, which is past %s, so it should give "
                       "away its type."),
                     st_case_name(c, counter),
                     ST_FINE_DISTANCE(st_battle_counter_record(c->battle, counter)->turn.moved +
                                          st_path_length_from(counter->at, right->path),
                                      c->battle->scenario),
                     ST_FINE_DISTANCE(limit, c->battle->scenario));
    else if (shows_whole(c, c->order, counter))
      st_verdict_add(verdict, ST_RULE_HIDDEN, _("%s should give away its type and stay face down."),
                     st_case_name(c, counter));
  } else if (due->unit ? !st_step_reveals(c->order, due->counter, due->unit)
                       : !shows_whole(c, c->order, counter)) {
    st_verdict_add(verdict, ST_RULE_HIDDEN,
                   counter->kind == ST_COUNTER_FAKE ? _("%s should leave the table.")
                                                    : _("%s should be revealed."),
                   st_case_name(c, due->unit ? st_battle_find(c->battle, due->unit) : counter));
  }
}

void
st_verdict_compare_effects(StVerdict *verdict, const StCase *c, const StStep *right)
{
  if (!compare_melee_reading(verdict, c, right)) {
    ST_EACH(const StCondition, due, right, st_condition_element)
      compare_unit(verdict, c, right, due->unit);
    ST_EACH(const StCondition, played, c->order, st_condition_element)
      if (!st_step_condition(right, played->unit) &&
          st_step_condition(c->order, played->unit) == played)
        compare_unit(verdict, c, right, played->unit);
  }
  ST_EACH(const StCondition, played, c->order, st_condition_element)
    compare_place(verdict, c, right, played->unit);
  st_verdict_compare_tracks(verdict, c, right);
  st_verdict_compare_marker_effects(verdict, c, right);
  ST_EACH(const StReveal, due, right, st_reveal_element)
    compare_reveal_due(verdict, c, right, due);
  /* Showing a whole counter where one unit is due is its owner's loss alone, and a fair reading. */
  ST_EACH(const StReveal, played, c->order, st_reveal_element) {
    const StCounter *counter = st_battle_find(c->battle, played->counter);
    gboolean known = counter->gone || (counter->typed && played->extent == ST_EXTENT_TYPE);

    if (!known && !st_node_find(right, &st_reveal_element, played->counter) &&
        !is_unjudged(c, right, counter))
      st_verdict_add(verdict, ST_RULE_HIDDEN, _("%s should give nothing away here."),
                     st_case_name(c, counter));
  }
}
