#include "rules/selection.h"

#include "rules/action.h"

GPtrArray *
st_stack_dup(const StCase *c, const StCounter *target)
{
  double reach = st_battle_metres(c->battle, c->battle->rules->selection->stack);
  GPtrArray *stack = g_ptr_array_new();

  ST_EACH_COUNTER(counter, c->battle->position)
    if (counter->side == target->side && counter->kind != ST_COUNTER_HIP &&
        st_counter_in_play(counter) &&
        (st_point_equal(counter->at, target->at) ||
         st_case_within(c, st_distance(counter->at, target->at), reach)))
      g_ptr_array_add(stack, (gpointer)counter);
  return stack;
}

static int *
dup_faces(StIds among, StDice *dice, StStep *step, int *highest)
{
  int *faces = g_new(int, among.n);

  *highest = st_dice_highest(dice, &(StRoll){.purpose = ST_ROLL_SELECT, .among = among.items},
                             among.n, faces);
  if (step) {
    StSelect *select = st_node_new(&st_select_element);
    StNode *after = NULL;

    ST_EACH(StNode, earlier, step, st_select_element)
      after = earlier;
    st_node_insert(step, after, select);
    st_value_assign(&st_ids_type, &select->among, &among);
    st_value_assign(&st_dice_type, &select->dice, &(StInts){faces, among.n});
  }
  return faces;
}

StIds
st_select_highest(StIds among, StDice *dice, StStep *step)
{
  int highest = 0;
  g_autofree int *faces = among.n > 1 ? dup_faces(among, dice, step, &highest) : NULL;
  StIds tied = {g_new(StId, among.n), 0};

  for (guint i = 0; i < among.n; i++)
    if (!faces || faces[i] == highest)
      tied.items[tied.n++] = among.items[i];
  return tied;
}

/* A held weapon goes by its holder's id, and one that nobody holds by its hip's. */
static StIds
dup_dice_owners(const StCase *c, GPtrArray *stack)
{
  const StCounter *last_hip = NULL;
  StIds owners = {0};

  for (guint i = 0; i < stack->len; i++) {
    const StCounter *counter = stack->pdata[i],
                    *hip = st_position_top(c->battle->position, counter);

    if (hip != counter && hip != last_hip)
      ST_EACH(const StWeapon, weapon, (last_hip = hip)->piece, st_weapon_element)
        st_ids_append(&owners, st_counter_id(hip));
    st_ids_append(&owners, st_counter_id(counter));
    ST_EACH(const StWeapon, weapon, hip != counter ? counter->piece : NULL, st_weapon_element)
      st_ids_append(&owners, st_counter_id(counter));
  }
  return owners;
}

static void
take(StCase *c, const StCounter *counter, GPtrArray *selected)
{
  if (counter->kind == ST_COUNTER_FAKE) {
    st_case_reveal_counter(c, counter);
  } else if (counter->kind == ST_COUNTER_UNIT && !g_ptr_array_find(selected, counter, NULL)) {
    st_case_reveal_unit(c, counter);
    g_ptr_array_add(selected, (gpointer)counter);
  }
}

GPtrArray *
st_case_dup_selected(StCase *c, GPtrArray *stack)
{
  GPtrArray *selected = g_ptr_array_new();

  if (stack->len <= 1) {
    if (stack->len == 1)
      take(c, stack->pdata[0], selected);
    return selected;
  }

  StIds owners = dup_dice_owners(c, stack);
  int face;
  g_autofree int *faces = dup_faces(owners, c->dice, c->step, &face);

  for (; face > 0 && selected->len == 0; face--)
    for (guint i = 0; i < owners.n; i++)
      if (faces[i] == face)
        take(c, st_battle_find(c->battle, owners.items[i]), selected);
  g_free(owners.items);
  return selected;
}
