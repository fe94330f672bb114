#include "record/result.h"

#include "base/arrays.h"
#include "rules/action.h"
#include "rules/morale.h"
#include "rules/reactions.h"
#include "rules/selection.h"
#include "rules/sequence.h"

static void
remove_all(StStep *step, const StElement *element)
{
  for (StNode *child; (child = st_node_child(step, element));)
    st_node_free(child);
}

void
st_step_set_ruling(StStep *step, const char *reason)
{
  char *text = g_strdup(reason);

  remove_all(step, &st_ruling_element);
  if (text)
    ((StText *)st_node_add(step, &st_ruling_element))->text = text;
}

gboolean
st_step_has_outcome(const StBattle *battle, const StStep *step)
{
  return st_step_has_winner(step) || ST_STEP_USES(step, success) ||
         (ST_STEP_USES(step, points) && battle->sequence->currency == ST_PAYS_POINTS);
}

StResultLine *
st_result_line(StResult *result, const StCounter *counter)
{
  for (guint i = 0; i < result->lines->len; i++)
    if (((StResultLine *)result->lines->pdata[i])->was == counter)
      return result->lines->pdata[i];

  StResultLine *line = g_new(StResultLine, 1);
  StId id = st_counter_id(counter);
  StId cover = st_counter_id(st_position_top(result->battle->position, counter));

  *line = (StResultLine){counter, *counter, st_step_reveals(result->step, cover, id)};
  ST_EACH(const StCondition, condition, result->step, st_condition_element)
    if (condition->unit == id)
      st_counter_apply_condition(&line->state, condition);
  g_ptr_array_add(result->lines, line);
  return line;
}

static void
add_lines(StResult *result, StId id)
{
  const StCounter *counter = st_battle_find(result->battle, id);

  if (counter && counter->kind != ST_COUNTER_HIP)
    st_result_line(result, counter);
  for (const StCounter *unit = NULL;
       counter && (unit = st_position_next_under(result->battle->position, counter, unit));)
    st_result_line(result, unit);
}

/* Takes `step`. */
static StResult *
result_new(const StBattle *battle, StStep *step)
{
  StResult *result = g_new(StResult, 1);
  const StCounter *target = st_battle_find(battle, step->target);

  *result = (StResult){battle, step, g_ptr_array_new_with_free_func(g_free)};
  if (!st_step_takes_effects(step))
    return result;
  add_lines(result, step->target);
  if (target && st_step_has(step, ST_TRAIT_DIRECT_FIRE | ST_TRAIT_PICKS_VICTIM)) {
    g_autoptr(GPtrArray) stack = st_stack_dup(&(StCase){.battle = battle}, target);

    for (guint i = 0; i < stack->len; i++)
      st_result_line(result, stack->pdata[i]);
  }
  if (!st_step_has(step, ST_TRAIT_DIRECT_FIRE | ST_TRAIT_SCATTERS | ST_TRAIT_LOOKS))
    add_lines(result, step->actor);
  ST_EACH(const StStep, attack, step, st_attack_element)
    add_lines(result, attack->target);
  ST_EACH(const StCondition, condition, step, st_condition_element)
    add_lines(result, condition->unit);
  ST_EACH(const StReveal, reveal, step, st_reveal_element)
    add_lines(result, reveal->unit ? reveal->unit : reveal->counter);
  return result;
}

StResult *
st_result_new(const StBattle *battle, const StStep *step)
{
  return result_new(battle, st_node_copy(step));
}

/* Those who shoot or fight give themselves away whatever they roll. */
static gboolean
needs_no_dice(const StBattle *battle, const StStep *step, const StReveal *reveal)
{
  const StCounter *actor = st_battle_find(battle, step->actor);
  const StCounter *revealed = st_battle_find(battle, reveal->counter);

  if (st_step_has(step, ST_TRAIT_SCATTERS))
    return st_position_top(battle->position, actor) == revealed;
  return st_step_has(step, ST_TRAIT_MUTUAL) || (actor && actor->side == revealed->side);
}

StResult *
st_result_new_unrolled(const StBattle *battle, const StStep *step)
{
  StStep *bare = st_node_copy_values(step);
  gboolean shell = st_step_has(step, ST_TRAIT_SCATTERS);

  if (!shell)
    st_value_clear(&st_dice_type, &bare->dice);
  bare->victim = NULL;
  ST_EACH(const StStep, attack, shell ? step : NULL, st_attack_element) {
    StStep *copy = st_node_copy_values(attack);

    st_value_clear(&st_dice_type, &copy->dice);
    st_node_append(bare, copy);
  }
  ST_EACH(const StReveal, reveal, step, st_reveal_element)
    if (needs_no_dice(battle, step, reveal))
      st_node_append(bare, st_node_copy_values(reveal));
  st_step_set_ruling(bare, st_step_ruling(step));
  return result_new(battle, bare);
}

void
st_result_free(StResult *result)
{
  st_node_free(result->step);
  g_ptr_array_unref(result->lines);
  g_free(result);
}

void
st_result_set_suppression(StResult *result, StResultLine *line, int suppression)
{
  const StBattle *battle = result->battle;
  const StCounter *leader = st_best_leader(&(StCase){.battle = battle}, line->was);
  StStatus reached = st_morale_threshold(battle->rules, st_counter_unit(line->was)->quality,
                                         leader ? st_counter_unit(leader)->rating : 0, suppression);

  line->state.suppression = suppression;
  if (suppression > line->was->suppression)
    line->state.status = MAX(line->was->status, reached);
  else
    line->state.status = suppression == 0 ? ST_FRESH : line->was->status;
}

static gboolean
comes_out(const StResultLine *line)
{
  return line->revealed || line->state.status != line->was->status ||
         line->state.suppression != line->was->suppression;
}

static gboolean
empties_hip(const StResult *result, const StCounter *unit)
{
  const StPosition *position = result->battle->position;
  const StCounter *hip = st_position_top(position, unit);
  guint left = 0;

  for (const StCounter *other = NULL; (other = st_position_next_under(position, hip, other));)
    left++;
  for (ST_POINTERS(const StResultLine, line, result->lines))
    left -= line->was->hip == unit->hip && comes_out(line);
  return left == 0;
}

StStep *
st_result_dup_step(const StResult *result, const char *reason)
{
  StCase c = {.battle = result->battle, .order = result->step, .step = st_node_copy(result->step)};

  remove_all(c.step, &st_condition_element);
  remove_all(c.step, &st_reveal_element);
  for (ST_POINTERS(const StResultLine, line, result->lines)) {
    if (comes_out(line) && (line->was->hip < 0 || empties_hip(result, line->was)))
      st_case_reveal_counter(&c, line->was);
    else if (comes_out(line))
      st_case_reveal_unit(&c, line->was);
    if (line->was->kind == ST_COUNTER_UNIT)
      st_case_change(&c, &line->state);
  }
  ST_EACH(const StReveal, reveal, result->step, st_reveal_element)
    if (reveal->extent == ST_EXTENT_TYPE && !st_step_reveals(c.step, reveal->counter, NULL))
      st_node_append(c.step, st_node_copy_values(reveal));
  st_reaction_stop_movers(result->battle, c.step);
  st_step_set_ruling(c.step, reason);
  return c.step;
}
