#include "review/thrown-dice.h"

#include "base/dice.h"
#include "rules/traits.h"

static const StSide *
owner_of(const StPosition *position, StId id)
{
  const StCounter *counter = st_position_find(position, id);

  return counter ? counter->side : st_scenario_side(position->scenario, id);
}

static StThrownDie *
add(GArray *dice, const StSide *side, const char *purpose, StId subject, int face)
{
  StThrownDie die = {side, purpose, subject, ST_D6, face, 0};

  g_array_append_val(dice, die);
  return &g_array_index(dice, StThrownDie, dice->len - 1);
}

static void
add_roll(GArray *dice, const StSide *side, const StStep *roll, gboolean summed)
{
  for (guint i = 0; i < roll->dice.n; i++) {
    StThrownDie *die = add(dice, side, roll->node.element->name,
                           roll->target ? roll->target : roll->actor, roll->dice.items[i]);

    die->faces = st_step_die_faces(roll, i);
    if (summed && roll->dice.n == 2 && i == 1 && roll->faces.n == 0)
      die->total = roll->dice.items[0] + roll->dice.items[1];
  }
}

/* Dice that several players throw in one step. */
static void
add_contest(GArray *dice, const StStep *step, const StPosition *after)
{
  for (guint i = 0; i < step->dice.n; i++) {
    StId thrower = st_step_kind(step)->thrower(step, after->scenario, i);

    add(dice, owner_of(after, thrower), step->node.element->name,
        st_scenario_side(after->scenario, thrower) ? NULL : thrower, step->dice.items[i])
        ->faces = st_step_die_faces(step, i);
  }
}

/* The rules' own procedures say who threw each. */
static void
add_named_rolls(GArray *dice, const StSide *side, const StStep *holder, const StPosition *after)
{
  guint i = 0;

  ST_EACH(const StRollRecord, roll, holder, st_roll_element)
    for (guint end = MIN(i + (guint)roll->count, holder->dice.n); i < end; i++)
      add(dice, roll->by == ST_WHO_TARGET ? owner_of(after, holder->target) : side, roll->name,
          holder->target ? holder->target : holder->actor, holder->dice.items[i])
          ->faces = st_step_die_faces(holder, i);
}

void
st_step_list_dice(const StStep *step, const StPosition *after, const StRuleset *rules, GArray *dice)
{
  const StSide *side = st_position_side_of(after, step);

  g_array_set_size(dice, 0);
  if (st_node_child(step, &st_roll_element))
    add_named_rolls(dice, side, step, after);
  else if (st_step_kind(step)->thrower)
    add_contest(dice, step, after);
  else
    add_roll(dice, side, step,
             st_step_has(step, ST_TRAIT_DIRECT_FIRE) && st_fire_is_on_effect_table(rules));
  if (st_step_has(step, ST_TRAIT_SCATTERS) && step->error_die > 0 && step->error > 0)
    add(dice, side, "error", NULL, step->error)->faces = step->error_die;
  ST_EACH(const StSelect, select, step, st_select_element)
    for (guint i = 0; i < select->dice.n; i++)
      add(dice, side, "select", i < select->among.n ? select->among.items[i] : NULL,
          select->dice.items[i]);
  ST_EACH(const StStep, attack, step, st_attack_element)
    if (st_node_child(attack, &st_roll_element))
      add_named_rolls(dice, side, attack, after);
    else
      add_roll(dice, side, attack, st_step_has(step, ST_TRAIT_SCATTERS));
}
