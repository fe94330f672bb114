#include "rules/stack-attack.h"

#include "base/arrays.h"
#include "rules/action.h"
#include "rules/selection.h"

static StSetting
setting_against(const StCase *c, const StCounter *target)
{
  return st_case_setting(c, st_case_actor(c), target);
}

static void
note_working(StCase *c, const StOutcome *outcome)
{
  if (ST_STEP_USES(c->step, firepower)) {
    c->step->firepower = outcome->firepower;
    c->step->shift = outcome->shift;
  }
}

static void
attack_with_one_roll(StCase *c, const StRoutine *routine, GPtrArray *stack)
{
  const StCounter *top = st_position_top(c->battle->position, st_case_target(c));
  g_auto(StOutcome) first = st_case_play(c, routine, setting_against(c, top), c->step, TRUE);
  gboolean tells = FALSE;

  note_working(c, &first);
  for (guint i = 0; i < stack->len && !tells; i++) {
    g_auto(StOutcome) outcome =
        st_case_replay(routine, setting_against(c, stack->pdata[i]), c->step->dice);

    tells = st_outcome_touches(&outcome, ST_WHO_TARGET);
  }

  g_autoptr(GPtrArray) victims = tells ? st_case_dup_selected(c, stack) : g_ptr_array_new();

  for (ST_POINTERS(const StCounter, victim, victims)) {
    g_auto(StOutcome) outcome = st_case_replay(routine, setting_against(c, victim), c->step->dice);

    st_case_apply(c, &outcome, ST_WHO_TARGET);
  }
  st_case_apply(c, &first, ST_WHO_UNIT);
}

static void
keep_first_reveals(StStep *step, guint n)
{
  for (StNode *reveal = st_node_child(step, &st_reveal_element), *next; reveal; reveal = next) {
    next = st_node_next_alike(reveal);
    if (n == 0)
      st_node_free(reveal);
    else
      n--;
  }
}

static void
attack_each_selected(StCase *c, const StRoutine *routine, GPtrArray *stack)
{
  guint n_reveals = st_node_count(c->step, &st_reveal_element);
  g_autoptr(GPtrArray) victims = st_case_dup_selected(c, stack);
  g_auto(StOutcome) first = {0};
  gboolean tells = FALSE, hidden = FALSE;

  /* A fake is shot at as if it were a squad. */
  if (victims->len == 0)
    g_ptr_array_add(victims, (gpointer)st_case_target(c));
  for (ST_POINTERS(const StCounter, victim, victims)) {
    StOutcome outcome = st_case_play(c, routine, setting_against(c, victim), c->step, FALSE);

    tells |= st_outcome_touches(&outcome, ST_WHO_TARGET);
    st_case_apply(c, &outcome, ST_WHO_TARGET);
    if (first.values)
      st_outcome_clear(&outcome);
    else
      first = outcome;
  }
  for (ST_POINTERS(const StCounter, counter, stack))
    hidden |= st_counter_is_concealed(counter);
  note_working(c, &first);
  if (!tells)
    keep_first_reveals(c->step, n_reveals);
  /* How many dice it took would tell what lies under the flags. */
  if (!tells && hidden)
    st_step_conceal_rolls(c->step);
  st_case_apply(c, &first, ST_WHO_UNIT);
}

void
st_case_attack_stack(StCase *c, const StRoutine *routine)
{
  const StCounter *target = st_case_target(c);
  g_autoptr(GPtrArray) stack = st_stack_dup(c, target);

  if (routine->fixed_dice && (stack->len > 1 || st_counter_is_concealed(target)))
    attack_with_one_roll(c, routine, stack);
  else
    attack_each_selected(c, routine, stack);
}
