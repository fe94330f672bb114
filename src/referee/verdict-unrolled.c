#include "referee/verdict.h"
#include "rules/action.h"
#include "rules/morale.h"
#include "rules/selection.h"
#include "words/counter-words.h"

enum {
  MOST_DICE_TRIED = 3
};

static gboolean
next_roll(StInts dice)
{
  for (guint i = 0; i < dice.n; i++) {
    if (++dice.items[i] <= ST_D6)
      return TRUE;
    dice.items[i] = 1;
  }
  return FALSE;
}

static gboolean
some_roll_gives(StCase c, guint n_dice)
{
  g_autoptr(StStep) rolled = st_node_copy_bare(c.order);

  while (rolled->dice.n < n_dice)
    st_ints_append(&rolled->dice, 1);
  c.order = rolled;
  do {
    g_auto(StVerdict) verdict = st_verdict_on(c);

    if (!verdict.text)
      return TRUE;
  } while (next_roll(rolled->dice));
  return FALSE;
}

/* Notes are seldom exact about the amount of harm, so only its place and its sense are checked. */
static void
check_harm(StVerdict *verdict, const StCase *c, GPtrArray *stack, const StCondition *condition)
{
  const StCounter *unit = st_battle_find(c->battle, condition->unit),
                  *leader = st_best_leader(c, unit);
  StCounter played = *unit;

  st_counter_apply_condition(&played, condition);
  if (played.status == unit->status && played.suppression == unit->suppression)
    return;

  StStatus reached =
      st_morale_threshold(c->battle->rules, st_counter_unit(unit)->quality,
                          leader ? st_counter_unit(leader)->rating : 0, played.suppression);
  StStatus due = MAX(unit->status, reached);

  if (!g_ptr_array_find(stack, unit, NULL))
    st_verdict_add(verdict, ST_RULE_FIRE, _("This should have no effect on %s."),
                   st_case_name(c, unit));
  else if (played.status != ST_ELIMINATED && played.suppression < unit->suppression)
    st_verdict_add(verdict, ST_RULE_FIRE, _("Fire cannot lower the suppression of %s from %d."),
                   st_case_name(c, unit), unit->suppression);
  else if (played.status != ST_ELIMINATED && played.status != due)
    st_verdict_add(verdict, ST_RULE_MORALE, _("With %d suppression, %s should be %s, not %s."),
                   played.suppression, st_case_name(c, unit), st_status_name(due),
                   st_status_name(played.status));
}

void
st_verdict_check_unrolled(StVerdict *verdict, const StCase *c, const StStep *right)
{
  const StStep *played = c->order;

  if (st_step_has(played, ST_TRAIT_DIRECT_FIRE)) {
    g_autoptr(GPtrArray) stack = st_stack_dup(c, st_case_target(c));

    ST_EACH(const StCondition, condition, played, st_condition_element)
      check_harm(verdict, c, stack, condition);
    return;
  }

  gboolean has_result = ST_STEP_USES(played, points)    ? played->points != ST_UNSET
                        : ST_STEP_USES(played, success) ? played->success != ST_UNSET
                                                        : st_step_has_effect(played);

  if (has_result && right->dice.n > 0 && right->dice.n <= MOST_DICE_TRIED &&
      !some_roll_gives(*c, right->dice.n))
    st_verdict_add(verdict, st_step_action(played)->rule, "%s",
                   _("No roll of the dice gives this result."));
}
